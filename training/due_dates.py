"""How often the lives' tasks and plans get their due dates. python -m training.due_dates [--misses]"""

import pickle
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from retentive.text.dates import find_periods
from retentive.text.due_dates import due_date
from retentive.text.quoting import joined
from training.lives import FOLDER, lives

Reader = Callable[[list[str], datetime], datetime | None]
OUTCOMES = ("right", "wrong", "none", "undated", "invented")  # the last two are of those with no `due`


class Case(NamedTuple):
    language: str
    is_held_out: bool
    texts: list[str]  # as `enrich` has them: the quote, then the quote with its context
    said_at: datetime
    due: str | None


def cases() -> list[Case]:
    cache = Path(gettempdir()) / f"due-dates-{max(path.stat().st_mtime_ns for path in FOLDER.iterdir())}.pickle"
    if not cache.exists():
        rows = []
        for life in lives():
            for fact in (fact for fact in life.facts if fact.is_task):
                quote, *context = (life.turns[turn].text[start:end] for turn, start, end in (fact.quote, *fact.context))
                texts, at = [quote, joined([(words, True) for words in context], quote)], life.turns[fact.quote.turn].at
                rows.append((life.language, life.is_held_out, texts, at, fact.labels.get("due")))
        cache.write_bytes(pickle.dumps(rows))
    return [Case(*row) for row in pickle.loads(cache.read_bytes())]


def first_period(texts: list[str], said_at: datetime) -> datetime | None:
    """The baseline, which reads only English."""
    return next((period.start for text in texts for period in find_periods(text, said_at, ahead=True)), None)


def outcome(case: Case, read: Reader) -> str:
    found = read(case.texts, case.said_at)
    if not case.due:
        return "invented" if found else "undated"
    return "none" if not found else "right" if str(found.date()) == case.due else "wrong"


def report(title: str, chosen: list[Case]) -> None:
    counts: defaultdict[str, Counter[tuple[Reader, str]]] = defaultdict(Counter)
    for case in chosen:
        results = [(read, outcome(case, read)) for read in (first_period, due_date)]
        for group in ("all", case.language, *["not en"] * (case.language != "en")):
            counts[group].update(results)
    print(f"\n{title}: find_periods > due_date\n{'':8}" + "".join(f"{name:>12}" for name in OUTCOMES))
    for group, count in sorted(counts.items(), key=lambda item: -item[1].total()):
        cells = (f"{count[first_period, name]} > {count[due_date, name]}" for name in OUTCOMES)
        print(f"{group:8}" + "".join(f"{cell:>12}" for cell in cells))


if __name__ == "__main__":
    studied = [case for case in cases() if not case.is_held_out]
    report("Studied lives", studied)
    if "--misses" in sys.argv:
        for case in studied:
            if (result := outcome(case, due_date)) not in ("right", "undated"):
                found = due_date(case.texts, case.said_at)
                print(result, case.said_at.date(), case.due, found and found.date(), case.texts[-1])
    else:
        report("Held-out lives", [case for case in cases() if case.is_held_out])
