"""Draws docs/images/glasses-cards.png from the emulator's display, and prints each page's size."""

from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw

from hardware import cards
from hardware.glasses.drawing import draw
from hardware.glasses.emulator import EmulatedHalo
from hardware.glasses.halo import Fitting, Glasses
from hardware.glasses.layout import SIDE
from hardware.glasses.pages import Page
from hardware.glasses.room import Room
from hardware.glasses.wire import strips
from hardware.protocols import Privacy

_COLUMNS, _MARGIN = 4, 14
_ANSWER = (
    "Søren said “the lease runs until the end of March” — and that Ánh would bring the keys to "
    "the café at half past nine."
)
_DAY = ("9:30 AM Stand-up", "12:00 PM Lunch with José", "3:00 PM Dentist", "Call the plumber")
_SHOWN: list[tuple[cards.Card, Privacy]] = [
    (cards.ListeningCard("tap"), "open"),
    (cards.OracleReplyCard("action", "Good to know you, Zoë."), "open"),
    (cards.OracleReplyCard("answer", _ANSWER), "open"),
    (cards.CaptionCard("Дмитрий", "Shall we meet at the station?"), "open"),
    (cards.AlertCard("reminder", "Call the plumber", "5:00 PM"), "open"),
    (cards.ListCard("Today", _DAY), "open"),
    (cards.RewindCard(3, 12, "2:14 PM", "Marcus", "I need the signed lease by Friday."), "open"),
    (cards.SagaCard("Seeker", 4, 1_280, 0.62), "open"),
    (cards.OracleReplyCard("action", "Incognito. Nothing's being kept."), "incognito"),
    (cards.PrivacyVeilCard(True), "veiled"),
    (cards.PrivacyVeilCard(False), "open"),
]


def photograph() -> list[Image.Image]:
    pictures = []

    def keep(page: Page | None, privacy: Privacy, _: bool) -> None:
        if page:
            pictures.append(halo.picture())
            size = sum(map(len, strips(draw(page, privacy))))
            print(f"{type(page.card).__name__:18}{size:6,} bytes")

    with (
        closing(EmulatedHalo(Room())) as halo,
        closing(Glasses(Fitting(paced=False), print, print, halo.library, keep)) as glasses,
    ):
        glasses.connect()
        for card, privacy in _SHOWN:
            glasses.show([card], privacy)
            glasses.settle()
    return pictures


def main() -> None:
    pictures, cell = photograph(), SIDE + _MARGIN
    size = _COLUMNS * cell + _MARGIN, -(-len(pictures) // _COLUMNS) * cell + _MARGIN
    sheet, lens = Image.new("RGB", size, "#262a33"), Image.new("L", (SIDE * 4, SIDE * 4))
    ImageDraw.Draw(lens).ellipse((0, 0, *lens.size), 255)
    for number, picture in enumerate(pictures):
        row, column = divmod(number, _COLUMNS)
        sheet.paste(picture, (_MARGIN + column * cell, _MARGIN + row * cell), lens.reduce(4))
    sheet.save(Path(__file__).parents[1] / "docs/images/glasses-cards.png", optimize=True)


if __name__ == "__main__":
    main()
