"""extensions/*.py, and installed packages that casework.toml names: a business's own tools and procedures."""

import hashlib
import sys
import traceback
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

from casework import needs
from casework.contracts import actions
from casework.contracts.catalogue import Catalogue
from casework.contracts.errors import BadFile
from casework.workspace import config


def built_in() -> Catalogue:
    declared = Catalogue().add([actions])
    needs.declare_all(declared)
    return declared


def catalogue(packages: Mapping[str, int], sources: Mapping[str, str]) -> Catalogue:
    """`packages` gives the line of casework.toml that names each; `sources` the text of each file."""
    declared = built_in()
    for package, line in packages.items():
        try:
            declared.add([import_module(package)])
        except Exception as error:
            raise BadFile.at(config.FILE, line, f"{package} does not load: {error}") from None
    for file, source in sorted(sources.items()):
        try:
            declared.add([_run(source, file)])
        except Exception as error:
            lines = [
                frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
            ]
            line = (lines[-1] if lines else getattr(error, "lineno", None)) or 1
            raise BadFile.at(file, line, f"{type(error).__name__}: {getattr(error, 'msg', error)}") from None
    return declared


def _run(source: str, file: str) -> ModuleType:
    """From the release's own text, so that each tenant and each release has its own version of the code."""
    module = ModuleType(f"casework_extension_{hashlib.sha256(source.encode()).hexdigest()[:16]}")
    sys.modules[module.__name__] = module  # where Pydantic and dataclasses look for its names
    exec(compile(source, file, "exec"), vars(module))
    return module
