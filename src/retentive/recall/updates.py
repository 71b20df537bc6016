"""When a question asks how things stand, a later statement that looks like an update goes above the earlier one.

This covers changes that curation has not seen. It only reorders the leading hits, so a wrong guess hides nothing.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from retentive.recall.query import Query
from retentive.recall.relevance import RELEVANT
from retentive.records import Hit, Origin
from retentive.text.terms import terms

_ASKS_A_VALUE = re.compile(
    r"\W*(?:what|which|when|where|who|how (?:many|much|long|old|often))\b(?! (?:are|would|could|can|should|kind|type))",
    re.IGNORECASE,
)
_ASKS_THE_PAST = re.compile(
    r"\b(?:did|was|were|had|used to|between|before|earlier|(?:previous|former|original|initial)(?:ly)?)\b",
    re.IGNORECASE,
)
_TELLS_OF_CHANGE = re.compile(
    r"""\b(?:now|(?:my|our|the)\ new|no\ longer|anymore|instead|actually|these\ days
    |(?:updat|chang|mov|increas|decreas|rais|reduc|reschedul|postpon|revis|switch
      |extend|shorten|lower|push|adjust)ed)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_FIGURE = re.compile(r"\d+(?:[,.:]\d+)*")
_LEADING = 10
_CLOSE, _FAIRLY_CLOSE = 2.0, 4.0  # in points of score, and twice that for the very next hit


def pairs(query: Query, hits: list[Hit]) -> Iterator[tuple[int, int]]:
    """The places of each statement and of its update, among hits that are best first. Older statements come first."""
    if not hits or query.periods or not _ASKS_A_VALUE.match(query.text) or _ASKS_THE_PAST.search(query.text):
        return
    told = [at for at, hit in enumerate(hits[:_LEADING]) if _may_update(hit)]
    told.sort(key=lambda at: (hits[at].at, hits[at].position))
    answered = cache(lambda at: len(set(query.terms).intersection(terms(hits[at].text))))
    for earlier, later in combinations(told, 2):
        behind = (hits[earlier].score - hits[later].score) / (2 if later == earlier + 1 else 1)
        leads = hits[0].score - hits[earlier].score <= _CLOSE
        if leads and _may_trail(hits[later], hits[earlier], behind) and 2 * answered(later) >= answered(earlier):
            yield earlier, later


def _may_update(hit: Hit) -> bool:
    inferred = hit.memory and hit.memory.origin == Origin.INFERRED
    return hit.role in ("user", None) and not inferred and not hit.outdated and hit.relevance >= RELEVANT


def _may_trail(later: Hit, earlier: Hit, behind: float) -> bool:
    """The same person tells of a change or, with less benefit of the doubt, gives another figure."""
    in_order = later.at > earlier.at or 0 < earlier.position < later.position
    if behind > _FAIRLY_CLOSE or not in_order or (later.scope, later.speaker) != (earlier.scope, earlier.speaker):
        return False
    old, new = (set(_FIGURE.findall(hit.text)) for hit in (earlier, later))
    return bool((behind <= _CLOSE and old and new - old) or _TELLS_OF_CHANGE.search(later.text))
