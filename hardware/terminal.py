"""Cards drawn in a terminal."""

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


class TerminalDisplay:
    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console(highlight=False)

    def show(self, card: Card) -> None:
        self._console.print(_draw(card))

    def tick(self) -> None:
        """A terminal has no motor, so the haptic tick is a mark."""
        self._console.print(Text("· tick", "dim"))


def _draw(card: Card) -> RenderableType:
    match card:  # every string goes in as Text, so brackets in it are never read as markup
        case ListeningCard(source):
            return Text.assemble(("◯ Awake", "bold cyan"), (f" ({source})", "dim"))
        case OracleReplyCard(kind, primary):
            return _panel("Oracle", Text(primary), "green" if kind == "action" else "cyan")
        case AlertCard(kind, primary, detail):
            words = Text.assemble((primary, "bold"), (f"\n{detail}" if detail else "", "dim"))
            return _panel(kind.capitalize(), words, "yellow")
        case ListCard(title, lines):
            return _panel(title, Text("\n".join(f"• {line}" for line in lines)), "cyan")
        case RewindCard(position, total, time, speaker, primary):
            words = Text.assemble((f"{time} {speaker or 'you'}: ", "dim"), primary)
            return _panel(f"Rewind {position}/{total}", words, "blue")
        case SagaCard(rank, level, experience, progress):
            bar = ("█" * round(progress * _BAR_CELLS)).ljust(_BAR_CELLS, "░")
            words = Text.assemble(f"Level {level} · {experience:,} XP\n", (bar, "yellow"))
            return _panel(rank, words, "yellow")
        case CaptionCard(speaker, primary):
            return Text.assemble((f"{speaker or 'you'}: ", "dim"), (primary, "italic"))
        case PrivacyVeilCard(on=True):
            words = Text("The Veil is down. The microphone is closed, and nothing is kept.")
            return Panel.fit(words, border_style="magenta")
        case PrivacyVeilCard():
            return Panel.fit(Text("The Veil is lifted."), border_style="magenta")
        case _:
            raise TypeError(f"no drawing for {type(card).__name__}")


def _panel(title: str, words: Text, colour: str) -> Panel:
    return Panel.fit(words, title=Text(title), title_align="left", border_style=colour)
