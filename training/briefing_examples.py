"""What each of the briefing's networks learns from: the product's own signals, with a life's labels."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

import numpy as np

from retentive.briefing import candidates, context, intents, reading, scoring, signals
from retentive.briefing.lines import Lines
from retentive.briefing.links import Links, Pairs
from retentive.briefing.model import Model, Signals
from retentive.models.encoder import sigmoid
from retentive.models.local_curator import is_english
from training import examples, fitting
from training.lives import Life, Quote, Task
from training.scenes import Scene, Stage

WIDTH = context.width_for(1000)
_OF_SOME_USE = 0.15  # the target for an echo, a value that has since changed, or any fact in an overview


@dataclass
class Examples:
    names: list[str]
    inputs: np.ndarray
    targets: np.ndarray
    weights: np.ndarray

    @classmethod
    def of(cls, found: Signals, targets: np.ndarray, weights: np.ndarray | float = 1, kept: np.ndarray | float = 1):
        """Those with no target are kept by chance, and weighted to make up for it."""
        chances = np.where(targets > 0, 1, np.minimum(kept, 1))
        chosen = np.random.default_rng(random.getrandbits(32)).random(len(targets)) < chances
        inputs = np.array(list(found.values()), np.float32).T
        return cls(list(found), inputs[chosen], targets[chosen], (weights / chances)[chosen])


class Labels:
    """Marks the lines that overlap a life's quotes."""

    def __init__(self, stage: Stage, scene: Scene, lines: Lines) -> None:
        self._count, self._by_turn = len(lines), defaultdict(list)
        for at, line in enumerate(lines.all):
            if place := stage.place(line, scene):
                self._by_turn[place.turn].append((at, place))

    def __call__(self, quotes: Iterable[Quote]) -> np.ndarray:
        marked = np.zeros(self._count, bool)
        marked[[at for quote in quotes for at, place in self._by_turn[quote.turn] if place.overlaps(quote)]] = True
        return marked


def of_intents() -> Examples:
    with fitting.store("other") as db:
        space, asked = db._backend.engine.spaces.current(), examples.intents(validation=False)
        english = [(intent, text) for intent, text in asked if is_english(text)]
        found = [intents.signals(space, space.query(text).vector) for _, text in english]
    targets = np.array([name in intent.split("+") for intent, _ in english for name in intents.EXAMPLES], float)
    joined = {name: np.concatenate([one[name] for one in found]) for name in found[0]}
    return Examples.of(joined, targets, np.where(targets, 0.5, 1))


def of_links(stage: Stage) -> Iterator[tuple[str, Examples]]:
    """Pairs that a fact leads count most, since a link matters when its first line is wanted."""
    life = stage.life
    for scene in (stage.whole(), stage.whole(buried=True, curated=False), *(stage.some(set()) for _ in range(10))):
        with stage.search("?", scene) as search:
            if not (found := reading.read(search, [np.flatnonzero(search.scans[0].allowed)])):
                continue
            lines = Lines(search, found)
            at, own = Labels(stage, scene, lines), signals.of_lines(lines)
            is_fact = at(fact.quote for fact in life.facts)
            promise = is_fact + own["content.fact"] + own["memory.drawn"] + own["speaker.user"]
            pairs = Pairs.around(lines, own, scoring.leaders(promise, 2 * is_fact.sum() + 2))
        ends, explains = np.zeros((2, len(pairs.first)))
        for fact in life.facts:
            ends += at([fact.quote, *fact.echoes])[pairs.first] & at(life.endings(fact))[pairs.second]
            explains += at([fact.quote])[pairs.first] & at([fact.quote, *fact.context])[pairs.second]
        weights = np.where(is_fact[pairs.first], 1, 0.2)
        yield "ends", Examples.of(pairs.signals, np.minimum(ends, 1), weights * pairs.signals["is_later"], 0.5)
        yield (
            "explains",
            Examples.of(pairs.signals, np.minimum(explains, 1), weights * pairs.signals["same_thread"], 0.5),
        )


def of_standing(stage: Stage, model: Model) -> Iterator[tuple[str, Examples]]:
    life = stage.life
    wholes = [stage.whole(buried=buried, curated=curated) for buried in (False, True) for curated in (False, True)]
    for scene in (*wholes, *(stage.some(set()) for _ in range(30))):
        with stage.search("?", scene) as search:
            if not (found := reading.read(search, [candidates.for_standing(search.scans[0], WIDTH)])):
                continue
            lines = Lines(search, found)
            own = signals.of_lines(lines)
            links = Links(lines, Pairs.around(lines, own, scoring.standing_leaders(own, WIDTH)), model)
        core = [f for f in life.facts if f.is_core and not any(end.turn in scene.turns for end in life.endings(f))]
        targets = Labels(stage, scene, lines)(fact.quote for fact in core)
        yield "stands", Examples.of(own | scoring.standing_signals(lines, links), targets.astype(float))


