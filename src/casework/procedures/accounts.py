"""The customer's own account, and the matters that stay with specialists whoever is asking."""

from contextlib import suppress

from casework.contracts.accounts import Account
from casework.contracts.actions import UpdateProfile
from casework.contracts.assurance import Assurance
from casework.contracts.ports import Unavailable
from casework.contracts.steps import Answer, Ask, HandOff, Propose, Reason, Step
from casework.contracts.turn import Turn, procedure
from casework.procedures import details, finding, wording
from casework.procedures.deliveries import UNVERIFIED
from casework.procedures.duplicates import summary

WHAT_NAME = "what_name"


@procedure("account.update_profile")
def update_profile(turn: Turn) -> Step:
    text = "\n".join(words.text for words in turn.said)
    if wording.has("credentials", text):
        return account_security(turn)
    if wording.has("other_detail", text):
        note = "The customer wants a detail other than the display name changed. Check it, and change it."
        return _specialist(turn, note, "specialist_account")
    turn.require(UpdateProfile)
    customer = turn.records.customer()
    turn.about(customer)
    # Half a name does not say what the whole should be.
    whole = [words for words in turn.said if not wording.has("part_of_name", words.text)]
    names = (details.name(words.text, asked=words is turn.answers.get(WHAT_NAME)) for words in whole)
    name = next(filter(None, names), "")
    if not name:
        return Ask(WHAT_NAME)
    if name == customer.name:
        return Answer("same_name", name=name)
    return Propose(
        UpdateProfile(customer_id=customer.id, name=name, previous=customer.name), then="name_changed"
    )


@procedure("account.security")
def account_security(turn: Turn) -> Step:
    note = "This concerns sign-in, email or security. Verify the owner, and decide what to change."
    return _specialist(turn, note, "specialist_security")


@procedure("account.close", reads=("subscriptions",))
def close_account(turn: Turn) -> Step:
    loose_ends = []
    if turn.assurance == Assurance.AUTHENTICATED:
        with suppress(Unavailable):
            loose_ends += [o.id for o in turn.records.orders() if o.status not in ("delivered", "cancelled")]
            loose_ends += [s.id for s in turn.records.subscriptions() if s.status != "cancelled"]
    still_open = f" Still open: {', '.join(loose_ends)}." if loose_ends else ""
    return _specialist(turn, f"Decide whether the account can be closed.{still_open}", "specialist_account")


@procedure("privacy.request")
def privacy_request(turn: Turn) -> Step:
    note = (
        "This is a request about personal data, and a legal deadline may run. Decide what to export or erase."
    )
    return _specialist(turn, note, "specialist_privacy")


def _specialist(turn: Turn, note: str, say: str) -> HandOff:
    if turn.assurance == Assurance.UNVERIFIED:
        return HandOff(Reason.REGULATED_ACTION, note=f"{note} {UNVERIFIED}", say=say)
    with suppress(Unavailable):
        turn.about(turn.records.customer())
    return HandOff(Reason.REGULATED_ACTION, note=note, say=say)


@procedure("legal.dispute", reads=("payments",))
def legal_dispute(turn: Turn) -> Step:
    note = "The customer speaks of a chargeback or of legal action. Decide how to answer, before any refund."
    if turn.assurance != Assurance.AUTHENTICATED:
        return _specialist(turn, note, "specialist_dispute")
    with suppress(Unavailable):
        finding.account(turn, lambda account: account.disputed, lambda account: account.excess)
    return HandOff(Reason.REGULATED_ACTION, note=note, say="specialist_dispute")


@procedure("billing.unrecognised_charge", reads=("payments",))
def unrecognised_charge(turn: Turn) -> Step:
    note = "The customer does not recognise a charge. Decide whether it is fraud, and whether to refund it."
    if turn.assurance != Assurance.AUTHENTICATED:
        return _specialist(turn, note, "unknown_charge")
    with suppress(Unavailable):
        search = finding.Search(turn, finding.accounts(turn))
        account, stated = search.one(()), turn.request.entities.amounts
        if isinstance(account, Account) and search.pointed:
            sums = [*finding.charges(account), *finding.parts(account)]
            if not stated or any(finding.is_amount(said, money) for said in stated for money in sums):
                turn.about(account)
                return HandOff(
                    Reason.REGULATED_ACTION, note=note, say="matched_charge", charge=summary(account)
                )
    return _specialist(turn, f"{note} No one order or invoice matches what they say.", "unknown_charge")
