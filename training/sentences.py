"""Trains the sentence model's adapter on a CPU: python -m training.sentences [--epochs N]

It saves its state every few minutes, and the same command resumes. Run training.heads afterwards.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, normalize, softplus

from retentive.models.cache import fetch
from retentive.models.sentence_model import ADAPTER, BASE_MODEL, DIMENSIONS, INTENTS, TAGS
from training.lives import lives
from training.network import SentenceNetwork
from training.sentence_examples import Batch, Labelled, Labels, Sentence, add_tidy

CHECKPOINT = Path(".cache/sentences.pt")
EPOCHS, LEARNING_RATE = 5, 3e-3
KEPT = 0.8  # of what the adapter learns. A little less does as well on new lives, and forgets less of the base
SHARPNESS = 20.0  # turns a cosine into log-odds
NOTHING = 0.3  # the cosine that a sentence must beat, so that a low one means unrelated in any scope
PROJECTIONS = ("statement", "query")
SPREAD = 0.4  # of the numbers that the heads are given
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # in which it multiplies matrices faster
TAG_WEIGHTS = torch.tensor([3.0, 4.0, 3.0, 3.0, 3.0, 1.0, 2.0])


@cache
def tokenizer() -> Tokenizer:
    loaded = Tokenizer.from_file(str(fetch(BASE_MODEL) / "tokenizer.json"))
    loaded.no_padding()
    loaded.enable_truncation(512)
    return loaded


def encode(network: SentenceNetwork, batch: Batch) -> Tensor:
    texts = [restyle(one.text, network) for one in (*batch.sentences, *batch.queries)]
    with torch.autocast("cpu", enabled=HAS_BFLOAT16):
        return network([torch.tensor(tokens.ids) for tokens in map(tokenizer().encode, texts)]).float()


class Pass:
    """A batch's way through the heads."""

    def __init__(self, head: nn.ModuleDict, batch: Batch, encoded: Tensor) -> None:
        self.batch, self.sentences = batch, batch.sentences
        said, asked = ((encoded - head.centre) * head.scale).split([len(batch.sentences), len(batch.queries)])
        self.vectors, self.queries = normalize(head["statement"](said)), normalize(head["query"](asked))
        self.tags, self.english, self.intents = head["tags"](said), head["english"](said), head["intents"](asked)
        self._column = {sentence: column for column, sentence in enumerate(self.sentences)}

    def losses(self) -> dict[str, Tensor]:
        queries, pairs = self.batch.queries, self.batch.pairs
        asked = [number for number, query in enumerate(queries) for _ in query.wanted or [[]] * query.searches]
        wanted = self.mask([group for query in queries for group in query.wanted or [[]] * query.searches])
        excused = self.mask([[*chain(queries[number].excused, *queries[number].wanted)] for number in asked])
        shares = torch.tensor([max(1, len(queries[number].wanted)) ** -0.5 for number in asked])
        anchors, partners = self.mask([[anchor] for anchor, _ in pairs]), self.mask([others for _, others in pairs])
        alike, labels = SHARPNESS * anchors.float() @ self.vectors @ self.vectors.T, [s.labels for s in self.sentences]
        return {
            "sentences": ranking_loss(self.scores()[asked], wanted, excused) @ shares / shares.sum(),
            "pairs": 0.4 * ranking_loss(alike, partners, anchors).mean(),
            "tags": label_losses(self.tags, labels, TAGS) @ TAG_WEIGHTS / 3,
            "intents": label_losses(self.intents, [query.intents for query in queries], INTENTS).sum(),
            "english": 0.3 * label_losses(self.english, labels, ["english"]).sum(),
        }

    def scores(self) -> Tensor:
        """Being a fact at all is left to the tag, so that the vectors need only say what a sentence is about."""
        return SHARPNESS * self.queries @ self.vectors.T - 0.5 * softplus(-self.tags[:, TAGS.index("fact")].detach())

    def mask(self, groups: Sequence[list[Sentence]]) -> Tensor:
        marked = torch.zeros(len(groups), len(self.sentences), dtype=torch.bool)
        for row, group in enumerate(groups):
            marked[row, [self._column[one] for one in group if one in self._column]] = True
        return marked


def ranking_loss(scores: Tensor, wanted: Tensor, excused: Tensor) -> Tensor:
    """Cross-entropy for each row, with one more choice, "nothing", which is right where nothing is wanted."""
    scores = torch.cat([scores, torch.full((len(scores), 1), SHARPNESS * NOTHING)], 1)
    right = torch.cat([wanted, ~wanted.any(1, keepdim=True)], 1)
    ignored = torch.cat([excused & ~wanted, torch.zeros(len(scores), 1, dtype=torch.bool)], 1)
    return scores.masked_fill(ignored, -1e4).logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)


