"""Completes the sentence model's adapter after its training: python -m training.heads

It measures typical vectors, and refits the intents, of which that training is too sure on new wordings.
"""

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.optimize import minimize

from retentive.models import sentence_model
from retentive.models.embedders import LocalEmbedder
from retentive.models.encoder import in_parallel
from retentive.models.sentence_model import ADAPTER, DIMENSIONS, INTENTS
from retentive.text.chunks import PASSAGE_LENGTH
from training import examples
from training.lives import lives

DECAY = 1e-3


def labelled(*, validation: bool) -> tuple[np.ndarray, np.ndarray]:
    asked = [*examples.intents(validation=validation)]
    tasks = [task for life in lives() if life.is_held_out == validation for task in life.tasks]
    asked += [[task.type, task.ask] for number, task in enumerate(tasks) if task.type != "fact" or number % 6 == 0]
    pooled = np.array(in_parallel(sentence_model.pooled, [text for _, text in asked]), float)
    targets = np.array([[name in intent.split("+") for name in INTENTS] for intent, _ in asked], float)
    return np.column_stack([pooled, np.ones(len(pooled))]), targets


def regression(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        odds, decayed = x @ (weights := flat.reshape(-1, len(INTENTS))), DECAY * weights
        decayed[-1] = 0
        slopes = x.T @ (1 / (1 + np.exp(-odds)) - y) / len(x) + 2 * decayed
        return (np.logaddexp(0, odds) - y * odds).sum() / len(x) + (decayed * weights).sum(), slopes.ravel()

    return minimize(loss, np.zeros(x.shape[1] * len(INTENTS)), jac=True, method="L-BFGS-B").x.reshape(-1, len(INTENTS))


def typical() -> dict[str, np.ndarray]:
    """Where the other two models put a typical text, and the base model's main axes."""
    training, e5, found = [life for life in lives() if not life.is_held_out], LocalEmbedder(), {}
    texts = {
        "statement": [(life, turn.text[:PASSAGE_LENGTH]) for life in training for turn in life.turns[::7]],
        "query": [(life, task.ask) for life in training for task in life.tasks[::7]],
    }
    spread = []
    for side, pairs in texts.items():
        english = [text for life, text in pairs[::2] if life.language == "en"]
        in_english = in_parallel(e5.embed_query, english) if side == "query" else e5.embed_documents(english)
        general = np.array(in_parallel(sentence_model.unadapted, [text for _, text in pairs]))
        found |= {f"head.english_{side}": np.mean(in_english, axis=0), f"head.general_{side}": general.mean(axis=0)}
        spread.append(general - general.mean(axis=0))
    return found | {"head.general_axes": np.linalg.svd(np.concatenate(spread), full_matrices=False).Vh[:DIMENSIONS]}


def main() -> None:
    weights, (x, y) = regression(*labelled(validation=False)), labelled(validation=True)
    for name, found, wanted in zip(INTENTS, (x @ weights > 0).T, y.T > 0, strict=True):
        print(f"{name}: {found[wanted].mean():.1%} of {wanted.sum()} are found, and {found[~wanted].mean():.1%} else")
    head = typical() | {"head.intents.weight": weights[:-1].T, "head.intents.bias": weights[-1]}
    save_file(load_file(ADAPTER) | {name: np.ascontiguousarray(one, np.float16) for name, one in head.items()}, ADAPTER)
    ADAPTER.chmod(0o644)


if __name__ == "__main__":
    main()
