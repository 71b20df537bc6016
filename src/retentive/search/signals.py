"""The signals that rank a candidate.

A signal's name starts with its group, which is what `Hit.why` reports.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from retentive.models import sentence_model
from retentive.models.encoder import Floats, product, sigmoid, unit
from retentive.search.candidates import Rows, Scan, Term
from retentive.search.query import Query
from retentive.storage.database import DAY, ticks
from retentive.storage.index_rows import ROLES
from retentive.text.traits import Trait

Signals = dict[str, NDArray[Any]]

_BEFORE, _SELF, _AFTER = 1, 2, 3
_UNALIKE = 0.25  # the likeness of passages on different matters
_WEAK_KEYWORD = 0.25  # keyword scores are relative to the best, unless even that is as poor as this


def measure(query: Query, scan: Scan, rows: Rows) -> Signals:
    near = _Surroundings(scan, rows)
    return _match(query, near) | _conversation(near) | _speaker(near) | _dates(query, near)


def holds(terms: list[Term], rows: Rows) -> NDArray[np.bool_]:
    """For each term, whether each of the rows has it."""
    found = np.zeros((len(terms), *rows.shape), bool)
    for number, term in enumerate(terms):
        if len(term.rows):
            found[number] = term.rows.take(term.rows.searchsorted(rows), mode="clip") == rows
    return found


class _Surroundings:
    """The candidates with the two turns on each side. Arrays have a row for each of those five places."""

    def __init__(self, scan: Scan, rows: Rows) -> None:
        self.scan, self.index, self.rows = scan, scan.index, rows
        before, after = self._step(scan.index.earlier, rows), self._step(scan.index.later, rows)
        places = [self._step(scan.index.earlier, before), before, rows, after, self._step(scan.index.later, after)]
        around = np.array(places)
        self.there = around >= 0
        self.keyword = scan.keyword[around] * self.there / max(scan.best_keyword, _WEAK_KEYWORD)
        self.meaning = scan.meanings.of(around) * self.there
        self.terms = holds(scan.terms, around) & self.there
        self.rarity = np.array([term.weight for term in scan.terms], np.float32)
        self._traits = scan.index["traits"][around] * self.there
        speaker, role = scan.index["speaker"][around], scan.index["role"][around]
        self.same_voice = (speaker == speaker[_SELF]) & (role == role[_SELF])
        self.is_memory = scan.index.is_memory(rows)
        self.is_user = self.is_memory | (role[_SELF] == ROLES.index("user"))
        self.mentions = holds(scan.names, rows).any(axis=0)
        about_them = self.is_memory & (self.mentions | (speaker[_SELF] == 0) & self.has(Trait.FIRST_PERSON))
        self.named = scan.named[speaker[_SELF]] | (about_them & scan.named.any())
        self.speaks = self.named if scan.named.any() else self.is_user
        self.direct = self.meaning[_SELF] + 4 * self.keyword[_SELF]

    def has(self, trait: Trait, place: int = _SELF) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = (self._traits[place] & trait.value) > 0
        return found

    def _step(self, links: NDArray[np.int32], start: Rows) -> Rows:
        """The next allowed row along the links, or -1."""
        reached = links[start]
        return np.where((start >= 0) & (reached >= 0) & self.scan.allowed[reached], reached, -1)


def _match(query: Query, near: _Surroundings) -> Signals:
    """Some compare candidates with each other, which says little when there are few."""
    vectors = near.scan.meanings.vectors(near.rows)
    centre = vectors.mean(axis=0)
    centred = vectors - centre
    centred /= np.sqrt(np.einsum("ij,ij->i", centred, centred))[:, None] + 1e-9
    best = np.lexsort([near.index["owner"][near.rows], -(near.direct + 2 * near.speaks).round(3)])[:5]
    like_best = product(centred, centred[best].T)
    like_best[best, np.arange(len(best))] = 0
    trust = min(1.0, len(near.rows) / 100) ** 2 * ~near.is_memory * near.index["embedded"][near.rows]
    signals = {
        "keyword.bm25": near.keyword[_SELF],
        "keyword.window": near.rarity @ near.terms.any(axis=1),
        "keyword.lead_up": near.rarity @ near.terms[:, :_AFTER].any(axis=1),
        "keyword.introduces": near.rarity @ (near.terms[:, _SELF] & ~near.terms[:, :_SELF].any(axis=1)),
        "keyword.amount": near.has(Trait.NUMBER) & query.asks_amount,
        "meaning.cosine": near.meaning[_SELF],
        "meaning.closeness": query.space.closeness(query.vector, vectors) * near.index["embedded"][near.rows],
        "meaning.typical": trust * (vectors @ centre - centre @ centre) / query.space.spread,
        "meaning.like_best": trust * like_best.mean(axis=1),
        "newer.restates": (restates := _restates(query, near, vectors, best[:3])),
    }
    if query.intents is not None:
        tags = sentence_model.chances(near.index["tags"][near.rows])
        signals["meaning.bearing"] = sentence_model.bearing(query.vector, vectors)
        signals |= {f"content.{tag}": tags[tag] for tag in ("fact", "core", "rule", "open")}
        signals["newer.changes"] = restates * tags["change"]
    return signals


def _restates(query: Query, near: _Surroundings, vectors: Floats, best: Rows) -> Floats:
    """How closely each returns to a best match that the same person said earlier, unless the past is asked for."""
    at, owner, speaker = (near.index[name][near.rows] for name in ("at", "owner", "speaker"))
    voice = speaker * 2 + near.is_user
    centred = unit(vectors - query.space.document_centre) * near.index["embedded"][near.rows, None]
    said_next = (at[:, None] == at[best]) & (owner[:, None] > owner[best]) & ~near.is_memory[best]
    follows = (at[:, None] > at[best]) | said_next
    follows &= (voice[:, None] == voice[best]) & (near.speaks & ~near.is_memory)[:, None]
    leads = np.exp(near.direct[best] - near.direct[best].max(initial=-np.inf))
    alike = np.maximum(product(centred, centred[best].T) - _UNALIKE, 0) * follows * leads
    past = 0 if query.intents is None else sigmoid(query.intents)[sentence_model.INTENTS.index("past")]
    restates: Floats = alike.max(axis=1) * (1 - past) * (not query.periods)
    return restates


def _conversation(near: _Surroundings) -> Signals:
    """A memory is a conversation of its own, so its own match stands for its surroundings'."""
    keyword, meaning, asked = near.keyword, near.meaning, near.has(Trait.ASKS, _BEFORE)
    threads = near.index["thread"][near.rows]
    best = np.zeros(threads.max() + 1)
    np.maximum.at(best, threads, near.direct)
    return {
        "conversation.question_keyword": keyword[_BEFORE] * asked,
        "conversation.question_meaning": meaning[_BEFORE] * asked,
        "conversation.reply_meaning": meaning[_AFTER] * ~near.same_voice[_AFTER],
        "conversation.burst_before": meaning[_BEFORE] * near.same_voice[_BEFORE],
        "conversation.points_back": meaning[:_SELF].max(axis=0) * near.has(Trait.POINTS_BACK),
        "conversation.nearby_meaning": meaning.max(axis=0),
        "conversation.nearby_keyword": keyword.max(axis=0),
        "conversation.thread": np.where(near.is_memory, np.maximum(near.direct, 0), best[threads]),
        "conversation.opening": ~near.there[0],
        "conversation.later_chunk": near.index["start"][near.rows] > 0,
    }


