"""The signals that rank a candidate. A score is their sum, by the weights in `weights.json`.

A signal's name starts with its group, which is what `Hit.why` reports.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retentive.recall.query import Query
from retentive.recall.scan import Rows, Scan
from retentive.storage.resident import ROLES
from retentive.storage.times import DAY, ticks
from retentive.text.traits import Trait

Signals = dict[str, NDArray[Any]]

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def weights() -> dict[str, float]:
    fitted: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return fitted


def measure(query: Query, scan: Scan, rows: Rows) -> Signals:
    index = scan.index
    around = _around(scan, rows)
    there = around >= 0
    keyword = scan.keyword[around] * there / max(scan.best_keyword, 1e-9)
    meaning = scan.meaning[around] * there
    traits = index["traits"][around] * there
    is_memory = index["role"][rows] == ROLES.index("memory")

    def has(trait: Trait, place: int = 2) -> NDArray[np.bool_]:
        return (traits[place] & trait.value) > 0

    found = holds(scan, around) & there
    rarity = np.array([term.weight for term in scan.terms], np.float32)
    cover = rarity @ found[:, 2]
    vectors = index.vectors(rows)
    close = query.space.closeness(query.vector, vectors) * (index["scale"][rows] > 0)
    same_speaker = (index["speaker"][around] == index["speaker"][rows]) & (index["role"][around] == index["role"][rows])
    named = scan.named[index["speaker"][rows]]
    speaks = named if scan.named.any() else index["role"][rows] == ROLES.index("user")
    thread_cover, thread_best = _threads(scan, rows, meaning[2] + 4 * keyword[2])
    said, about = _dates(query, scan, rows)
    first = np.argsort(-(meaning[2] + 4 * keyword[2] + 2 * speaks))[:5]
    centre = vectors.mean(axis=0)
    centred = vectors - centre
    centred /= np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-9)
    pair = centred @ centred[first].T
    pair[first, np.arange(len(first))] = 0
    length = np.log1p(index["length"][rows])
    user = index["role"][rows] == ROLES.index("user")
    return {
        "keyword.bm25": keyword[2],
        "keyword.absolute": scan.keyword[rows],
        "keyword.cover": cover,
        "keyword.any": cover > 0,
        "meaning.z": meaning[2],
        "meaning.close": close,
        "meaning.squared": np.maximum(meaning[2], 0) ** 2 / 4,
        "meaning.typical": vectors @ centre / query.space.spread - (centre @ centre) / query.space.spread,
        "meaning.feedback": pair.mean(axis=1),
        "meaning.feedback_best": pair.max(axis=1),
        "conversation.before_keyword": keyword[1],
        "conversation.before_meaning": meaning[1],
        "conversation.question_keyword": keyword[1] * has(Trait.ASKS, 1),
        "conversation.question_meaning": meaning[1] * has(Trait.ASKS, 1),
        "conversation.ends_keyword": keyword[1] * has(Trait.ENDS_ASKING, 1),
        "conversation.ends_meaning": meaning[1] * has(Trait.ENDS_ASKING, 1),
        "conversation.after_question": has(Trait.ASKS, 1),
        "conversation.after_keyword": keyword[3],
        "conversation.after_meaning": meaning[3],
        "conversation.before2_keyword": keyword[0],
        "conversation.before2_meaning": meaning[0],
        "conversation.after2_keyword": keyword[4],
        "conversation.after2_meaning": meaning[4],
        "conversation.burst_before": meaning[1] * same_speaker[1],
        "conversation.burst_after": meaning[3] * same_speaker[3],
        "conversation.window": rarity @ found.any(axis=1),
        "conversation.lead_up": rarity @ found[:, :3].any(axis=1),
        "conversation.pair": rarity @ found[:, 1:3].any(axis=1),
        "conversation.introduces": rarity @ (found[:, 2] & ~found[:, :2].any(axis=1)),
        "conversation.near_best": meaning.max(axis=0),
        "conversation.near_keyword": keyword.max(axis=0),
        "conversation.thread_cover": thread_cover,
        "conversation.thread_best": thread_best,
        "conversation.opening": ~there[0],
        "conversation.closing": ~there[4] & ~is_memory,
        "conversation.continues": index["start"][rows] > 0,
        "conversation.points_back": np.maximum(meaning[0], meaning[1]) * has(Trait.POINTS_BACK),
        "speaker.match": speaks | (is_memory & (index["speaker"][rows] == 0)),
        "speaker.named": named,
        "speaker.user": user | is_memory,
        "speaker.first_person": speaks & has(Trait.FIRST_PERSON),
        "date.said": said,
        "date.about": about,
        "date.when": has(Trait.TIME) * query.asks_when,
        "date.when_dated": (index["about_until"][rows] > index["about_from"][rows]) * query.asks_when,
        "style.length": length,
        "style.length_squared": length**2 / 4,
        "style.amount": has(Trait.NUMBER) * query.asks_amount,
        "style.dated": index["about_until"][rows] > index["about_from"][rows],
        **{f"style.{(trait.name or '').lower()}": has(trait) for trait in Trait if trait != Trait.CUT},
    }


def _around(scan: Scan, rows: Rows) -> Rows:
    """Five rows for each candidate: two before, itself, two after. -1 where none is allowed."""

    def step(links: NDArray[np.int32], start: Rows) -> Rows:
        reached = links[start]
        return np.where((start >= 0) & (reached >= 0) & scan.allowed[reached], reached, -1)

    before, after = step(scan.index.earlier, rows), step(scan.index.later, rows)
    return np.array([step(scan.index.earlier, before), before, rows, after, step(scan.index.later, after)])


def holds(scan: Scan, rows: Rows) -> NDArray[np.bool_]:
    """For each term, whether each of the rows has it."""
    holds = np.zeros((len(scan.terms), *rows.shape), bool)
    for number, term in enumerate(scan.terms):
        if len(term.rows):
            holds[number] = term.rows.take(term.rows.searchsorted(rows), mode="clip") == rows
    return holds


def _threads(scan: Scan, rows: Rows, direct: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    threads = scan.index["thread"]
    size = int(threads.max()) + 1
    cover, best = np.zeros(size), np.zeros(size)
    for term in scan.terms:
        counts = np.bincount(threads[term.rows], minlength=size)
        cover += term.weight * counts / (counts + 1.0)
    np.maximum.at(best, threads[rows], direct)
    return cover[threads[rows]], best[threads[rows]]


def _dates(query: Query, scan: Scan, rows: Rows) -> tuple[NDArray[Any], NDArray[Any]]:
    at, start, end = (scan.index[name][rows] for name in ("at", "about_from", "about_until"))
    said, about = np.zeros(len(rows)), np.zeros(len(rows))
    for period in query.periods:
        first, last = ticks(period.start), ticks(period.end)
        days_off = (np.maximum(first - at, 0) * 3 + np.maximum(at - last, 0)) / DAY
        said = np.maximum(said, 1 / (1 + days_off / 4))
        about = np.maximum(about, (start < last) & (end > first) & (end - start <= 8 * (last - first)))
    return said, about


def shares(query: Query, scan: Scan, rows: Rows) -> Signals:
    """Each group's share of each row's score."""
    grouped: Signals = {}
    for name, values in measure(query, scan, rows).items():
        group = name.partition(".")[0]
        grouped[group] = grouped.get(group, 0) + weights()[name] * values
    exact = [holds(scan, rows)[at] for at, term in enumerate(scan.terms) if term.is_identifier and len(term.rows) <= 20]
    return grouped | ({"identifier": 10 * np.mean(exact, axis=0)} if exact else {})
