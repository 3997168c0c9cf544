"""Saves what the emulator's display shows."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from hardware.cards import PrivacyVeilCard
from hardware.errors import DeviceError
from hardware.glasses.pages import Page
from hardware.protocols import Privacy, Report


class Screenshots:
    """Under incognito or the Veil, only the Veil's own card and the bare mark are saved."""

    def __init__(self, folder: Path, picture: Callable[[], Image.Image], report: Report) -> None:
        self._folder, self._picture, self._report = folder, picture, report
        self._at_rest: Privacy = "open"
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            taken = (re.match(r"(\d+)-.*\.png", file.name) for file in folder.iterdir())
            self._count = max((int(match[1]) for match in taken if match), default=0)
        except OSError as error:
            raise DeviceError(f"cannot save screenshots in {folder}: {error.strerror}") from error

    def save(self, page: Page | None, privacy: Privacy, private: bool) -> None:
        if page is None:
            before, self._at_rest = self._at_rest, privacy
            if privacy not in (before, "open"):
                self._write(privacy)
        elif not private or isinstance(page.card, PrivacyVeilCard):
            self._write(type(page.card).__name__ + (f"-{page.number}" if page.count > 1 else ""))

    def _write(self, name: str) -> None:
        self._count += 1
        path = self._folder / f"{self._count:04}-{name}.png"
        try:
            with open(path, "xb", opener=lambda at, flags: os.open(at, flags, 0o600)) as file:
                self._picture().save(file, "PNG")
        except OSError as error:
            self._report(f"cannot save {path}: {error.strerror}")
