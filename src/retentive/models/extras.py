"""Optional packages."""

import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

from retentive.errors import ModelError

if TYPE_CHECKING:
    from openai import OpenAI


def require(extra: str) -> None:
    """Fail early, naming the extra, if the package of the same name is missing."""
    if find_spec(extra) is None:
        raise ModelError(f"This needs the extra {extra!r}. Install it with: pip install 'retentive[{extra}]'")


def openai_client(base_url: str | None, api_key: str | None, *, timeout: float, retries: int = 2) -> "OpenAI":
    """The SDK's client. A server of one's own often has no key, though the SDK insists on one."""
    from openai import OpenAI

    base_url = base_url or os.environ.get("OPENAI_BASE_URL")
    api_key = api_key or os.environ.get("OPENAI_API_KEY")
    if not api_key and not base_url:
        raise ModelError("No endpoint is configured. Set OPENAI_API_KEY, or OPENAI_BASE_URL for your own server.")
    return OpenAI(base_url=base_url, api_key=api_key or "unused", timeout=timeout, max_retries=retries)
