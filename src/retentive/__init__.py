"""Long-term memory for AI agents."""

from retentive.aio import AsyncRetentive, AsyncScope
from retentive.client import Retentive
from retentive.errors import (
    ConflictError,
    InputError,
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
from retentive.records import Context, Hit, Kind, Labels, Memory, Message, Origin, Outcome, Status
from retentive.scope import Scope

__all__ = [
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
    "ModelError",
    "NotFoundError",
    "OpenAIEmbedder",
    "Origin",
    "Outcome",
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
