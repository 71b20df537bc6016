"""The model proposes, the policy decides: the checks that every memory passes."""

import re
from dataclasses import replace
from datetime import UTC, datetime

from retentive.decay import VITAL
from retentive.errors import PolicyError, plug_in
from retentive.models.curator import Proposal, Turn
from retentive.policy import Action, Policy
from retentive.records import Kind, Memory, Origin, Status
from retentive.text.chunks import sentences
from retentive.text.dates import find_periods
from retentive.text.entities import find_entities
from retentive.text.memory_commands import names_allergy
from retentive.text.terms import terms

_LAST_DAY = datetime(9998, 1, 1, tzinfo=UTC)
_FRAMING = frozenset(terms("user speaker says said prefers likes wants has uses named called currently"))
_YES_OR_NO = re.compile(r"\W*(?:yes|yeah|yep|yup|no|nope|nah|correct|right|always|never)\b", re.IGNORECASE)
_IDENTIFIER = re.compile(
    r"""
      \b\d{3}-\d\d-\d{4}\b                                                # US social security
    | \b[A-Z]{2}\ ?\d\d\ ?\d\d\ ?\d\d\ ?[A-D]\b                           # UK national insurance
    | \b[A-Z]{2}\d\d\ ?[A-Z0-9]{4}(?:\ ?\d{4}){2,6}(?:\ ?[A-Z0-9]{1,4})?\b  # IBAN
    | (?i: \b(?: passport | ssn | social\ security | national\ (?:id|insurance) | tax\ (?:id|file|number) | iban
               | nhs\ number | driv(?:er['’]?s|ing)\ licen[cs]e | bank\ account | sort\ code
               | routing\ number | aadhaar )
           \b (?:\ (?:no|nr|num)\.)? [^.\n\d]{0,25}
           (?! (?:19|20)\d\d-\d\d-\d\d\b | \d\d-\d\d-(?:19|20)\d\d\b ) \d[\d\ -]{3,20}\d\d )  # digits, but not a date
    """,
    re.VERBOSE,
)


class Dropped(PolicyError):
    """The policy refuses a memory. With `forbidden`, its source's words may not be kept either."""

    def __init__(self, reason: str, *, forbidden: bool) -> None:
        super().__init__(f"The policy drops this memory: {reason}. Nothing was stored. Change the text or the Policy.")
        self.reason, self.forbidden = reason, forbidden


def screens(policy: Policy) -> bool:
    """Whether the policy needs to know what is sensitive."""
    return {policy.sensitive, policy.identifiers or "keep"} != {"keep"}


def holds_messages(policy: Policy) -> bool:
    """Whether messages must stay unsearchable until they have been curated."""
    return policy.keep_messages is False or "drop" in (policy.sensitive, policy.identifiers)


def enrich(memory: Memory) -> Memory:
    """Fill in what follows from the text."""
    periods = find_periods(memory.text, memory.valid_from) if memory.kind in (Kind.EVENT, Kind.TASK) else []
    ends = (memory.link.subject, memory.link.object) if memory.link else ()
    return replace(
        memory,
        entities=tuple(dict.fromkeys([*(memory.entities or find_entities(memory.text)), *ends])),
        happened_at=memory.happened_at or (periods[0].start if periods else None),
        sensitivity=memory.sensitivity or ("identifier" if holds_identifier(memory.text) else None),
    )


def importance_of(proposal: Proposal) -> float:
    return max(proposal.importance, VITAL + 0.1) if names_allergy(proposal.text) else proposal.importance


def admit(policy: Policy, memory: Memory, *, asked_for: bool = False) -> Memory:
    """The memory as active or pending, with its retention. Raises `Dropped` if it may not be kept."""
    rulings: list[tuple[Action, str, bool]] = []  # the action, its reason, and whether the source is affected
    if not asked_for:
        if memory.sensitivity not in (None, "identifier"):
            rulings.append((policy.sensitive, f"sensitive ({memory.sensitivity})", True))
        if memory.sensitivity == "identifier" or holds_identifier(memory.text):
            rulings.append((policy.identifiers or policy.sensitive, "sensitive (identifier)", True))
    if policy.check:
        rulings.append((_application_check(policy, memory), "the application's check", True))
    if memory.origin == Origin.INFERRED:
        rulings.append((policy.inferred, "inferred", False))
    if memory.confidence < policy.min_confidence:
        rulings.append(("review", "low confidence", False))

    for action, reason, affects_source in rulings:
        if action == "drop":
            raise Dropped(reason, forbidden=affects_source)
    memory = replace(memory, expires_at=_expiry(policy, memory))
    for action, reason, affects_source in rulings:
        if action == "review":
            return replace(memory, status=Status.PENDING, reason=reason, withheld=affects_source)
    return memory


def is_supported(proposal: Proposal, turn: Turn) -> bool:
    """Whether a rewritten fact keeps to its message: half its words, and all its names and numbers.

    The turn before counts only for a question that the quote answers, so a suggestion is never a fact.
    """
    if proposal.text == proposal.quote:
        return True
    claimed = set(terms(proposal.text)) - _FRAMING - set(terms(turn.speaker or ""))
    asked = [turn.previous[start:end] for start, end in sentences(turn.previous) if turn.previous[end - 1] in "?？"]
    said = set(terms(" ".join([turn.text, *asked])))
    if not claimed.intersection(terms(proposal.quote)) and not (asked and _YES_OR_NO.match(proposal.quote)):
        return False
    exact = set(terms(" ".join(find_entities(proposal.text)))) | {term for term in claimed if term.isdigit()}
    if find_periods(turn.text, turn.at):  # "last week" may have been rewritten as a date
        exact = {term for term in exact if not re.fullmatch(r"\d{1,2}|(19|20)\d\d[-\d]*", term)}
    return exact & claimed <= said and 2 * len(claimed & said) >= len(claimed)


def _application_check(policy: Policy, memory: Memory) -> Action:
    assert policy.check
    with plug_in("Policy.check", PolicyError):
        answer = policy.check(memory)
    if answer is None or isinstance(answer, bool):
        return "drop" if answer is False else "keep"
    if answer not in ("keep", "review", "drop"):
        raise PolicyError("Policy.check must return 'keep', 'review' or 'drop'.")
    return answer


def _expiry(policy: Policy, memory: Memory) -> datetime | None:
    """Retention is a ceiling, counted from when the thing was said."""
    period = policy.retention.get(memory.kind)
    reachable = period is not None and period < _LAST_DAY - memory.valid_from
    ends = [memory.expires_at, memory.valid_from + period if period and reachable else None]
    return min(filter(None, ends), default=None)


def holds_identifier(text: str) -> bool:
    return bool(_IDENTIFIER.search(text))
