"""What the local curator's adapters put out. Training and inference both read it from here."""

from itertools import accumulate
from pathlib import Path

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
ADAPTERS = Path(__file__).parent / "adapters"

RELATIONS = ("coexists", "replaces", "duplicate", "conflicts")
TOKEN_LABELS: dict[str, tuple[str, ...]] = {  # one choice from each group, for each token
    "place": ("outside", "first", "inside"),
    "kind": ("fact", "preference", "event", "decision", "task", "lesson", "procedure", "private"),
    "importance": ("1", "2", "3"),
    "category": ("none", "health", "beliefs", "sexuality", "immigration", "money", "identifier"),
    "certainty": ("sure", "unsure"),
    "context": ("alone", "answer"),
}
_ends = list(accumulate(map(len, TOKEN_LABELS.values())))
TOKEN_COLUMNS = {name: slice(end - len(TOKEN_LABELS[name]), end) for name, end in zip(TOKEN_LABELS, _ends, strict=True)}
