from dataclasses import dataclass


@dataclass(frozen=True)
class Completion:
    text: str
    prompt_tokens: int  # 0 where the server does not count
    reply_tokens: int
    cost_usd: float  # 0 where no price is published


class NoCompletion(Exception):
    """The model gave no answer. The argument says why, and holds nothing of the request."""
