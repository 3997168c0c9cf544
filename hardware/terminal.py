"""Cards drawn in a terminal."""

from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.text import Text

from hardware.cards import CaptionCard, Card, ListeningCard, OracleReplyCard, PrivacyVeilCard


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
            colour = "green" if kind == "action" else "cyan"
            return Panel.fit(Text(primary), title="Oracle", title_align="left", border_style=colour)
        case CaptionCard(speaker, primary):
            return Text.assemble((f"{speaker or 'you'}: ", "dim"), (primary, "italic"))
        case PrivacyVeilCard(on=True):
            words = Text("The Veil is down. The microphone is closed, and nothing is kept.")
            return Panel.fit(words, border_style="magenta")
        case PrivacyVeilCard():
            return Panel.fit(Text("The Veil is lifted."), border_style="magenta")
        case _:
            raise TypeError(f"no drawing for {type(card).__name__}")
