"""What moves a hit after it has been scored: a reranker's opinion, replacement and conflict."""

from dataclasses import replace

import numpy as np

from retentive.errors import ModelError, RetentiveError
from retentive.models.reranker import Reranker
from retentive.recall.assembly import Found
from retentive.records import Hit, Memory
from retentive.storage.scopes import breadth
from retentive.text.voice import as_embedded

RERANKED = 30
_RERANKER_WEIGHT = 0.7  # for each standard deviation of its scores
_NUDGE = 1e-3


def reranked(reranker: Reranker, text: str, found: list[Found]) -> list[Found]:
    top = found[:RERANKED]
    try:
        scores = np.array(reranker.score(text, [as_embedded(one.hit.speaker, one.hit.text) for one in top]), float)
    except RetentiveError:
        raise
    except Exception as error:  # the reranker may be anyone's
        raise ModelError(f"The reranker raised {type(error).__name__}. Check its set-up.") from error
    if scores.shape != (len(top),) or not np.isfinite(scores).all():
        raise ModelError("The reranker must give one finite score for each text.")
    gains = _RERANKER_WEIGHT * (scores - scores.min()) / max(float(scores.std()), 1e-9)
    for one, gain in zip(top, gains.tolist(), strict=True):
        one.hit = _lifted(one.hit, "reranker", one.hit.score + gain)
    return found


def above(outdated: Hit, replacement: Memory, hits: list[Hit]) -> list[Hit]:
    """The replacement answers the same question, so it takes over the outdated hit's score and relevance.

    Where the memory is not among the hits, the message that stated it does.
    """
    said_in = {(source.thread, source.message_id) for source in replacement.sources}
    own = [hit for hit in hits if hit.memory and hit.memory.id == replacement.id]
    own = own or [hit for hit in hits if not (hit.memory or hit.outdated) and (hit.thread, *hit.message_ids) in said_in]
    return [_up_to(outdated, hit, "replaces", _NUDGE) if any(hit is one for one in own) else hit for hit in hits]


def conflicts_together(hits: list[Hit]) -> list[Hit]:
    """Each group takes its best member's place, with the narrowest scope first and then the newest."""
    waiting = {hit.memory.id: hit for hit in hits if hit.memory and hit.memory.conflicts}
    ordered = []
    for hit in hits:
        if not (hit.memory and hit.memory.conflicts):
            ordered.append(hit)
        elif hit.memory.id in waiting:
            group = [waiting.pop(id) for id in (hit.memory.id, *hit.memory.conflicts) if id in waiting]
            group.sort(key=lambda one: (one.at, one.memory.created_at if one.memory else one.at), reverse=True)
            group.sort(key=lambda one: breadth(one.scope))
            ordered += [_up_to(hit, one, "conflict") for one in group]
    return ordered


def _up_to(leader: Hit, hit: Hit, reason: str, beyond: float = 0) -> Hit:
    return replace(_lifted(hit, reason, leader.score + beyond), relevance=max(hit.relevance, leader.relevance))


def _lifted(hit: Hit, reason: str, score: float) -> Hit:
    if hit.score >= score:
        return hit
    return replace(hit, score=score, why=hit.why | {reason: hit.why.get(reason, 0) + score - hit.score})
