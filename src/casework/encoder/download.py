"""Where the models' files are, and how they get there."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from casework.cache import cache_dir
from casework.contracts.errors import CaseworkError


@dataclass(frozen=True)
class Source:
    name: str  # on Hugging Face
    files: tuple[str, str]  # the tokenizer and the weights
    megabytes: int
    variable: str  # names a folder to use instead
    revision: str = "main"

    def fetch(self) -> Path:
        """Return the folder that holds the model, after downloading whatever it lacks."""
        own_folder = os.environ.get(self.variable)
        cached = self.name if self.revision == "main" else f"{self.name}-{self.revision[:7]}"
        folder = Path(own_folder) if own_folder else cache_dir() / "models" / cached
        missing = [name for name in self.files if not (folder / name).is_file()]
        if missing and own_folder:
            raise CaseworkError(
                f"{self.variable} names {folder}, which lacks {' and '.join(missing)}: "
                f"copy what is missing from https://huggingface.co/{self.name}/tree/{self.revision}, "
                "or unset the variable."
            )
        if missing:
            self._download(missing, folder)
        return folder

    def _download(self, names: list[str], folder: Path) -> None:
        from huggingface_hub import hf_hub_download  # slow to import, and needed once on a machine

        print(f"Downloading a local model, {self.name} ({self.megabytes} MB)", file=sys.stderr)
        try:
            for name in names:
                hf_hub_download(self.name, name, revision=self.revision, local_dir=folder)
        except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
            raise CaseworkError(
                f"Could not download {self.name} into {folder}: check the network and the folder and try "
                f"again, or set {self.variable} to a folder that holds its {' and '.join(self.files)}."
            ) from error


ENCODER = Source(
    "Xenova/all-MiniLM-L6-v2", ("tokenizer.json", "onnx/model_quantized.onnx"), 23, "CASEWORK_MODEL_DIR"
)
READER = Source(
    "mixedbread-ai/mxbai-rerank-xsmall-v1",
    ("tokenizer.json", "model.safetensors"),
    150,
    "CASEWORK_READER_DIR",
    revision="b5c6e9da73abc3711f593f705371cdbe9e0fe422",  # the adapter fits these weights alone
)
MULTILINGUAL = Source(
    "ibm-granite/granite-embedding-107m-multilingual",
    ("sentencepiece.bpe.model", "model.safetensors"),
    220,
    "CASEWORK_MULTILINGUAL_DIR",
    revision="d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
)
