"""What the local curator's two adapters put out. Training and inference both read it from here."""

from itertools import accumulate

from retentive.records import ATTRIBUTES

BASE_MODEL = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"

CATEGORIES = ("health", "beliefs", "sexuality", "immigration", "money", "identifier")

RELATIONS = ("coexists", "replaces", "duplicate", "conflicts", "completes")
TOKEN_LABELS: dict[str, tuple[str, ...]] = {  # one choice from each group, for each token
    "place": ("outside", "first", "inside"),
    "privacy": ("public", "private", "secret", "forget"),
    "kind": tuple("fact preference instruction decision event plan task lesson procedure action".split()),
    "attribute": ("none", *ATTRIBUTES),
    "subject": ("own", "other"),
    "standing": ("minor", "core"),
    "importance": ("1", "2", "3"),
    "category": ("none", *CATEGORIES),
    "certainty": ("sure", "unsure"),
    "news": ("first", "change"),
    "context": ("alone", "answer"),
}
_ends = list(accumulate(map(len, TOKEN_LABELS.values())))
TOKEN_COLUMNS = {name: slice(end - len(TOKEN_LABELS[name]), end) for name, end in zip(TOKEN_LABELS, _ends, strict=True)}
POINTER = 32  # a span's query and a token's key, of this size each, say whether the token is the span's context
POINTER_ODDS = -3.0  # that it is, before they say anything
QUERY, KEY = slice(_ends[-1], _ends[-1] + POINTER), slice(_ends[-1] + POINTER, _ends[-1] + 2 * POINTER)
