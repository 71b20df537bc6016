"""The clients of LLM and embedding endpoints."""

import os
from typing import TYPE_CHECKING

from retentive.errors import ModelError

if TYPE_CHECKING:
    from anthropic import Anthropic
    from openai import OpenAI


def openai_client(base_url: str | None, api_key: str | None, *, timeout: float, retries: int = 2) -> "OpenAI":
    from openai import OpenAI

    base_url, api_key = _endpoint("OPENAI", base_url, api_key)
    return OpenAI(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=retries)


def anthropic_client(base_url: str | None, api_key: str | None, *, timeout: float, retries: int = 2) -> "Anthropic":
    from anthropic import Anthropic

    base_url, api_key = _endpoint("ANTHROPIC", base_url, api_key)
    return Anthropic(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=retries)


def _endpoint(prefix: str, base_url: str | None, api_key: str | None) -> tuple[str | None, str]:
    """The URL and the key. A server of one's own often has no key, though the SDKs insist on one."""
    base_url = base_url or os.environ.get(f"{prefix}_BASE_URL") or None
    api_key = (api_key or os.environ.get(f"{prefix}_API_KEY", "")).strip()
    if not api_key and not base_url:
        raise ModelError(f"No endpoint is configured. Set {prefix}_API_KEY, or {prefix}_BASE_URL for your own server.")
    if base_url and not base_url.lower().startswith(("http://", "https://")):
        raise ModelError(f"The endpoint's URL must start with http:// or https://. Fix base_url or {prefix}_BASE_URL.")
    if not (api_key.isascii() and api_key.isprintable()):
        raise ModelError(f"The API key holds a character that cannot be sent. Copy it to {prefix}_API_KEY again.")
    return base_url, api_key or "unused"
