"""Our matcher and hassil's own reading of the templates agree."""

import re
from pathlib import Path

import hassil
import pytest
import yaml

import oracle
from oracle.common.grammar import Match
from oracle.common.grammar.matching import Chain, Choice, Words
from oracle.common.grammar.matching import Path as Reading
from oracle.common.grammar.templates import read
from oracle.common.text.line import Line
from oracle.skills.conversation import grammar

SENTENCES = [
    data
    for file in sorted(Path(oracle.__file__).parent.rglob("*.yaml"))
    if "rules" in (data := yaml.load(file.read_text(), yaml.BaseLoader)) or "groups" in data
]


def templates():
    for data in SENTENCES:
        for body in data.get("rules", {}).values():
            yield from body if isinstance(body, list) else [body]
        for entries in data.get("lists", {}).values():
            yield from entries.values()
        for group in data.get("groups", []):
            yield from group["sentences"]


def as_written(token):
    return Words((token,))


def by_hassil(expression):
    match expression:
        case hassil.TextChunk(text=text):
            return Words(tuple(text.split()))
        case hassil.RuleReference():
            return as_written(f"<{expression.rule_name}>")
        case hassil.ListReference(list_name=kind, slot_name=slot):
            return as_written(f"{{{kind}}}" if kind == slot else f"{{{kind}:{slot}}}")
        case hassil.Alternative(items=items):
            return Choice([by_hassil(item) for item in items])
        case hassil.Sequence(items=items):
            nodes = [node for node in map(by_hassil, items) if shape(node) != ()]
            return nodes[0] if len(nodes) == 1 else Chain(nodes)


def shape(node):
    return node.keys if isinstance(node, Words) else (type(node), *map(shape, node.nodes))


def test_every_template_is_read_as_hassil_reads_it():
    for text in templates():
        theirs = by_hassil(hassil.parse_sentence(text).expression)
        assert shape(read(text, as_written)) == shape(theirs), text


@pytest.mark.parametrize("text", ["(a|b", "a]", "[a)", "<rule", "{slot", "(a;b)", r"a \(b"])
def test_a_malformed_template_is_refused(text):
    with pytest.raises(ValueError, match="in the template"):
        read(text, as_written)


def test_no_template_varies_part_of_a_word():
    glued = re.compile(r"[\w)\]>}][(\[<{]|[)\]>}]\w")
    assert [text for text in templates() if glued.search(text)] == []


@pytest.mark.parametrize("name", ["thanks", "request", "wish", "enough", "agree", "incognito"])
def test_every_sentence_that_hassil_generates_is_matched(name):
    body = next(r[name] for f in SENTENCES if name in (r := f.get("rules", {})))
    sentences = [
        sentence
        for text in (body if isinstance(body, list) else [body])
        for sentence in hassil.sample_expression(hassil.parse_sentence(text).expression)
    ]
    assert len(sentences) > 5
    assert [each for each in sentences if not grammar.whole(name, Line(each))] == []


def test_the_value_of_free_text_or_of_a_rules_span_is_its_words():
    line = Line("Please feed Noor's cat")
    path = grammar.template("{lead:opening} feed {text:whom}").advance(line, {0: Reading()})
    match = Match(line, path[len(line)].captures)
    assert (match.value("opening"), match.values("whom")) == ("Please", ["Noor's cat"])
