"""Taking erased words out of the database's files."""

import math

from retentive.engine import Engine
from retentive.errors import StoreError
from retentive.storage import settings

_QUICK_TO_REWRITE = 16 << 20  # bytes; a larger file waits for maintenance


def scrub(engine: Engine, *, rewrite_up_to: float = _QUICK_TO_REWRITE) -> bool:
    """False means that it is still owed: someone was in the way, or the file is too large for now."""
    debts = ["journal_to_scrub", "file_to_scrub"] if rewrite_up_to == math.inf else ["journal_to_scrub"]
    with engine.database.read() as sql:
        owed = {debt: mark for debt in debts if (mark := settings.get(sql, debt))}
    if not owed:
        return True
    try:
        if not engine.database.scrub(rewrite_up_to=rewrite_up_to):
            return False
        with engine.database.write() as sql:
            for debt, mark in owed.items():
                if settings.get(sql, debt) == mark:  # otherwise something more was erased meanwhile
                    settings.put(sql, debt, None)
    except StoreError:
        return False
    return True
