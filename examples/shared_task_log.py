"""Agents that work at the same time and share one log, without overwriting each other."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import TemporaryDirectory

from retentive import ConflictError, Retentive

with TemporaryDirectory() as folder, Retentive(f"{folder}/memory.db") as db:
    board = db.scope(project="launch")
    for text in ("Write the release notes", "Run the load test", "Update the pricing page"):
        board.remember(text, kind="task", reconcile=False)

    def work(agent: str) -> None:
        log = db.scope(project="launch", actor=agent)
        for task in log.tasks():
            if "owner" in task.metadata:
                continue
            with suppress(ConflictError):  # of the agents that claim one version, only the first succeeds
                log.correct(task.id, metadata={"owner": agent}, expected_version=task.version)
                log.remember(f"{agent} finished: {task.text}", kind="event", reconcile=False)
                log.complete(task.id)

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, ["planner", "tester", "writer"]))

    for entry in board.memories(kinds="event"):
        print(entry.text)
    print("Left to do:", board.tasks())
