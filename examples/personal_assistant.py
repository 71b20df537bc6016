"""An assistant that knows what it was told in earlier conversations, and what has changed since."""

from tempfile import TemporaryDirectory

from retentive import Retentive

with TemporaryDirectory() as folder:
    with Retentive(f"{folder}/memory.db") as db:
        ada = db.scope(user="ada")
        ada.observe(["I'm vegetarian.", "I live in Oslo."], thread="january", at="2026-01-12")
        ada.observe("We moved to Lisbon last month.", thread="june", at="2026-06-03")

    with Retentive(f"{folder}/memory.db") as db:  # a later conversation, perhaps in another process
        ada = db.scope(user="ada")
        print(ada.context("Suggest somewhere for dinner near where I live"))
        print("In March:", ada.recall("Where do I live?", as_of="2026-03-01", limit=1)[0].text)
