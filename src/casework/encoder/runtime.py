"""Loading a model into ONNX Runtime."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from casework.contracts.errors import CaseworkError
from casework.encoder.download import Source


def recipe(source: Source, builder: str, adapter: Path | None) -> bytes:
    """All that a program is made from, so that a change to any of it makes a new one."""
    files = [Path(__file__).with_name(name) for name in (builder, "network.py")] + [adapter]
    return source.revision.encode() + b"".join(file.read_bytes() for file in files if file)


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
