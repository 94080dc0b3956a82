"""Guidance: staff submit it from a resolved case, and a knowledge owner publishes it.

It is only ever text to quote. Rules and limits come from a release alone, so it cannot grant a permission.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any
from uuid import UUID

import numpy as np
from django.db import transaction

from casework.audit import log
from casework.cases.models import Case
from casework.contracts import clock
from casework.contracts.errors import CaseworkError
from casework.contracts.knowledge import Passage
from casework.encoder import encode
from casework.knowledge import answering, conflicts, cutting, details, gaps, index, languages, quoting, search
from casework.knowledge.details import Detail
from casework.knowledge.gaps import OWNER
from casework.knowledge.models import Chunk, Guidance, GuidanceVersion, Unanswered, Wording
from casework.tenants import keys
from casework.tenants.actors import Actor
from casework.workspace import releases
from casework.workspace.articles import Article, Front
from casework.workspace.regions import EVERYWHERE

MAX_TEXT, MAX_LINE, MAX_QUESTIONS = 10_000, 300, 20
# Each is a whole search, made while the guidance is locked, so a preview tries only the closest questions.
PREVIEWED = 30


class BadGuidance(CaseworkError):
    pass


@dataclass(frozen=True)
class Draft:
    title: str  # best put as the customer's question
    text: str  # Markdown
    applies_to: str = ""  # the plan or permission that it depends on
    questions: tuple[str, ...] = ()  # other ways to ask
    region: str = EVERYWHERE

    @classmethod
    def of(cls, saved: Wording) -> "Draft":
        return cls(saved.title, saved.text, saved.applies_to, tuple(saved.questions), saved.region)


@dataclass(frozen=True)
class Preview:
    passages: list[Passage]  # as a customer would read them
    answered: list[Unanswered]
    offered: list[Unanswered]  # it would be among the closest articles, but not be asserted
    obstacles: list[str]  # why it cannot be published yet


def suggest(case_id: UUID, *, actor: Actor) -> tuple[Draft, list[Detail]]:
    """A start for the form: the case's question and staff's answer to it, without the details."""
    case = _resolved(case_id, actor)
    asked = Unanswered.of(actor.tenant_id).filter(case=case).first()
    title = asked.text if asked else case.notes.request.text
    draft, removed = _cleaned(Draft(title, answering.reply_to(title, case)), case)
    return replace(draft, title=draft.title[:MAX_LINE]), removed


@transaction.atomic
def submit(
    case_id: UUID, draft: Draft, *, vouched: Sequence[str] = (), actor: Actor
) -> tuple[Guidance, list[Detail]]:
    """Returns the details that were removed, to show once. They are not stored."""
    case = _resolved(case_id, actor)
    if vouched:
        actor.require_role(OWNER)
    draft, removed = _cleaned(_checked(draft, case), case, vouched)
    guidance = Guidance.objects.create(
        tenant_id=actor.tenant_id,
        case=case,
        vouched=_in_use(vouched, draft),
        submitted_by=actor.name,
        changed_at=clock.now(),
        **asdict(draft),
    )
    _log(
        "submitted",
        guidance,
        actor,
        case=case.id,
        details_removed=len(removed),
        vouched=len(guidance.vouched),
    )
    return guidance, removed


@transaction.atomic
def edit(
    guidance_id: UUID, draft: Draft, *, vouched: Sequence[str] = (), actor: Actor
) -> tuple[Guidance, list[Detail]]:
    """Customers go on getting the published version until the next is published."""
    guidance = _locked(guidance_id, actor)
    draft, removed = _cleaned(_checked(draft, guidance.case), guidance.case, vouched)
    Guidance.of(actor.tenant_id).filter(id=guidance.id).update(
        changed_at=clock.now(), vouched=_in_use(vouched, draft), **asdict(draft)
    )
    guidance.refresh_from_db()
    _log("edited", guidance, actor, details_removed=len(removed), vouched=len(guidance.vouched))
    return guidance, removed


def stamp(guidance: Guidance) -> str:
    """Differs after any edit, publication or withdrawal."""
    return keys.digest("guidance", [guidance.state, guidance.version, asdict(Draft.of(guidance))])


def require_unchanged(guidance_id: UUID, seen: str, *, actor: Actor) -> None:
    """It then stays so until the caller's transaction ends."""
    guidance = _locked(guidance_id, actor)
    if seen != stamp(guidance):
        raise BadGuidance(
            f"This guidance has changed since you opened it, and is now {guidance.state}. Nothing was saved: "
            "copy your wording, and reload the page."
        )


def known_regions(case: Case) -> list[str]:
    """Those that the workspace names, and those of the customers who have asked."""
    workspace, profile = releases.current(case.tenant_id), case.contact.profile
    named = {
        workspace.config.business.default_region,
        profile.region.upper() if profile else "",
        *(policy.front.region for policy in workspace.policies.all),
        *(article.front.region for article in workspace.articles),
        *Unanswered.of(case.tenant_id).values_list("region", flat=True).distinct(),
    }
    return sorted(named - {"", EVERYWHERE})


@transaction.atomic
def preview(guidance_id: UUID, *, actor: Actor) -> Preview:
    """Publishes, asks the waiting questions through the real search, and takes it all back."""
    guidance = _locked(guidance_id, actor)
    outcome = _go_live(guidance)
    transaction.set_rollback(True)
    return outcome


