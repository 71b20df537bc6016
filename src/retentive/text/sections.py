"""Cuts a text or Markdown document along its headings and paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from retentive import checks
from retentive.text import chunks
from retentive.text.chunks import clip

_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(\S.*)")
_UNDERLINE = re.compile(r" {0,3}(?:(===+)|---+)\s*")
_FENCE = re.compile(r"\s*(`{3,}(?=[^`]*$)|~{3,})")
_TITLE_LENGTH = 100
_LEAST_ROOM = 400
_LONGEST_CODE = checks.MEMORY_LENGTH // 2


class Section(NamedTuple):
    heading: str  # the whole path, such as "Handbook > Leave"
    text: str  # led by that path, so that it makes sense alone


class _Block(NamedTuple):
    text: str
    level: int = 0  # of a heading
    code: bool = False


def split(document: str) -> list[Section]:
    found = [
        Section(heading, "\n".join(filter(None, [heading, body])))
        for heading, blocks in _under_headings(document)
        for body in _packed(blocks, max(_LEAST_ROOM, chunks.PASSAGE_LENGTH - len(heading) - 1)) or [""]
    ]
    return [section for section in dict.fromkeys(found) if section.text]


def _under_headings(document: str) -> Iterator[tuple[str, list[_Block]]]:
    """A heading with nothing under it is kept, unless a subheading carries it on."""
    path: list[_Block] = []
    body: list[_Block] = []
    for block in [*_blocks(document), _Block("", level=1)]:
        if not block.level:
            body.append(block)
            continue
        if body or (path and block.level <= path[-1].level):
            yield " > ".join(heading.text for heading in path), body
        path, body = [*(heading for heading in path if heading.level < block.level), block], []


def _blocks(document: str) -> Iterator[_Block]:
    paragraph: list[str] = []
    lines = iter(re.split(r"\r\n?|\n", document.removeprefix("\ufeff")))
    for line in lines:
        underline = _UNDERLINE.fullmatch(line)
        if underline and len(paragraph) == 1 and len(paragraph[0]) <= _TITLE_LENGTH:
            yield _Block(paragraph.pop().strip(), level=1 if underline[1] else 2)
            continue
        fence, heading = _FENCE.match(line), _HEADING.match(line)
        if line.strip() and not (fence or heading or underline):
            paragraph.append(line)
            continue
        yield from [_Block("\n".join(paragraph))] if paragraph else []
        paragraph = []
        if fence:
            yield _Block("\n".join([line, *_until_closed(lines, fence[1])]).rstrip(), code=True)
        elif heading:
            title = re.sub(r" #+$", "", " ".join(heading[2].split()))
            yield _Block(clip(title, _TITLE_LENGTH), level=len(heading[1]))
            yield from [_Block(title)] if len(title) > _TITLE_LENGTH else []
    yield from [_Block("\n".join(paragraph))] if paragraph else []


def _until_closed(lines: Iterator[str], fence: str) -> Iterator[str]:
    for line in lines:
        yield line
        if line.strip().startswith(fence) and not line.strip().strip(fence[0]):
            return


def _packed(blocks: list[_Block], room: int) -> list[str]:
    """Whole paragraphs as far as they fit. Code stays in one piece, with the paragraph that leads up to it."""
    packed: list[str] = []
    after_prose = False
    for block in blocks:
        for start, end in chunks.passages(block.text, _LONGEST_CODE if block.code else room):
            piece = block.text[start:end]
            if packed and ((block.code and after_prose) or len(packed[-1]) + len(piece) + 2 <= room):
                packed[-1] += f"\n\n{piece}"
            else:
                packed.append(piece)
            after_prose = not block.code
    return packed