def _speaker(near: _Surroundings) -> Signals:
    """When the query names no speaker, the user is meant."""
    return {
        "speaker.meant": near.speaks,
        "speaker.named": near.named,
        "speaker.user": near.is_user,
        "speaker.first_person": near.speaks & (near.has(Trait.FIRST_PERSON) | near.is_memory),
        "speaker.instructs": near.is_user & near.has(Trait.INSTRUCTS),
        "speaker.addressed": near.mentions & ~near.is_memory,
    }


def _dates(query: Query, near: _Surroundings) -> Signals:
    """People tell of a thing after it happens, so days before the period count as farther off."""
    at, start, end = (near.index[name][near.rows] for name in ("at", "about_from", "about_until"))
    said = about = np.zeros(len(at))
    for period in query.periods:
        first, last = ticks(period.start), ticks(period.end)
        days_off = (3.0 * np.maximum(first - at, 0) + np.maximum(at - last, 0)) / DAY
        overlaps = (start < last) & (end > first) & (end - start <= 8 * (last - first))
        said = np.maximum(said, np.maximum(1 / (1 + days_off / 4), overlaps))
        about = np.maximum(about, overlaps)
    return {
        "date.near": said,
        "date.about": about,
        "date.when": near.has(Trait.TIME) & query.asks_when,
        "date.when_dated": (end > start) & query.asks_when,
    }
