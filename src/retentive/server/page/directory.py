"""Which scopes carry some labels."""

import time
from weakref import WeakKeyDictionary

from retentive import Labels, Retentive

_MANY, _SECONDS = 2000, 60
_latest: WeakKeyDictionary[Retentive, tuple[Labels, float, list[Labels]]] = WeakKeyDictionary()


def carrying(db: Retentive, labels: Labels) -> list[Labels]:
    """Sorted by their labels. A listing of very many people is slow, so the latest is reused for a minute."""
    if (kept := _latest.get(db)) and kept[0] == labels and time.monotonic() < kept[1]:
        return kept[2]
    found = sorted((scope.labels for scope in db.scopes(**labels.as_dict())), key=names)
    if len(found) >= _MANY and labels.user is None:
        _latest[db] = (labels, time.monotonic() + _SECONDS, found)
    return found


def drop(db: Retentive) -> None:
    _latest.pop(db, None)


def names(labels: Labels) -> tuple[str, ...]:
    return labels.user or "", labels.team or "", labels.project or "", labels.agent or ""
