"""Where the model's files are, and how they get there."""

import os
import sys
from pathlib import Path

import platformdirs

from casework.contracts.errors import CaseworkError

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"


def cache_dir() -> Path:
    return Path(os.environ.get("CASEWORK_CACHE_DIR") or platformdirs.user_cache_path("casework"))


def fetch() -> Path:
    """Return the folder that holds the model, after downloading whatever it lacks."""
    own_folder = os.environ.get("CASEWORK_MODEL_DIR")
    folder = Path(own_folder) if own_folder else cache_dir() / "models" / MODEL
    missing = [name for name in (TOKENIZER, WEIGHTS) if not (folder / name).is_file()]
    if missing and own_folder:
        raise CaseworkError(
            f"CASEWORK_MODEL_DIR names {folder}, which lacks {' and '.join(missing)}: "
            f"copy what is missing from https://huggingface.co/{MODEL}, or unset the variable."
        )
    if missing:
        _download(missing, folder)
    return folder


def _download(names: list[str], folder: Path) -> None:
    from huggingface_hub import hf_hub_download  # slow to import, and needed once on a machine

    print(f"Downloading the local model, {MODEL} (23 MB)", file=sys.stderr)
    try:
        for name in names:
            hf_hub_download(MODEL, name, local_dir=folder)
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        raise CaseworkError(
            f"Could not download {MODEL} into {folder}: check the network and the folder and try again, "
            f"or set CASEWORK_MODEL_DIR to a folder that holds its {TOKENIZER} and {WEIGHTS}."
        ) from error
