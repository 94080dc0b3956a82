"""The public API for a business's own tools and procedures. Nothing else is promised to stay put."""

from casework.contracts.accounts import Account
from casework.contracts.assurance import Assurance
from casework.contracts.money import Money
from casework.contracts.ports import Api, OutcomeUnknown, Refused, Systems, Unavailable
from casework.contracts.reads import Records, read
from casework.contracts.records import Record
from casework.contracts.steps import Answer, Ask, Choice, HandOff, Propose, Reason, Step
from casework.contracts.tools import Blocked, Contract, Facts, Form, Outcome, Situation, Tool
from casework.contracts.turn import Turn, procedure

__all__ = [
    "Account",
    "Answer",
    "Api",
    "Ask",
    "Assurance",
    "Blocked",
    "Choice",
    "Contract",
    "Facts",
    "Form",
    "HandOff",
    "Money",
    "Outcome",
    "OutcomeUnknown",
    "Propose",
    "Reason",
    "Record",
    "Records",
    "Refused",
    "Situation",
    "Step",
    "Systems",
    "Tool",
    "Turn",
    "Unavailable",
    "procedure",
    "read",
]
