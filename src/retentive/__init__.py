"""Long-term memory for AI agents. Each name is imported at first use, so importing the package does no work."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from retentive.aio import AsyncRetentive, AsyncScope
    from retentive.client import Retentive
    from retentive.errors import (
        AccessError,
        ConflictError,
        InputError,
        MissingExtraError,
        ModelError,
        NotFoundError,
        PolicyError,
        RetentiveError,
        StoreError,
    )
    from retentive.models.curator import Proposal, Reading, Turn
    from retentive.models.embedders import LocalEmbedder, OpenAIEmbedder
    from retentive.models.llm_curator import LLMCurator
    from retentive.policy import Policy
    from retentive.records import Context, Hit, Kind, Labels, Memory, Message, Origin, Outcome, Part, Status
    from retentive.scope import Scope

__all__ = [
    "AccessError",
    "AsyncRetentive",
    "AsyncScope",
    "ConflictError",
    "Context",
    "Hit",
    "InputError",
    "Kind",
    "LLMCurator",
    "Labels",
    "LocalEmbedder",
    "Memory",
    "Message",
    "MissingExtraError",
    "ModelError",
    "NotFoundError",
    "OpenAIEmbedder",
    "Origin",
    "Outcome",
    "Part",
    "Policy",
    "PolicyError",
    "Proposal",
    "Reading",
    "Retentive",
    "RetentiveError",
    "Scope",
    "Status",
    "StoreError",
    "Turn",
]

_MODULES = ("errors", "records", "policy", "models.curator", "client", "aio", "models.embedders", "models.llm_curator")

if not TYPE_CHECKING:  # a type checker should still catch a misspelt name

    def __getattr__(name: str) -> object:
        for module in _MODULES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