@transaction.atomic
def publish(guidance_id: UUID, *, actor: Actor) -> GuidanceVersion:
    guidance = _locked(guidance_id, actor)
    last = guidance.versions.order_by("number").last()
    if last and guidance.state == Guidance.State.PUBLISHED and Draft.of(last) == Draft.of(guidance):
        return last
    outcome = _go_live(guidance)
    if outcome.obstacles:
        raise BadGuidance(" ".join(outcome.obstacles))
    answered = Unanswered.of(actor.tenant_id).filter(id__in=[question.id for question in outcome.answered])
    _log("published", guidance, actor, questions_answered=answered.update(answered_by=guidance))
    return GuidanceVersion.objects.create(
        tenant_id=actor.tenant_id,
        guidance=guidance,
        number=guidance.version,
        published_by=actor.name,
        at=clock.now(),
        **asdict(Draft.of(guidance)),
    )


@transaction.atomic
def withdraw(guidance_id: UUID, *, actor: Actor) -> None:
    """Turns down a submission, or takes published guidance and any exported copy out of every search."""
    guidance = _locked(guidance_id, actor)
    if guidance.state != Guidance.State.WITHDRAWN:
        _take_down(guidance, Guidance.State.WITHDRAWN)
        _log("withdrawn", guidance, actor)


def as_article(guidance: Guidance, wording: Wording) -> Article:
    fields = asdict(Draft.of(wording))
    text = fields.pop("text")
    front = Front(**fields, guidance=guidance.id, guidance_version=guidance.version)
    return Article(f"guidance/{guidance.id}", front, text)


def _take_down(guidance: Guidance, state: str) -> None:
    Chunk.of(guidance.tenant_id).filter(release=None, guidance=guidance.id).delete()
    guidance.answered.update(answered_by=None)
    guidance.state, guidance.changed_at = state, clock.now()
    guidance.save()


def _go_live(guidance: Guidance) -> Preview:
    guidance.version += 1
    _take_down(guidance, Guidance.State.PUBLISHED)
    article, release, today = (
        as_article(guidance, guidance),
        releases.live(guidance.tenant_id),
        clock.now().date(),
    )
    entries = list(index.entries_of(article, str(guidance.version)))
    index.add(guidance.tenant_id, None, entries)

    policies = releases.workspace(release).policies
    obstacles = [f"It {problem.cause}." for problem in conflicts.problems([article], policies, today)]
    if mark := details.REMOVED.search(article.source):
        obstacles.append(f"It still holds {mark[0]}: reword it for any customer.")
    passages = [entry.passage for entry in entries]
    outcome = Preview(quoting.all_quotes(passages), [], [], list(dict.fromkeys(obstacles)))

    keys = encode([guidance.title, *guidance.questions, *(entry.text for entry in entries)])
    waiting = gaps.waiting(guidance.tenant_id)[: gaps.MOST_RECENT]
    for question in sorted(waiting, key=lambda question: -np.max(keys @ question.vector))[:PREVIEWED]:
        found = search.search(
            release, question.text, region=question.region, day=today, language=languages.ENGLISH
        )
        if found.answer and found.answer.document == article.file:
            outcome.answered.append(question)
        elif any(passage.document == article.file for passage in found.near):
            outcome.offered.append(question)
    return outcome


def _resolved(case_id: UUID, actor: Actor) -> Case:
    if OWNER not in actor.roles:
        actor.require_case_worker()
    case = Case.of(actor.tenant_id).get(id=case_id)
    if case.is_open:
        raise BadGuidance("Resolve the case first: guidance is written from an answer that worked.")
    return case


def _locked(guidance_id: UUID, actor: Actor) -> Guidance:
    actor.require_role(OWNER)
    return Guidance.of(actor.tenant_id).select_for_update().get(id=guidance_id)


def _checked(draft: Draft, case: Case) -> Draft:
    lines = (draft.title, draft.applies_to, draft.region, *draft.questions)
    if len(draft.text) > MAX_TEXT or max(map(len, lines)) > MAX_LINE or len(draft.questions) > MAX_QUESTIONS:
        raise BadGuidance(
            f"Guidance has at most {MAX_TEXT:,} characters, {MAX_QUESTIONS} example questions "
            f"and {MAX_LINE} characters in any other field."
        )
    if not draft.title.strip() or not cutting.passages(Article("", Front(title=draft.title), draft.text)):
        raise BadGuidance("Guidance needs a title, and some text apart from headings and links.")
    region, known = draft.region.strip().upper() or EVERYWHERE, known_regions(case)
    if region not in (*known, EVERYWHERE):
        raise BadGuidance(
            f"There is no region {region}. Leave it empty, or choose one of: {', '.join(known)}."
        )
    return replace(draft, region=region)


def _in_use(vouched: Sequence[str], draft: Draft) -> list[str]:
    """They are stored in the clear, so only those that the wording holds anyway."""
    wording = "\n".join([draft.title, draft.text, draft.applies_to, *draft.questions]).casefold()
    return [line for line in dict.fromkeys(vouched) if line.casefold() in wording]


def _cleaned(draft: Draft, case: Case, vouched: Sequence[str] = ()) -> tuple[Draft, list[Detail]]:
    workspace, removed = releases.current(case.tenant_id), list[Detail]()

    def clean(text: str) -> str:
        text, found = details.remove(
            text.replace("\0", "").replace("\r\n", "\n").strip(), case, workspace, vouched
        )
        removed.extend(found)
        return text

    title, applies_to, *questions = (
        clean(" ".join(line.split())) for line in (draft.title, draft.applies_to, *draft.questions)
    )
    cleaned = Draft(title, clean(draft.text), applies_to, tuple(filter(None, questions)), draft.region)
    return cleaned, list(dict.fromkeys(removed))


def _log(change: str, guidance: Guidance, actor: Actor, **data: Any) -> None:
    log.record(
        actor.tenant_id,
        f"guidance.{change}",
        actor=actor,
        guidance=guidance.id,
        version=guidance.version,
        **data,
    )
