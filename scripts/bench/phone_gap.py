"""Release of the app's talk button to first reply sound, beside the hub's own microphone.

Chromium has a virtual sound card of its own, so its buffering is counted. Two hubs take each
request in turn: one through its microphone, and one through Chromium and a Brain on loopback.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from playwright.sync_api import Page

from harness.figures import Figure
from harness.phone import chromium, new_phone
from harness.ports import free_port
from harness.processes import listening
from harness.scenes import spoken
from harness.virtual_card import VirtualCard, virtual_card, without_sound
from oracle.audio.sound import Samples
from oracle.home import Home
from scripts.bench.common import print_table
from scripts.bench.reply_gap import FIXED, RECALL, REQUESTS, exchange, reply_after, teach

_RUN = (sys.executable, "-m", "oracle", "run")


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voices", nargs="+", default=["piper-norman", "piper-kristin"])
    lines = [
        (text, spoken(f"Hey Oracle {text}", voice), spoken(text.capitalize(), voice))
        for voice in parser.parse_args(argv).voices
        for text in (*REQUESTS[FIXED], *REQUESTS[RECALL])
    ]
    gaps_ms = []
    with ExitStack() as parts:
        folder = Path(parts.enter_context(tempfile.TemporaryDirectory()))
        room, earbuds = (parts.enter_context(virtual_card()) for _ in range(2))
        teach(Home(folder / "room"))
        parts.enter_context(listening(_RUN, room.env | {"ORACLE_HOME": str(folder / "room")}))
        page = _phone(folder, earbuds, parts)
        for text, with_wake, bare in lines:
            ended, replied = exchange(room, with_wake)
            gaps_ms.append(pair := ((replied - ended) * 1000, _held(page, earbuds, bare) * 1000))
            reply = page.locator(".replied").last.text_content()
            print(f"{pair[0]:6.0f} ms {pair[1]:6.0f} ms {text} {reply}", file=sys.stderr)
    own, phone = np.percentile(gaps_ms, [50, 95], axis=0).T
    rows = (("The hub's microphone", own), ("The phone", phone))
    print_table(
        ("", "Median", "95th percentile"),
        ((name, *(f"{ms:,.0f} ms" for ms in gaps)) for name, gaps in rows),
    )
    name = "Phone's reply gap beyond the microphone's, median"
    return [Figure(name, phone[0] - own[0], "{:.0f} ms", at_most=300)]


def _phone(folder: Path, card: VirtualCard, parts: ExitStack) -> Page:
    teach(Home(folder / "hub"))
    homes = {"ORACLE_HOME": str(folder / "hub"), "ORACLE_BRAIN_HOME": str(folder / "brain")}
    command = (*_RUN, "--with-brain", "--port", str(free_port()))
    hub = parts.enter_context(listening(command, without_sound(folder) | homes))
    browser = parts.enter_context(chromium(sound_card=card.for_a_browser()))
    page = parts.enter_context(new_phone(browser, permissions=["microphone"])).new_page()
    page.goto(next(line for line in hub.lines if "#pair=" in line).strip())
    page.get_by_text("Hub connected").wait_for()
    _held(page, card, spoken("Hello."))  # the other hub loaded its models at its start
    return page


def _held(page: Page, card: VirtualCard, sound: Samples) -> float:
    """Seconds from the release, which comes as soon as the sound has been played."""
    page.get_by_role("button", name="Speak").hover()
    page.mouse.down()
    page.locator(".speak[aria-pressed=true]").wait_for()
    card.say(sound)
    released = time.monotonic()
    page.mouse.up()
    return reply_after(card, released) - released


if __name__ == "__main__":
    main()
