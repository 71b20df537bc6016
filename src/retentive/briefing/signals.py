"""The signals of single lines: what each is like in itself, and how it matches the task."""

import re

import numpy as np
from numpy.typing import NDArray

from retentive.briefing.intents import Intents
from retentive.briefing.lines import Lines
from retentive.briefing.model import Signals
from retentive.models.encoder import Floats
from retentive.models.sentence_model import bearing, general_likeness
from retentive.records import Kind
from retentive.search import ranker
from retentive.search.ranker import RowSignals
from retentive.storage.database import DAY, ticks
from retentive.storage.index_rows import ROLES
from retentive.text.terms import terms

_ITEM = re.compile(r"\W{0,3}(?:\d\d?|[A-Da-d])[.):、．]|[-•*] ")
_MOST_SPLIT = 100  # lines that are split into words. The rest share only the task's commonest ones


def of_lines(lines: Lines) -> Signals:
    """None of these depends on the task."""
    role = lines["role"]
    days = np.maximum(ticks(lines.search.query.asked_at) - lines.at, 0) / DAY
    return {
        **{f"content.{tag}": chances for tag, chances in lines.tags.items()},
        **{f"content.{tag}_odds": _odds(lines.tags[tag]) * lines.is_tagged for tag in ("fact", "core", "open")},
        "content.is_tagged": lines.is_tagged,
        "content.length": np.log1p(lines.sizes),
        "content.asks": lines.asks,
        "content.listed": np.array([bool(_ITEM.match(line.text)) for line in lines.all]),
        "content.opens": lines.opens,
        "content.closes": lines.closes,
        "content.among": np.log(np.bincount(lines.turn)[lines.turn]),
        **{f"speaker.{name}": role == ROLES.index(name) for name in ("memory", "user", "assistant")},
        "recency.days": np.log1p(days),
        **_of_memories(lines),
    }


def of_match(lines: Lines, intents: Intents) -> Signals:
    query, everywhere = lines.search.query, np.ones(len(lines), np.float32)
    searched = _searched(lines)
    cosine = np.zeros(len(lines), np.float32) if query.intents is None else bearing(query.vector, lines.vectors)
    among_facts = cosine + 0.1 * lines.tags["fact"]
    general = _general(lines)
    shared, exact = _shared_words(lines)
    latest = lines.time_order.argmax()
    return {
        **searched,
        "meaning.sentence": cosine,
        "meaning.behind": cosine - cosine.max(),
        "meaning.rank": ranks(among_facts) * lines.is_tagged,
        "meaning.behind_in_turn": cosine - best_of(lines.turn, cosine)[lines.turn],
        "meaning.general": general,
        "meaning.general_behind": general - general.max(),
        "meaning.thread": best_of(lines.thread, cosine)[lines.thread] - cosine.max(),
        "meaning.passage_behind": searched["meaning.cosine"] - searched["meaning.cosine"].max(),
        "keyword.sentence": shared,
        "keyword.behind": shared - shared.max(),
        "keyword.identifier": exact,
        "keyword.behind_in_turn": shared - best_of(lines.turn, shared)[lines.turn],
        "search.behind": np.maximum(searched["search.score"] - searched["search.score"].max(), -20),
        "search.rank": ranks(searched["search.score"]),
        "recency.latest_thread": lines.thread == lines.thread[latest],
        "recency.from_the_end": np.log1p(np.minimum(np.abs(lines.turn[latest] - lines.turn), 12)),
        "recency.since": np.log1p((lines.at[latest] - lines.at) / DAY),
        **{f"task.{name}": chance * everywhere for name, chance in intents.items()},
        "task.unrelated_odds": _odds(np.float32(intents["unrelated"]) * everywhere) * lines.is_tagged,
        "task.open_line": intents["open"] * lines.tags["open"],
        "task.core_line": intents["overview"] * lines.tags["core"],
        "task.fact_line": intents["overview"] * lines.tags["fact"],
        "task.best": cosine.max() * everywhere,
        "task.best_closeness": searched["meaning.closeness"].max() * everywhere,
        "task.words": np.log1p(min(len(query.terms), 15)) * everywhere,
        "task.dated": bool(query.periods) * everywhere,
        "task.among": np.log1p(min(lines.search.scans[0].count, 800)) * everywhere,
    }


