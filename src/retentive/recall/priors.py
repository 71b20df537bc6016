"""What counts for a memory whatever the query: importance, confidence, origin, recency and feedback."""

import math
from datetime import datetime

from retentive import decay
from retentive.records import Memory, Origin

_ORIGIN = {Origin.VERIFIED: 0.15, Origin.STATED: 0.0, Origin.INFERRED: -0.6}


def of(memory: Memory, now: datetime) -> dict[str, float]:
    """On the scale of the fitted weights, where a point is about one standard deviation of meaning."""
    years = max(0.0, (now - memory.confirmed_at).total_seconds()) / 31_557_600
    return {
        "importance": 1.0 * (memory.importance - 0.5),
        "confidence": 1.0 * (memory.confidence - 1),
        "origin": _ORIGIN[memory.origin],
        "recency": 0.4 / (1 + years) - 0.8 * decay.faded(memory, now) ** 2,
        "feedback": 1.5 * math.tanh(memory.feedback / 3),
    }
