"""Talks to model servers through their providers' SDKs, which themselves retry time-outs and rate limits.

Errors are stored on jobs and a server may echo what it was sent, so they never repeat the server's words.
"""

import os
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from retentive.errors import ModelError

if TYPE_CHECKING:
    from anthropic import Anthropic
    from openai import OpenAI
if TYPE_CHECKING:
    from anthropic import Anthropic
    from openai import OpenAI

Ending = Literal["complete", "cut off", "refused"]
_ENDINGS: dict[str | None, Ending] = {
    "length": "cut off",
    "max_tokens": "cut off",
    "model_context_window_exceeded": "cut off",
    "content_filter": "refused",
    "refusal": "refused",
}
_ADVICE = {
    401: "Check the API key.",
    402: "Check the account's credit.",
    403: "Check that the API key may use this model.",
    404: "Check the model's name and the base URL.",
    408: "Try again later.",
    429: "That is a rate limit or a spent quota: try again later.",
}
_OVERFLOW = re.compile(r"context[ _](?:length|size|window)|prompt is too long", re.IGNORECASE)


class TooLong(ModelError):
    """The question or its answer did not fit, so asking for less at a time may help."""


@dataclass(frozen=True)
class Reply:
    text: str
    ending: Ending
    input_tokens: int
    output_tokens: int


@dataclass(kw_only=True)
class ChatEndpoint(ABC):
    provider: ClassVar[str]  # also the name of the SDK and of the extra
    model: str
    base_url: str | None = field(repr=False)
    api_key: str | None = field(repr=False)
    timeout: float
    retries: int
    max_tokens: int

    def __str__(self) -> str:
        return f"{self.provider}:{self.model}"

    def send(self, instruction: str, material: str, schema: dict[str, Any]) -> Reply:
        sdk = import_module(self.provider)
        try:
            return self._send(instruction, material, schema)
        except sdk.APITimeoutError as error:
            raise ModelError(f"{self} did not answer within {self.timeout:g} seconds. Raise timeout.") from error
        except sdk.APIConnectionError as error:
            raise ModelError(f"{self} cannot be reached. Check the base URL and the network.") from error
        except sdk.APIStatusError as error:
            raise self._rejection(error.status_code, str(error)) from error
        except (AttributeError, LookupError, TypeError, ValueError) as error:  # the SDKs don't check a reply's shape
            raise ModelError(f"{self} sent something other than a chat reply. Check the base URL.") from error

    @abstractmethod
    def _send(self, instruction: str, material: str, schema: dict[str, Any]) -> Reply: ...

    def _rejection(self, status: int, explanation: str) -> ModelError:
        if status == 413 or (status == 400 and _OVERFLOW.search(explanation)):
            return TooLong(f"The request is too long for {self}. Give the model a larger context, or lower max_tokens.")
        otherwise = "Try again later." if status >= 500 else "Check that the model supports JSON schemas."
        return ModelError(f"{self} answered with HTTP {status}. {_ADVICE.get(status, otherwise)}")


class OpenAIChat(ChatEndpoint):
    """Chat completions, since that is the route on which compatible servers enforce a schema."""

    provider = "openai"

    @cached_property
    def _client(self) -> "OpenAI":
        return openai_client(self.base_url, self.api_key, timeout=self.timeout, retries=self.retries)

    def _send(self, instruction: str, material: str, schema: dict[str, Any]) -> Reply:
        answer = self._client.chat.completions.create(
            model=self.model,
            messages=[{"role": "system", "content": instruction}, {"role": "user", "content": material}],
            response_format={
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
            max_completion_tokens=self.max_tokens,
        )
        choice = answer.choices[0]
        return Reply(
            text="".join(choice.message.content or ""),
            ending="refused" if choice.message.refusal else _ENDINGS.get(choice.finish_reason, "complete"),
            input_tokens=_tokens(answer.usage, "prompt_tokens"),
            output_tokens=_tokens(answer.usage, "completion_tokens"),
        )


class AnthropicChat(ChatEndpoint):
    provider = "anthropic"

    @cached_property
    def _client(self) -> "Anthropic":
        return anthropic_client(self.base_url, self.api_key, timeout=self.timeout, retries=self.retries)

    def _send(self, instruction: str, material: str, schema: dict[str, Any]) -> Reply:
        answer = self._client.messages.create(
            model=self.model,
            system=instruction,
            messages=[{"role": "user", "content": material}],
            output_config={"format": {"type": "json_schema", "schema": schema}},
            max_tokens=self.max_tokens,
        )
        return Reply(
            text="".join(block.text for block in answer.content if block.type == "text"),
            ending=_ENDINGS.get(answer.stop_reason, "complete"),
            input_tokens=_tokens(
                answer.usage, "input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"
            ),
            output_tokens=_tokens(answer.usage, "output_tokens"),
        )


PROVIDERS: dict[str, type[ChatEndpoint]] = {"openai": OpenAIChat, "anthropic": AnthropicChat}


def _tokens(usage: object, *counts: str) -> int:
    """Some servers report no usage, or only part of it."""
    return sum(int(getattr(usage, count, None) or 0) for count in counts)


def openai_client(base_url: str | None, api_key: str | None, *, timeout: float, retries: int = 2) -> "OpenAI":
    from openai import OpenAI

    base_url, api_key = _url_and_key("OPENAI", base_url, api_key)
    return OpenAI(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=retries)


def anthropic_client(base_url: str | None, api_key: str | None, *, timeout: float, retries: int = 2) -> "Anthropic":
    from anthropic import Anthropic

    base_url, api_key = _url_and_key("ANTHROPIC", base_url, api_key)
    return Anthropic(base_url=base_url, api_key=api_key, timeout=timeout, max_retries=retries)


def _url_and_key(prefix: str, base_url: str | None, api_key: str | None) -> tuple[str | None, str]:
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
