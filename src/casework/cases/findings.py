"""A need as it is put to its procedure, and what came of that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic_core import to_jsonable_python

from casework.cases.models import Case, Conversation, Message
from casework.cases.notes import Fact, Guess
from casework.contracts.documents import WHAT_PHOTO
from casework.contracts.knowledge import Passage, follows_up
from casework.contracts.returns import Wish
from casework.contracts.steps import Answer, Ask, HandOff, Propose, Reason, Step
from casework.contracts.turn import Meant, Topic, Words
from casework.tenants import keys

FOLLOW_UPS_IN_A_ROW = 5


@dataclass(frozen=True)
class Request:
    intent: str
    family: str
    words: Words
    conversation: Conversation
    assurance: str
    language: str
    later: Sequence[Words] = ()
    case: Case | None = None  # the case that it continues, when that is known
    focus: Sequence[Topic] = ()
    candidates: Sequence[str] = ()
    sensitive_topic: str = ""
    guess: Guess | None = None  # set until the customer has agreed that this is their need
    provisional: bool = False  # if it comes to nothing, the language model will read the message
    files: Mapping[str, bool] = field(default_factory=dict)  # as in `Notes`

    @property
    def meant(self) -> Meant | None:
        """What the language model last made of it."""
        return next((words.meant for words in (*reversed(self.later), self.words) if words.meant), None)

    @classmethod
    def saved_in(cls, case: Case, conversation: Conversation) -> "Request":
        notes, spoken = case.notes, conversation.dialogue.focus if conversation.dialogue else ()
        own = [topic for topic in spoken if topic.id == case.subject] or [Topic(id=case.subject)]
        said = (notes.request, conversation, case.assurance, case.language, tuple(notes.answers))
        focus = own if case.subject else spoken
        return cls(case.intent, case.family, *said, case, focus, guess=notes.guess, files=notes.files)

    @property
    def earlier_question(self) -> str:
        """What was asked before in this conversation, if the request makes no sense without it."""
        if not follows_up(self.words.text):
            return ""
        read = self.conversation.messages.filter(author=Message.Author.CUSTOMER, unread=False)
        texts = (message.text for message in read.reverse()[:FOLLOW_UPS_IN_A_ROW])
        return next((text for text in texts if not follows_up(text) and len(text.split()) > 2), "")


@dataclass(frozen=True)
class Finding:
    request: Request
    step: Step | None  # None in an outage
    subject: str = ""
    topic: Topic | None = None  # what it brings into focus
    premises: str = ""
    facts: Sequence[Fact] = ()
    history: Sequence[Fact] = ()
    cited: Sequence[Passage] = ()
    draft: str = ""
    wishes: Sequence[Wish] = ()

    @property
    def lacks_understanding(self) -> bool:
        """It asks for something that the customer may have said, or has found no way to help."""
        match self.step:
            case HandOff(reason=reason):
                return reason == Reason.NO_GUIDANCE
            case Ask(template=template) if template == WHAT_PHOTO:
                return False
            case Answer(template=template):
                return template == "closest_articles"
        asks = self.step is not None and type(self.step) is Ask  # a step-up is no such question
        return asks and self.request.intent != "greeting"

    @property
    def digest(self) -> str:
        """Equal for two findings when the second is no progress on the first."""
        match self.step:
            case None:
                return ""
            case Propose(calls=calls):
                return keys.digest("step", [call.describe() for call in calls])
            case HandOff(reason=reason):
                return keys.digest("step", reason)
        return keys.digest("step", [self.step.template, to_jsonable_python(self.step.values)])
