"""A small store with a row in every table, and its export.

`python -m tests.compatibility.fixtures` writes them for the current format. Never replace an earlier format's.
"""

import gzip
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from retentive import Retentive
from retentive.storage.database import migrations

FOLDER = Path(__file__).with_name("formats")
WRITTEN = datetime(2025, 9, 1, 12, tzinfo=UTC)


def fill(db):
    ada, app = db.scope(user="ada", roles=["staff"]), db.scope(tenant="acme", project="site")
    said = [
        {"id": "m1", "role": "user", "name": "Ada", "content": "I'm vegetarian. I live in Oslo."},
        {"id": "m2", "role": "assistant", "content": "Noted: no meat."},
        {
            "id": "m3",
            "role": "user",
            "name": "Ada",
            "content": "My locker is called Quillwater. I was diagnosed with asthma.",
        },
    ]
    ada.observe(said, thread="spring", at="2025-03-01T09:00+01:00")
    ada.observe({"role": "user", "name": "Ada", "content": "We moved to Lisbon last month."}, thread="summer")
    ada.forget(containing="Quillwater")
    desk = ada.remember("My desk is by the window", key="desk", pinned=True, metadata={"floor": 3, "tags": ["é"]})
    ada.correct(desk.id, "My desk is by the door")
    ada.remember("Đào approves refunds 🌱", readers=["staff"], expires_at=WRITTEN + timedelta(days=3650))
    ada.summarize("spring")
    ada.observe("I have started learning the oboe.", thread="autumn", curate="later")
    ada.pause(thread="private")
    app.remember("Billing depends on the ledger", link=("billing", "depends on", "ledger"), source="wiki")
    app.complete(app.remember("Rotate the certificates", kind="task").id)
    db.keys.create(tenant="acme", access="read", name="dashboard")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    stem = FOLDER / str(len(migrations()))
    with tempfile.TemporaryDirectory() as folder, Retentive(Path(folder, "store.db"), clock=lambda: WRITTEN) as db:
        fill(db)
        db.backup(copy := Path(folder, "copy.db"))
        with stem.with_suffix(".db.gz").open("xb") as kept:
            kept.write(gzip.compress(copy.read_bytes(), mtime=0))
        db.export(stem.with_suffix(".jsonl"))
