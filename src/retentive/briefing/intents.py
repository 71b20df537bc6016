"""What a task asks for besides evidence. The default embedder says so itself, and any other is shown examples."""

from functools import lru_cache

import numpy as np

from retentive.briefing.model import Model, Signals
from retentive.models.encoder import Floats, sigmoid
from retentive.models.sentence_model import INTENTS, Passage
from retentive.models.space import Space
from retentive.search.query import Query

Intents = dict[str, float]

EXAMPLES = {
    "open": [
        "What is still unfinished?",
        "what's left on my to-do list",
        "Which tasks are open, due or outstanding?",
        "What do I have coming up?",
        "me again, any update?",
        "Where did we leave off? Let's continue.",
    ],
    "overview": [
        "What do you know about me?",
        "Write a short bio introducing me",
        "Summarise this customer's account",
        "Give a newcomer an overview of our project",
    ],
    "past": ["What was it before it changed?", "Where did I use to live previously?", "what was my old, original one"],
}


def of(query: Query, model: Model) -> Intents:
    """The chance of each."""
    if query.intents is not None:
        return dict(zip(INTENTS, sigmoid(query.intents).tolist(), strict=True))
    chances = sigmoid(model["intent"](signals(query.space, query.vector)))
    return dict.fromkeys(INTENTS, 0.0) | dict(zip(EXAMPLES, chances.tolist(), strict=True))


def signals(space: Space, query: Floats) -> Signals:
    """They have a value for each intent that has examples."""
    ends = np.cumsum([len(examples) for examples in EXAMPLES.values()])
    closeness = np.split(space.closeness(query, _embedded(space)), ends[:-1])
    best = np.array([one.max() for one in closeness])
    return {"best": best, "mean": np.array([one.mean() for one in closeness]), "behind": best - best.max()}


@lru_cache(maxsize=8)
def _embedded(space: Space) -> Floats:
    embeddings = space.passages([Passage(None, text) for examples in EXAMPLES.values() for text in examples])
    return np.array([embedding.vector for embedding in embeddings])
