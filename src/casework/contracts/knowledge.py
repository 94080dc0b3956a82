import re

from casework.contracts.records import Record

_CARRIES_ON = re.compile(
    r"\W*(?:(?:ok|okay|thanks|great)\W+)*(?:and|but|also|even|(?:what|how) about|what if)\b", re.I
)
_REFERS_BACK = re.compile(
    r"\b(?:does|is|was|will|would) (?:that|this|it the same)\b|\bsame (?:for|with|if)\b", re.I
)
_LONGEST_FOLLOW_UP = 12  # words


class Passage(Record):
    """A piece of approved text, with what a reviewer needs to find it again."""

    document: str  # a policy's id, or an article's path
    version: str
    section: str
    title: str
    text: str
    url: str = ""
    is_policy: bool = False
    language: str = ""  # of its text, where a search has told it

    @property
    def citation(self) -> str:
        return f"{self.document}@v{self.version}#s{self.section}"


class Found(Record):
    answer: Passage | None = None  # set only when it is safe to assert
    near: tuple[Passage, ...] = ()  # close enough to offer, when there is no answer
    conflicting: tuple[Passage, ...] = ()  # current passages that contradict each other
    ranked: tuple[Passage, ...] = ()  # the best of each of the five best sources, however far off


def follows_up(question: str) -> bool:
    """Whether it leans on the question before it, as "and for sale items?" does."""
    short = len(question.split()) <= _LONGEST_FOLLOW_UP
    return short and bool(_CARRIES_ON.match(question) or _REFERS_BACK.search(question))
