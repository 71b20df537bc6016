"""A coding agent that does not repeat yesterday's failure."""

from tempfile import TemporaryDirectory

from retentive import Retentive

YESTERDAY = [
    {"action": "pip install psycopg2", "error": "Error: pg_config executable not found."},
    {"action": "pip install psycopg2-binary", "result": "Successfully installed"},
]

with TemporaryDirectory() as folder, Retentive(f"{folder}/memory.db") as db:
    project = db.scope(project="north/site")
    project.reflect("Install the Postgres driver", "success", steps=YESTERDAY)

    print(project.context("Install the Postgres driver on the new build machine"))
    print("Another project:", db.scope(project="south/site").recall("Postgres driver"))