def ranks(scores: Floats) -> Floats:
    """The log of each one's place, from 0 for the best. Equals share a place."""
    places: Floats = np.log1p(np.minimum(np.searchsorted(np.sort(-scores), -scores), 150))
    return places


def best_of(groups: NDArray[np.intp], values: Floats) -> Floats:
    """For each group number, its highest value, or 0. There are a few spare groups at the end."""
    best = np.zeros(groups.max() + 6, np.float32)
    np.maximum.at(best, groups, values)
    return best


def _odds(chances: Floats) -> Floats:
    odds: Floats = np.log((chances + 1e-3) / (1.001 - chances))
    return odds


def _of_memories(lines: Lines) -> Signals:
    names = ["drawn", "importance", "preference", "task", "done", "event", "summary", "deliberate", "superseded"]
    values = np.zeros((len(names), len(lines)), np.float32)
    for at, line in enumerate(lines.all):
        if line.memories:
            memory = max(line.memories, key=lambda one: one.importance)
            kind, done = memory.kind, memory.done_at is not None
            about = kind == Kind.PREFERENCE, kind == Kind.TASK and not done, done, kind == Kind.EVENT
            made = kind == Kind.SUMMARY, memory.deliberate, bool(line.superseded)
            values[:, at] = 1, memory.importance, *about, *made
    return {f"memory.{name}": column for name, column in zip(names, values, strict=True)}


def _searched(lines: Lines) -> Signals:
    """What `recall` makes of each line's passage."""
    query, parts = lines.search.query, []
    for scope, rows in lines.rows_by_scope.items():
        distinct, places = np.unique(rows, return_inverse=True)
        measured = RowSignals(query, lines.search.scans[scope], distinct)
        shares = dict(zip(*measured.shares(0), strict=True))
        own = ("keyword.bm25", "meaning.cosine", "meaning.closeness", "speaker.named", "speaker.meant")
        found = {name: measured.signals[name] for name in (*own, "date.near", "date.about")}
        found |= {f"{group}.search": shares[group] for group in ("keyword", "meaning", "conversation")}
        found |= {"search.score": np.sum([*shares.values()], axis=0), "search.relevance": _odds(measured.relevance)}
        parts.append({name: values[places] for name, values in found.items()})
    signals = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    for at, line in enumerate(lines.all):
        if line.memories:
            signals["search.score"][at] += sum(ranker.priors(line.memories[0], query.asked_at).values())
    return signals


def _general(lines: Lines) -> Floats:
    query = lines.search.query
    if query.intents is None:
        return np.zeros(len(lines), np.float32)
    return lines.per_row(lambda scan, rows: general_likeness(query.vector, scan.meanings.vectors(rows)))


def _shared_words(lines: Lines) -> tuple[Floats, NDArray[np.bool_]]:
    """Each line's share of the task's words, by rarity, and whether it has one of its identifiers."""
    shared, exact = np.zeros(len(lines), np.float32), np.zeros(len(lines), bool)
    sought = {term.text: term for term in lines.search.scans[0].terms}
    keyword = lines.per_row(lambda scan, rows: scan.keyword[rows])
    for at in np.argsort(-keyword, kind="stable")[: min(_MOST_SPLIT, np.count_nonzero(keyword))].tolist():
        line = lines.all[at]
        key = line.memories[0].key if line.is_note else None
        found = [sought[term] for term in sought.keys() & terms(f"{key} {line.text}" if key else line.text)]
        shared[at], exact[at] = sum(term.weight for term in found), any(term.is_identifier for term in found)
    return shared, exact
