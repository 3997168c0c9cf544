"""Our matcher and hassil's own reading of the templates agree."""

import re

import hassil
import pytest

from oracle.language import grammar
from oracle.language.line import Line
from oracle.language.vocabulary import document


def templates():
    for file in grammar.FILES:
        data = document(file)
        for body in data.get("rules", {}).values():
            yield from body if isinstance(body, list) else [body]
        for entries in data.get("lists", {}).values():
            yield from entries.values()
        for group in data.get("groups", []):
            yield from group["sentences"]


def test_no_template_varies_part_of_a_word():
    glued = re.compile(r"[\w)\]>}][(\[<{]|[)\]>}]\w")
    assert [text for text in templates() if glued.search(text)] == []


@pytest.mark.parametrize("name", ["thanks", "request", "wish", "enough", "agree", "incognito"])
def test_every_sentence_that_hassil_generates_is_matched(name):
    body = next(r[name] for f in grammar.FILES if name in (r := document(f).get("rules", {})))
    sentences = [
        sentence
        for text in (body if isinstance(body, list) else [body])
        for sentence in hassil.sample_expression(hassil.parse_sentence(text).expression)
    ]
    assert len(sentences) > 5
    assert [each for each in sentences if not grammar.whole(name, Line(each))] == []