def label_losses(logits: Tensor, labels: list[Labels], names: Sequence[str]) -> Tensor:
    targets = torch.tensor([[float(known.get(name, -1)) for name in names] for known in labels])
    losses = binary_cross_entropy_with_logits(logits, targets.clamp(min=0), reduction="none") * (targets >= 0)
    return losses.sum(0) / (targets >= 0).sum(0).clamp(min=1)


def restyle(text: str, network: nn.Module) -> str:
    """Case and a final mark say nothing about what a text means."""
    roll = random.random() if network.training else 1
    return text.lower().rstrip("?.") if roll < 0.15 else text[:1].upper() + text[1:] if roll < 0.3 else text


def initialize(network: SentenceNetwork, batches: list[Batch]) -> None:
    """Fit the heads to the base as it is, so that their first errors don't undo what it already knows."""
    with torch.no_grad():
        encoded, head = [encode(network.eval(), batch) for batch in batches], network.head
        head.centre.copy_((vectors := torch.cat(encoded)).mean(0))
        head.scale.copy_(SPREAD / vectors.std(0))
        axes = torch.linalg.svd((vectors - head.centre) * head.scale, full_matrices=False).Vh[:DIMENSIONS]
        for name, layer in head.items():
            layer.weight.copy_(axes if name in PROJECTIONS else 0)
            layer.bias.fill_(-2 if name in ("tags", "intents") else 0)
    optimizer = optimizer_for(network)
    for batch, known in 3 * list(zip(batches, encoded, strict=True)):
        sum(Pass(head, batch, known).losses().values()).backward()
        optimizer.step()
        optimizer.zero_grad()


def optimizer_for(network: SentenceNetwork) -> torch.optim.Optimizer:
    rates = [(network.up, LEARNING_RATE), (network.down, LEARNING_RATE)]
    rates += [(layer, 2e-4 if name in PROJECTIONS else 3e-3) for name, layer in network.head.items()]
    groups = [{"params": part.parameters(), "lr": rate} for part, rate in rates]
    return torch.optim.AdamW(groups, weight_decay=0.02, fused=True)


@torch.no_grad()
def report(network: SentenceNetwork, held_out: list[Labelled]) -> str:
    """On whole lives: how often a wanted sentence is among the first ten, and each tag's average precision."""
    found, tagged = defaultdict(list), defaultdict(list)
    for one in held_out:
        batch = Batch(one.sentences, [one.query(task) for task in one.life.tasks])
        passed = Pass(network.head, batch, encode(network.eval(), batch))
        for query, top in zip(batch.queries, passed.scores().topk(10).indices, strict=True):
            language = "English" if one.life.language == "en" else "other"
            found[language] += [bool(group[top].any()) for group in passed.mask(query.wanted)]
        for sentence, logits in zip(passed.sentences, passed.tags.tolist(), strict=True):
            for name, logit in zip(TAGS, logits, strict=True):
                tagged[name] += [(-logit, sentence.labels[name])] if name in sentence.labels else []
    for name, pairs in tagged.items():
        labels = np.array([label for _, label in sorted(pairs)])
        found[name] = (labels.cumsum() / np.arange(1, len(labels) + 1))[labels]
    return ", ".join(f"{name} {np.mean(values):.3f}" for name, values in found.items())


def train(network: SentenceNetwork, batches: list[Batch], held_out: list[Labelled]) -> None:
    optimizer = optimizer_for(network)
    rate = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 30, 1 - step / len(batches)))
    parts, started, sums = (network, optimizer, rate), time.monotonic(), defaultdict(float)
    for part, state in zip(parts, torch.load(CHECKPOINT) if CHECKPOINT.exists() else (), strict=False):
        part.load_state_dict(state)
    for step, batch in enumerate(batches[rate.last_epoch :], rate.last_epoch + 1):
        losses = Pass(network.head, batch, encode(network.train(), batch)).losses()
        torch.stack(list(losses.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        optimizer.zero_grad()
        rate.step()
        for name, loss in losses.items():
            sums[name] += loss.item() / 50
        if step % 50 == 0:
            torch.save([part.state_dict() for part in parts], CHECKPOINT)
            means = ", ".join(f"{name} {sums.pop(name):.2f}" for name in losses)
            print(f"{step} of {len(batches)}, {time.monotonic() - started:.0f} s: {means}", flush=True)
    print(report(network, held_out), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    epochs = parser.parse_args().epochs
    random.seed(1)
    torch.manual_seed(1)
    CHECKPOINT.parent.mkdir(exist_ok=True)
    training, held_out = ([Labelled(life) for life in lives() if life.is_held_out == side] for side in (False, True))
    batches = []
    for number in range(epochs):
        epoch = [add_tidy(batch) for one in training for batch in one.batches(number)]
        batches += random.sample(epoch, len(epoch))
    network = SentenceNetwork()
    initialize(network, batches[:60])
    train(network, batches, held_out)
    for up in network.up:
        up.data *= KEPT
    network.save(ADAPTER)
    CHECKPOINT.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
