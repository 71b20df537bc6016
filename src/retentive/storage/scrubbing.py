"""Taking erased words out of the database's files."""

import math

from retentive.errors import StoreError
from retentive.storage import settings
from retentive.storage.database import Database, Sql
from retentive.storage.scopes import ScopeWriter

_QUICK_TO_REWRITE = 16 << 20  # bytes; a larger file waits for maintenance
DEBTS = ("journal_to_scrub", "file_to_scrub")


def owe(scope: ScopeWriter) -> None:
    """Note, in the erasing transaction, that deleted bytes may linger. A crash then cannot lose the debt."""
    for debt in DEBTS if scope.sql.leaves_bytes else ():
        settings.put(scope.sql, debt, f"{scope.id}.{scope.revision}")


def owed(sql: Sql, *, rewriting: bool = False) -> dict[str, str]:
    """Each debt with its mark. That of the file as a whole counts only when it is to be rewritten."""
    return {debt: mark for debt in (DEBTS if rewriting else DEBTS[:1]) if (mark := settings.get(sql, debt))}


def scrub(database: Database, *, rewrite_up_to: float = _QUICK_TO_REWRITE) -> bool:
    """False means that it is still owed: someone was in the way, or the file is too large for now."""
    with database.read() as sql:
        debts = owed(sql, rewriting=rewrite_up_to == math.inf)
    if not debts:
        return True
    try:
        if not database.scrub(rewrite_up_to=rewrite_up_to):
            return False
        with database.write() as sql:
            for debt, mark in debts.items():
                if settings.get(sql, debt) == mark:  # otherwise something more was erased meanwhile
                    settings.put(sql, debt, None)
    except StoreError:
        return False
    return True
