"""The application's rules for what may be kept, and for how long."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, get_args

from retentive import checks
from retentive.errors import InputError
from retentive.records import Kind, Memory

Action = Literal["keep", "review", "drop"]


@dataclass(frozen=True, kw_only=True)
class Policy:
    """Every memory passes these rules, whichever curator or call proposed it."""

    sensitive: Action = "review"
    identifiers: Action | None = None  # passport, tax and account numbers; None follows `sensitive`
    inferred: Action = "review"
    min_confidence: float = 0.5
    check: Callable[[Memory], Action | bool | None] | None = None
    retention: Mapping[str, timedelta] = field(default_factory=dict)
    keep_messages: bool | timedelta = True
    max_memories: int | None = None
    trusted_tools: Collection[str] = ()
    search_tools: bool = False

    def __post_init__(self) -> None:
        checks.choice("sensitive", self.sensitive, get_args(Action))
        checks.choice("inferred", self.inferred, get_args(Action))
        if self.identifiers is not None:
            checks.choice("identifiers", self.identifiers, get_args(Action))
        if self.check is not None and not callable(self.check):
            raise InputError("check must be a function that takes a Memory and returns 'keep', 'review' or 'drop'.")
        if not isinstance(self.retention, Mapping):
            raise InputError("retention maps kinds to periods, such as {'event': timedelta(days=90)}.")
        checks.flag("search_tools", self.search_tools)
        checks.fraction("min_confidence", self.min_confidence)
        for kind in self.retention:
            checks.member("retention", kind, Kind)
        periods = [
            *self.retention.values(),
            *([] if isinstance(self.keep_messages, bool) else [self.keep_messages]),
        ]
        if not all(isinstance(period, timedelta) and period > timedelta(0) for period in periods):
            raise InputError("retention and keep_messages take positive periods, such as timedelta(days=90).")
        if self.max_memories is not None:
            checks.count("max_memories", self.max_memories, least=1)
        object.__setattr__(self, "trusted_tools", checks.names("trusted_tools", self.trusted_tools))


def messages_cutoff(policy: Policy, now: datetime) -> datetime | None:
    """Messages said before this time are past their retention."""
    if isinstance(policy.keep_messages, bool) or policy.keep_messages.days >= now.toordinal() - 1:
        return None
    return now - policy.keep_messages
