"""The optional language model: `[language_model]` in casework.toml, and prompts/*.md."""

import hashlib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import Field, HttpUrl, NonNegativeFloat, field_validator, model_validator

from casework.contracts.errors import BadFile, CaseworkError
from casework.contracts.files import Strict, suggest

COMPATIBLE = "openai-compatible"
# For each provider: the extra that installs its client, the client's module, and where its key is by default.
PROVIDERS = {
    "anthropic": ("anthropic", "anthropic", "ANTHROPIC_API_KEY"),
    "openai": ("openai", "openai", "OPENAI_API_KEY"),
    "google": ("google", "google.genai", "GOOGLE_API_KEY"),
    COMPATIBLE: ("openai", "openai", ""),
}
PURPOSES = ("read", "investigate", "write", "translate")


class Prices(Strict):
    input: NonNegativeFloat
    output: NonNegativeFloat


class LanguageModel(Strict):
    model: str  # provider:name
    url: HttpUrl | None = None
    api_key_env: str = ""
    timeout_seconds: Annotated[float, Field(gt=0, le=60)] = 15
    max_reply_tokens: Annotated[int, Field(ge=100, le=100_000)] = 2_000  # its reasoning counts too
    usd_per_million_tokens: Prices | None = None  # for a model whose price is not published
    language: Annotated[str, Field(pattern="^[a-z]{2}$")] = "en"  # of the staff and of the articles
    promote: frozenset[Literal["extracts", "prose", "translations"]] = frozenset()

    @field_validator("model")
    @classmethod
    def _names_a_provider(cls, model: str) -> str:
        provider, _, name = (part.strip() for part in model.partition(":"))
        if provider.lower() not in PROVIDERS or not name:
            hint = suggest(provider, list(PROVIDERS)) if name else ""
            raise ValueError(f"write it as PROVIDER:NAME, with one of {', '.join(PROVIDERS)}{hint}")
        return f"{provider.lower()}:{name}"

    @field_validator("api_key_env")
    @classmethod
    def _is_no_key(cls, variable: str) -> str:
        if variable and not (variable.isidentifier() and variable.isupper()):
            raise ValueError("give the name of an environment variable, such as MODEL_KEY, and never the key")
        return variable

    @model_validator(mode="after")
    def _has_a_server(self) -> Self:
        if self.provider == COMPATIBLE and not self.url:
            raise ValueError('an openai-compatible model needs a url, such as "http://localhost:8080/v1"')
        return self

    @property
    def provider(self) -> str:
        return self.model.partition(":")[0]

    @property
    def name(self) -> str:
        return self.model.partition(":")[2]

    @property
    def key_variable(self) -> str:
        return self.api_key_env or PROVIDERS[self.provider][2]

    def check_installed(self) -> None:
        extra, module, _ = PROVIDERS[self.provider]
        if not (find_spec(module.partition(".")[0]) and find_spec(module)):
            raise CaseworkError(f"The model {self.model} needs an extra: pip install 'casework[{extra}]'.")


@dataclass(frozen=True)
class Prompt:
    purpose: str
    text: str

    @property
    def version(self) -> str:
        return f"{self.purpose}@{hashlib.sha256(self.text.encode()).hexdigest()[:8]}"


def parse_prompt(text: str, file: str) -> Prompt:
    purpose = PurePosixPath(file).stem.lower()
    if purpose not in PURPOSES:
        raise BadFile.at(file, 1, f"a prompt is one of {', '.join(PURPOSES)}{suggest(purpose, PURPOSES)}")
    if not text.strip():
        raise BadFile.at(file, 1, "is empty; delete it to use the built-in prompt")
    return Prompt(purpose, text.strip())
