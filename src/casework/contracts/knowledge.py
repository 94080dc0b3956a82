from casework.contracts.records import Record


class Passage(Record):
    """A piece of approved text, with what a reviewer needs to find it again."""

    document: str  # a policy's id, or an article's path
    version: str
    section: str
    title: str
    text: str
    url: str = ""
    is_policy: bool = False

    @property
    def citation(self) -> str:
        return f"{self.document}@v{self.version}#s{self.section}"


class Found(Record):
    answer: Passage | None = None  # set only when it is safe to assert
    near: tuple[Passage, ...] = ()  # close enough to offer, when there is no answer
    conflicting: tuple[Passage, ...] = ()  # current passages that contradict each other
