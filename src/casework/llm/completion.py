from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Completion:
    text: str
    prompt_tokens: int  # 0 where the server does not count
    reply_tokens: int
    cost_usd: float  # 0 where no price is published
    cut_short: bool = False  # by the limit on tokens, which a model's reasoning counts towards

    def read(self, shape: type[Shape]) -> Shape | None:
        """Some models wrap their JSON in a code fence, or in a sentence."""
        try:
            return shape.model_validate_json(self.text[self.text.find("{") : self.text.rfind("}") + 1])
        except ValidationError:
            return None


class NoCompletion(Exception):
    """The model gave no answer. `cause` holds nothing of the request; `explanation` may, so is not logged."""

    def __init__(self, cause: str, explanation: str = "") -> None:
        super().__init__(cause)
        self.explanation = explanation
