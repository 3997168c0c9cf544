"""Layout, drawing and the order of pages, with no link."""

import io
import random

import numpy as np
import pytest
from rich.console import Console

from hardware import cards
from hardware.cards import AlertCard, CaptionCard, Card, ListCard, OracleReplyCard
from hardware.glasses import typeface
from hardware.glasses.deck import Deck, Slide
from hardware.glasses.drawing import draw
from hardware.glasses.layout import MOST_PAGES
from hardware.glasses.pages import paginate
from hardware.terminal import Terminal

WORDS = "a to the plumber Zoë Søren Nguyễn Дмитрий Ελένη — “quoted” it’s 5:30 WWWWWW ÅÄÖ gjpqy [b]"
OUTSIDE = np.hypot(*(np.indices((256, 256)) - 127.5)) > 127


def every_card(text, name="Ada"):
    return [
        cards.ListeningCard("tap"),
        OracleReplyCard("action", text),
        OracleReplyCard("answer", text),
        CaptionCard(name, text),
        AlertCard("notice", text, name),
        ListCard(name, (text, "Buy milk")),
        cards.RewindCard(1_999, 2_000, "12:59 PM", name, text),
        cards.SagaCard(name, 12, 123_456, 0.4),
        cards.PrivacyVeilCard(True),
        cards.PrivacyVeilCard(False),
    ]


def text_of(card):
    return " ".join(page.text for page in paginate(card))


def test_the_terminal_draws_every_kind_of_card():
    assert {type(card) for card in every_card("")} == set(Card.__subclasses__())
    out = io.StringIO()
    for card in every_card("[bold]milk"):
        Terminal(Console(file=out)).print_card(card)
    assert out.getvalue().count("[bold]milk") == 6


def test_a_card_cannot_send_control_codes_to_the_terminal():
    codes, out = "a\x1b[2Jb\x9b1mc\x1b]0;d", io.StringIO()
    for card in every_card(codes, codes):
        Terminal(Console(file=out, force_terminal=False)).print_card(card)
    assert "[2Jb" in out.getvalue()
    assert out.getvalue().replace("\n", "").isprintable()


@pytest.mark.parametrize("seed", range(6))
def test_every_word_is_shown_and_inside_the_circle(seed):
    rng = random.Random(seed)
    text = " ".join(rng.choices(WORDS.split(), k=(0, 1, 4, 9, 20, 45)[seed]))
    for card in every_card(text, " ".join(rng.choices(WORDS.split(), k=seed + 1))):
        if hasattr(card, "primary"):
            assert text_of(card) == text
        for page in paginate(card):
            assert not np.asarray(draw(page, "incognito"))[OUTSIDE].any(), page


@pytest.mark.parametrize("seed", range(3))
def test_any_characters_can_be_drawn(seed):
    rng = random.Random(seed)
    odd = [chr(rng.randrange(rng.choice([0x80, 0x3000, 0x20000]))) for _ in range(40)]
    text = "".join(rng.sample([*odd, *"﷽⸻\u0301\ud800\u202e      "], 50))
    for card in every_card(text, text):
        assert all(draw(page, "open").getbbox() for page in paginate(card))


def test_a_word_wider_than_the_display_is_broken_and_not_lost():
    word = "https://example.org/" + "W" * 90
    assert text_of(OracleReplyCard("answer", word)).replace(" ", "") == word
    assert text_of(ListCard("Today", (word,))).replace(" ", "") == word


@pytest.mark.parametrize("card", [CaptionCard(None, "word " * 9_000), ListCard("", ("a",) * 900)])
def test_endless_text_is_cut_with_an_ellipsis(card):
    pages = paginate(card)
    assert len(pages) == MOST_PAGES
    assert pages[-1].text.endswith("…")


def test_a_script_with_no_font_is_spelt_out(monkeypatch):
    monkeypatch.setattr(typeface, "system_faces", tuple)
    said = "李明 さくら Zoe\u0308\0\u200b Дима"
    assert text_of(CaptionCard(None, said)) == "LiMing sakura Zoë Дима"


def test_the_mark_of_incognito_is_on_every_page_and_at_rest():
    for page in [None, *(paginate(card)[0] for card in every_card("Hello"))]:
        pictures = {draw(page, privacy).tobytes() for privacy in ("open", "incognito", "veiled")}
        assert len(pictures) == 3


def add(deck, now, *turn):
    deck.add([Slide(page, False) for card in turn for page in paginate(card)], now)
    if deck.top.since is None:
        deck.top.since = now


def rest(deck):
    shown = []
    while deck.top:
        shown.append(deck.top.page.text)
        deck.advance()
    return shown


def reply(text):
    return OracleReplyCard("answer", text)


def test_a_turn_is_shown_in_order_and_the_next_replaces_it():
    deck = Deck()
    add(deck, 0, reply("old"), ListCard("Today", ("old list",)))
    add(deck, 1, reply("new"), ListCard("Today", ("new list",)))
    assert rest(deck) == ["new", "new list"]


def test_an_alert_interrupts_a_reply_and_outlasts_captions():
    deck = Deck()
    add(deck, 0, reply("answer"))
    add(deck, 1, AlertCard("timer", "pasta"))
    for number in range(50):
        add(deck, 2, CaptionCard("Ada", str(number)))
    assert deck.seconds_left(2) == 4
    assert rest(deck) == ["pasta", "answer", *map(str, range(43, 50))]


@pytest.mark.parametrize(("after_s", "left"), [(1, ["answer", "pasta"]), (4, ["answer"])])
def test_an_alert_that_a_reply_covered_too_soon_comes_back(after_s, left):
    deck = Deck()
    add(deck, 0, AlertCard("timer", "pasta"))
    add(deck, after_s, reply("answer"))
    assert rest(deck) == left
