"""Cards printed in a terminal, one under another."""

import re

from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.text import Text

from hardware.cards import (
    AlertCard,
    CaptionCard,
    Card,
    ListCard,
    ListeningCard,
    OracleReplyCard,
    PrivacyVeilCard,
    RewindCard,
    SagaCard,
)

_BAR_CELLS = 20
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Terminal:
    """It prints a turn's effects in their order and holds nothing, so it is no `Display`."""

    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console(highlight=False)

    def print_card(self, card: Card) -> None:
        self._console.print(_draw(card))

    def tick(self) -> None:
        """A terminal has no motor, so the haptic tick is a mark."""
        self._console.print(_text("· tick", "dim"))


def _draw(card: Card) -> RenderableType:
    match card:
        case ListeningCard(source):
            return _text("◯ Awake", "bold cyan") + _text(f" ({source})", "dim")
        case OracleReplyCard(kind, primary):
            return _panel("Oracle", _text(primary), "green" if kind == "action" else "cyan")
        case AlertCard(kind, primary, detail):
            words = _text(primary, "bold") + _text(f"\n{detail}" if detail else "", "dim")
            return _panel(kind.capitalize(), words, "yellow")
        case ListCard(title, lines):
            return _panel(title, _text("\n".join(f"• {line}" for line in lines)), "cyan")
        case RewindCard(position, total, time, speaker, primary):
            words = _text(f"{time} {speaker or 'you'}: ", "dim") + _text(primary)
            return _panel(f"Rewind {position}/{total}", words, "blue")
        case SagaCard(rank, level, experience, progress):
            bar = ("█" * round(progress * _BAR_CELLS)).ljust(_BAR_CELLS, "░")
            words = _text(f"Level {level} · {experience:,} XP\n") + _text(bar, "yellow")
            return _panel(rank, words, "yellow")
        case CaptionCard(speaker, primary):
            return _text(f"{speaker or 'you'}: ", "dim") + _text(primary, "italic")
        case PrivacyVeilCard(on=True):
            words = _text("The Veil is down. The microphone is closed, and nothing is kept.")
            return Panel.fit(words, border_style="magenta")
        case PrivacyVeilCard():
            return Panel.fit(_text("The Veil is lifted."), border_style="magenta")
        case _:
            raise TypeError(f"no drawing for {type(card).__name__}")


def _text(words: str, style: str = "") -> Text:
    """Words from a calendar or a notification must not act as markup or as control codes."""
    return Text.assemble((_CONTROL.sub(" ", words), style))


def _panel(title: str, words: Text, colour: str) -> Panel:
    return Panel.fit(words, title=_text(title), title_align="left", border_style=colour)
