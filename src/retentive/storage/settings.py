"""Values that belong to the whole store."""

import json
from typing import Any

from retentive.storage.database import Sql


def get(sql: Sql, name: str) -> Any:
    rows = sql.tuples("SELECT value FROM settings WHERE name = :name", name=name)
    return json.loads(rows[0][0]) if rows else None


def put(sql: Sql, name: str, value: Any) -> None:
    sql.all(
        "INSERT INTO settings VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = :value",
        name=name,
        value=json.dumps(value),
    )
