"""Standing preferences and instructions that bear on a task, whether or not they share its words."""

import numpy as np

from retentive.decay import VITAL
from retentive.models import topics
from retentive.recall import relevance
from retentive.recall.search import Search
from retentive.records import Kind
from retentive.storage.resident import KINDS

_MOST = 8
_CAUTION = 3  # multiplies the odds for a vital memory, since leaving out an allergy costs more
_SURELY_GENERAL = 0.6


def bearing(search: Search) -> dict[str, float]:
    """The ids of the few that most likely do, each with that chance."""
    found: dict[str, float] = {}
    for rows, scan, assembler in zip(search.visible, search.scans, search.assemblers, strict=True):
        index, kept = scan.index, assembler.memory_rows
        kept = kept[(index["kind"][kept] == KINDS.index(Kind.PREFERENCE)) | (index["importance"][kept] >= 100 * VITAL)]
        if not len(kept):
            continue
        chances = relevance.of(search.query, scan, kept, standing=True)
        vital = index["importance"][kept] >= 100 * VITAL
        chances = np.where(vital, _CAUTION * chances / (1 + (_CAUTION - 1) * chances), chances)
        if topics.available(search.query.space):
            general = topics.of_documents(scan.meanings.vectors(kept))[:, topics.EVERY_TOPIC] >= _SURELY_GENERAL
            chances = np.maximum(chances, relevance.RELEVANT * general)
        best = [at for at in np.argsort(-chances)[:_MOST] if chances[at] >= relevance.RELEVANT]
        by_seq = {int(index["owner"][kept[at]]): float(chances[at]) for at in reversed(best)}
        named = rows.tuples("SELECT seq, id FROM memories WHERE scope = :scope AND seq IN :seqs", seqs=by_seq)
        found |= {id: by_seq[seq] for seq, id in named}
    return found