def of_tasks(stage: Stage, model: Model, share: float) -> Iterator[tuple[str, Examples]]:
    """For the first pass or, once the model has that, for the second."""
    for task, scene in _scenes(stage, share):
        with stage.search(task.ask, scene) as search:
            wants = intents.of(search.query, model)
            if not (found := context.gather(search, wants, WIDTH)[1]):
                continue
            lines = Lines(search, found)
            own = signals.of_lines(lines) | signals.of_match(lines, wants)
            targets = _targets(stage.life, task, Labels(stage, scene, lines))
            if "matches" not in model:
                yield "matches", Examples.of(own, targets, kept=0.04 + 4 / np.exp(own["search.rank"]))
                continue
            matches = sigmoid(model["matches"](own))
            links = Links(lines, Pairs.around(lines, own, scoring.leaders(matches, WIDTH)), model)
            around = scoring.context_signals(lines, links, matches)
        yield "bears", Examples.of(own | around, targets, kept=0.02 + 25 * matches + 5 / len(lines))


def _targets(life: Life, task: Task, at: Labels) -> np.ndarray:
    needed = at(quote for need in task.needs for quote in need)
    if not task.facts:
        return needed.astype(float)
    wanted, explaining = at(fact.quote for fact in task.facts), at(q for fact in task.facts for q in fact.context)
    other = at([*(q for fact in task.facts for q in fact.echoes), *(fact.quote for fact in life.former(task))])
    current = [fact for fact in life.facts if task.type == "overview" and not fact.ended_by]
    main, other = at(fact.quote for fact in current if fact.is_core), other | at(fact.quote for fact in current)
    return np.max([wanted, explaining * (0.5 + 0.5 * needed), 0.5 * main, _OF_SOME_USE * (other | needed)], axis=0)


def _scenes(stage: Stage, share: float) -> Iterator[tuple[Task, Scene]]:
    """A life's own tasks are more varied than its facts' asks, so they are shown more often."""
    life = stage.life
    opened = [fact for task in life.tasks if task.type == "open" for fact in task.facts]
    for task in [*life.tasks, Task(context.NO_TASK, "open", opened, [], {}), *_dated(life)]:
        turns = {quote.turn for fact in task.facts for quote in (fact.quote, *fact.context)}
        turns = turns or {quote.turn for need in task.needs for quote in need[:1]}
        often = share * (0.5 if task.type == "fact" else 1)
        if random.random() < often:
            yield task, stage.whole(curated=random.random() < 0.8)
        if random.random() < often / 2:
            yield task, stage.whole(buried=True, curated=random.random() < 0.5)
        if random.random() < share * 0.8:
            scene = stage.some(turns)
            yield task, replace(scene, now=life.now) if task.type in ("aside", "dated") else scene
    unrelated = [text for intent, text in examples.intents(validation=False) if intent == "unrelated"]
    for ask in random.sample(unrelated, round(20 * share)):
        yield Task(ask, "unrelated", [], [], {}), stage.some(set())
    for task, scene in (*_recent(stage), *_for_today(stage)):
        if random.random() < share:
            yield task, scene


def _dated(life: Life) -> Iterator[Task]:
    """A fact's ask, with the month that it was said in."""
    for fact in random.sample([fact for fact in life.facts if not fact.ended_by], 4):
        form = random.choice(["{} I mentioned it in {:%B %Y}", "Back in {1:%B}: {0}"])
        yield Task(form.format(fact.labels["ask"], life.turns[fact.quote.turn].at), "dated", [fact], [], {})


def _for_today(stage: Stage) -> Iterator[tuple[Task, Scene]]:
    """A request may name today without asking what was said today."""
    for task in random.sample([task for task in stage.life.tasks if task.type == "implicit" and task.facts], 4):
        scene = stage.some({fact.quote.turn for fact in task.facts})
        ask = f"{task.ask.rstrip('.?')} {random.choice(['for tonight', 'today', 'for this week', 'this evening'])}"
        yield replace(task, ask=ask), replace(scene, now=stage.life.turns[max(scene.turns)].at + timedelta(minutes=1))


def _recent(stage: Stage) -> Iterator[tuple[Task, Scene]]:
    """What was said on one day, asked for by the day alone."""
    turns = stage.life.turns
    for turn in random.sample(turns, 3):
        day, days = random.choice([("yesterday", 1), (f"on {turn.at:%d %B}", 20), (f"last {turn.at:%A}", 4)])
        ask = random.choice(["What did we talk about {}?", "what did i tell you {}", "What was I doing {}?"]).format(
            day
        )
        said = [(at, one) for at, one in enumerate(turns) if one.at.date() == turn.at.date() and one.role == "user"]
        now = turn.at + timedelta(days)
        needs = [[Quote(at, 0, len(one.text))] for at, one in said]
        yield Task(ask, "aside", [], needs, {}), replace(stage.whole(), now=now, until=now)
