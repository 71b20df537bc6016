"""The `retentive` command, built on the public API."""

from retentive.cli import app, control, demo, reading, review, terminal, transfer, upkeep, worker, writing

COMMANDS: dict[str, list[app.Command]] = {
    "Start": [demo.demo],
    "Write": [writing.remember, writing.observe, writing.ingest, writing.summarize, writing.reflect],
    "Read": [reading.recall, reading.context, reading.list_, reading.show, reading.related],
    "Review": [review.review, review.approve, review.reject, control.correct, control.done, control.feedback],
    "Control": [control.archive, control.restore, control.forget, control.erase, control.pause, control.resume],
    "Move data": [transfer.import_, transfer.export, transfer.backup],
    "Inspect": [upkeep.status, reading.scopes, reading.audit, upkeep.check],
    "Look after": [upkeep.maintain, worker.worker, upkeep.reindex],
}


def main() -> None:
    terminal.use_utf8()
    app.build(COMMANDS)(prog_name="retentive")
