"""A document's text as short passages, each under its headings."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from oracle.common.text.sentences import sentence_ends
from oracle.common.text.words import tidy

if TYPE_CHECKING:
    from markdown_it.token import Token

_PASSAGE_CHARS = 800
_SENTENCE_CHARS = 500
_HEADING_CHARS = 200
_SHORT_LINE = 55  # a line shorter than this was ended on purpose, not wrapped
_BULLET = re.compile(r"^(?:[-*•–]|\d{1,2}[.)])\s+(?:\[[ xX]\]\s+)?|^\[[ xX]\]\s+")
_LABELLED = re.compile(r"[^\W\d][\w '’/-]{0,30}(?::| =| -) \S")
_FRONT_MATTER = re.compile(r"\A---\n.{0,5000}?\n---\n", re.DOTALL)


class Passage(NamedTuple):
    headings: list[str]  # outermost first
    sentences: list[str]


def from_text(text: str) -> Iterator[Passage]:
    """A short line that opens a paragraph and states nothing is taken as a heading."""
    title: list[str] = []
    section: list[str] = []
    for number, paragraph in enumerate(re.split(r"\n\s*\n", text.strip())):
        statements, lead = _statements(paragraph.splitlines()), []
        if statements and _is_heading(statements[0], paragraph):
            lead = [statements.pop(0).strip("#: ")]
        if lead and number == 0:
            title, lead = lead, []
        elif lead:
            section, lead = ([], lead) if statements else (lead, [])
        yield from _passages([*title, *section, *lead], statements)


def from_markdown(text: str) -> Iterator[Passage]:
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark").enable("table").parse(_FRONT_MATTER.sub("", text))
    headings: dict[str, str] = {}
    block: list[str] = []
    lead: list[str] = []  # the line that introduces a list
    columns: list[str] = []
    cells: list[str] = []
    for before, token in zip(tokens[:1] + tokens, tokens, strict=False):
        if token.type == "inline":
            content = _plain(token)
            if before.type == "heading_open":
                headings = {tag: name for tag, name in headings.items() if tag < before.tag}
                headings[before.tag], lead = tidy(content), []
            elif before.type in ("th_open", "td_open"):
                cells.append(tidy(content))
            else:
                block += _statements(content.splitlines())
        elif token.type in ("fence", "code_block"):
            block += _statements(token.content.splitlines())
        elif token.type == "tr_close":
            if columns:
                pairs = zip(columns, cells, strict=False)
                block.append(", ".join(f"{c}: {v}" if c else v for c, v in pairs if v))
            columns, cells = columns or cells, []
        if token.level == 0 and token.nesting <= 0 and block:
            introduces = len(block) == 1 and block[0].endswith(":")
            if not introduces:
                yield from _passages([*headings.values(), *lead], block)
            lead, block = [block[0].rstrip(":")] if introduces else [], []
        if token.type == "table_close":
            columns = []


def _plain(inline: "Token") -> str:
    """Without its markup. A star inside a word stays, as it may be part of a password."""
    text, kept = "", []
    for child in inline.children or []:
        if child.type in ("softbreak", "hardbreak"):
            text += "\n"
        elif child.type in ("em_open", "strong_open"):
            kept.append(text[-1:].isalnum())
            text += child.markup * kept[-1]
        elif child.type in ("em_close", "strong_close"):
            text += child.markup * kept.pop()
        elif not child.content.startswith(("<!--", "<br")):
            text += child.content
    return text


def _is_heading(line: str, paragraph: str) -> bool:
    if len(line) >= _SHORT_LINE or _BULLET.match(paragraph.lstrip()):
        return False
    states = re.search(r"[.!?]$|[:=] |\d|\b(?:is|are|was|were|has|have)\b", line)
    return line.endswith(":") or (len(line.split()) <= 5 and not states)


def _statements(lines: Iterable[str]) -> list[str]:
    """Joins lines that were only wrapped, and splits at the end of each sentence."""
    joined: list[list[str]] = []
    last = ""
    for line in map(tidy, lines):
        if not any(c.isalnum() for c in line):
            continue
        deliberate = len(last) < _SHORT_LINE and not line[0].islower()
        if not joined or deliberate or _BULLET.match(line) or _LABELLED.match(line):
            joined.append([_BULLET.sub("", line)])
        else:
            joined[-1].append(line)
        last = line
    return [sentence for parts in joined for sentence in _sentences(" ".join(parts))]


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for end in (*sentence_ends(text), len(text)):
        while end - start > _SENTENCE_CHARS:
            cut = text.rfind(" ", start + 1, start + _SENTENCE_CHARS)
            cut = cut if cut > 0 else start + _SENTENCE_CHARS
            yield text[start:cut].strip()
            start = cut
        if sentence := text[start:end].strip():
            yield sentence
        start = end


def _passages(headings: list[str], sentences: list[str]) -> Iterator[Passage]:
    headings = [heading[:_HEADING_CHARS] for heading in headings]
    group: list[str] = []
    for sentence in filter(None, sentences):
        if sum(map(len, group)) > _PASSAGE_CHARS:
            yield Passage(headings, group)
            group = []
        group.append(sentence)
    if group:
        yield Passage(headings, group)
