"""Loading a model into ONNX Runtime."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from casework.contracts.errors import CaseworkError
from casework.encoder.download import Source

Array = NDArray[Any]


def adapter_file(adapter: str) -> Path:
    """training/README.md says how each is made."""
    return Path(__file__).parent / f"adapters/{adapter}.safetensors"


@cache
def heads(adapter: str) -> dict[str, list[str]]:
    """The names of each head's scores, with the heads in alphabetical order."""
    file: Any = adapter and safe_open(adapter_file(adapter), "numpy")
    return {head: names.split(",") for head, names in sorted(((file and file.metadata()) or {}).items())}


def unit(row: Array) -> Array:
    return row / np.float32(np.linalg.norm(row))


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def recipe(source: Source, builder: str, adapter: str) -> bytes:
    """All that a program is made from, so that a change to any of it makes a new one."""
    files = [Path(__file__).with_name(name) for name in (builder, "network.py")]
    files += [adapter_file(adapter)] * bool(adapter)
    return source.revision.encode() + b"".join(file.read_bytes() for file in files)


@contextmanager
def loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the libraries' errors share no narrower base
        raise CaseworkError(
            f"The model in {folder} is damaged: delete that folder, and it is made or fetched again."
        ) from error


def session(program: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # With one thread a run stays on its caller's thread, and there is no pool to spin.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan, and a block, for each length of text
    return onnxruntime.InferenceSession(program, options, providers=["CPUExecutionProvider"])
