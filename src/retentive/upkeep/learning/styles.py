"""The formats and styles that people ask an assistant to answer in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from retentive.text.chunks import Span, sentences

_EDGE = 400  # the middle of a long message is mostly pasted
_AS = r"(?:as|in|into|use|using)(?: an?| the form of an?)?(?: (?:simple|short|quick|markdown|nice))?"
_KEEP = r"(?:be|(?:keep|make) (?:it|this|that|(?:the|your) (?:answer|reply|response)))(?: (?:very|more|really))?"
_ENDS = r"(?= ?(?:$|[^\w ]|(?:please|pls|for|with|instead|again|format|form|only|and|so|this|too|thanks)\b))"
_REQUEST = r"""(?ix) \b(?:please|pls|(?:can|could|would|will)\ you|i(?:['’]d|\ would)\ like|i\ (?:want|need))\b
    | (?:^|[,;:]\ ) (?:(?:ok|okay|now|and|also|just|then|again),?\ )*
      (?:answer|be|break|compare|convert|describe|draft|explain|format|give|keep|lay|list|make|no|output|outline
        |present|put|reply|respond|return|rewrite|send|show|summari[sz]e|tell|turn|use|walk|write)\b"""
_NEGATED = r"(?i)(?:\b(?:not|no|never|without|stop|avoid|instead of|rather than)\b|n['’]?t (?:use|put|give|be))[^,;:]*$"


@dataclass(frozen=True)
class Style:
    name: str
    preference: str
    cues: tuple[str, ...]  # any request for it holds one of these
    request: str

    @property
    def topic(self) -> str:
        """Matches a text that speaks of the style at all."""
        return rf"\b(?:{'|'.join(self.cues)})"


def _format(name: str, described: str, cue: str, noun: str) -> Style:
    request = rf"(?:{_AS} {noun}|^{noun}(?=,? (?:please|pls))){_ENDS}"
    return Style(name, f"Prefers answers {described}.", (cue,), request)


def _language(name: str) -> Style:
    request = rf"(?:answer|reply|respond|explain)(?: (?:it|this|that|me|to me))? in {name}"
    return Style(name.lower(), f"Prefers answers in {name}.", (name.lower(),), request)


_STYLES = (
    _format("table", "as a table", "table", "tables?"),
    _format("bullets", "in bullet points", "bullet", "(?:bullet[- ]points?|bullets|bullet(?:ed)? list)"),
    _format("numbered", "as a numbered list", "numbered", "numbered (?:list|steps)"),
    _format("checklist", "as a checklist", "checklist", "checklist"),
    _format("prose", "in prose", "prose", "prose"),
    _format("plain text", "in plain text", "plain text", "plain text"),
    *(_format(name.lower(), f"as {name}", name.lower(), name) for name in ("JSON", "YAML", "CSV", "Markdown")),
    Style("steps", "Prefers explanations step by step.", ("step by step", "step-by-step"), "step[- ]by[- ]step"),
    Style(
        "brief",
        "Prefers short, concise answers.",
        ("brief", "short", "concise"),
        rf"{_KEEP} (?:brief|short(?:er)?|concise)|briefly|concisely|short (?:answer|version)",
    ),
    Style("detailed", "Prefers detailed answers.", ("detail",), rf"in (?:more |full )?detail|{_KEEP} detailed"),
    Style(
        "simple",
        "Prefers explanations in simple, plain language.",
        ("simple", "plain english", "plain language"),
        "in (?:simpler? (?:terms|words|language)|plain (?:english|language))",
    ),
    Style("formal", "Prefers a formal tone.", ("formal",), rf"{_KEEP} formal|formal tone"),
    Style("casual", "Prefers a casual tone.", ("casual",), rf"{_KEEP} casual|casual tone"),
    Style("metric", "Prefers metric units.", ("metric",), rf"(?:in|use) metric(?: units)?{_ENDS}"),
    Style("imperial", "Prefers imperial units.", ("imperial",), rf"(?:in|use) imperial(?: units)?{_ENDS}"),
    Style("no emoji", "Prefers answers without emoji.", ("emoji",), "(?:no|without|don['’]?t use)(?: any)? emojis?"),
    Style("code only", "Prefers just the code, without explanation.", ("the code",), f"(?:just|only) the code{_ENDS}"),
    *map(_language, ("English", "Spanish", "French", "German", "Italian", "Portuguese", "Dutch", "Japanese")),
)


def find_styles(text: str) -> Iterator[tuple[Style, Span]]:
    """Each style that the text asks for, with the words that ask."""
    lowered = text.lower()
    likely = [style for style in _STYLES if any(cue in lowered for cue in style.cues)]
    for start, end in sentences(text) if likely else ():
        sentence = text[start : min(end, start + _EDGE)]
        if (start < _EDGE or end > len(text) - _EDGE) and re.search(_REQUEST, sentence):
            for style in likely:
                match = re.search(rf"\b(?:{style.request})\b", sentence, re.IGNORECASE)
                if match and not re.search(_NEGATED, sentence[: match.start()]):
                    yield style, (start + match.start(), start + match.end())
