"""One long conversation from a published data set."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from retentive.client import Retentive
from retentive.evaluation.scenario import Observe, Question, Scenario, Step
from retentive.records import Curate
from retentive.scope import Scope

Threads = dict[str, list[dict[str, Any]]]


@dataclass(frozen=True)
class History:
    """Its sittings as `observe` takes them, and the questions about it."""

    corpus: str
    name: str
    threads: Threads
    questions: list[Question]
    asked_at: datetime | None = None

    @property
    def user(self) -> str:
        return f"{self.corpus}/{self.name}"

    def scenario(self) -> Scenario:
        """Unless the data set says when, the questions come a day after the last message."""
        scope, sittings = {"user": self.user}, [item for item in self.threads.items() if item[1]]
        steps = [Step(Observe(turns, thread), scope, turns[-1]["at"], self.user) for thread, turns in sittings]
        asked_at = self.asked_at or max(step.at for step in steps) + timedelta(days=1)
        steps += [Step(question, scope, asked_at, self.user) for question in self.questions]
        return Scenario(self.corpus, self.name, steps)


def load(db: Retentive, history: History, curate: Curate) -> Scope:
    """Put a history into a store that the caller keeps."""
    scope = db.scope(user=history.user)
    for thread, turns in history.threads.items():
        scope.observe(turns, thread=thread, curate=curate)
    return scope
