"""Keeps the glasses' display in step with the deck. It runs on the link's event loop."""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future

from hardware.cards import Card
from hardware.glasses.deck import Deck, Slide
from hardware.glasses.drawing import draw
from hardware.glasses.pages import Page, paginate
from hardware.glasses.wire import Down, strips
from hardware.protocols import Privacy

Send = Callable[[int, bytes], Awaitable[None]]
OnDrawn = Callable[[Page | None, Privacy, bool], None]  # and whether the page is private

_DRAWN_WITHIN_S = 20
_MOST_TURNS = 500  # waiting for a link


class Screen:
    def __init__(self, on_drawn: OnDrawn | None, *, paced: bool) -> None:
        """Unless it is `paced`, a page gives way as soon as it has been drawn."""
        self._on_drawn, self._paced = on_drawn, paced
        self._deck = Deck()
        self._turns: deque[tuple[Sequence[Card], bool]] = deque(maxlen=_MOST_TURNS)
        self._privacy: Privacy = "open"
        self._changed, self._drawn = asyncio.Event(), asyncio.Event()
        self._awaiting_rest: list[Future[None]] = []
        self._slide: Slide | None = None
        self._strips: list[bytes] = []

    def show(self, cards: Sequence[Card], privacy: Privacy) -> None:
        self._privacy = privacy
        self._turns.append((cards, privacy != "open"))
        self._changed.set()

    def turn_page(self) -> None:
        if self._slide is self._deck.top:
            self._deck.advance()
            self._changed.set()

    def confirm_drawn(self) -> None:
        self._drawn.set()

    def tell_at_rest(self, rested: Future[None]) -> None:
        self._awaiting_rest.append(rested)
        self._changed.set()

    async def forget_all_but_alerts(self) -> None:
        """What was said while the link was down is stale, but an alert is still owed."""
        await self._take_turns()
        self._deck.keep_only_alerts()

    async def run(self, send: Send) -> None:
        """For the life of one link."""
        shown: tuple[Slide | None, Privacy] | None = None
        self._strips = []
        while True:
            self._changed.clear()
            await self._take_turns()
            top, left = self._deck.top, self._deck.seconds_left(time.monotonic())
            if shown != (top, self._privacy) or (top and left is None):
                shown = top, self._privacy
                await self._put(send, *shown)
            elif left is not None and (left <= 0 or not self._paced):
                self._deck.advance()
            else:
                while top is None and self._awaiting_rest:
                    self._awaiting_rest.pop().set_result(None)
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await self._changed.wait()

    async def _take_turns(self) -> None:
        while self._turns:
            cards, private = self._turns[0]
            pages = await asyncio.to_thread(_pages, cards)
            self._turns.popleft()  # only now, since the link may drop meanwhile
            self._deck.add([Slide(page, private) for page in pages], time.monotonic())

    async def _put(self, send: Send, slide: Slide | None, privacy: Privacy) -> None:
        self._slide, page = slide, slide.page if slide else None
        wanted = await asyncio.to_thread(lambda: strips(draw(page, privacy)))
        for strip in wanted:
            if strip not in self._strips:
                await send(Down.STRIP, strip)
        self._strips = wanted
        self._drawn.clear()
        await send(Down.END_OF_PAGE, b"\0")
        async with asyncio.timeout(_DRAWN_WITHIN_S):
            await self._drawn.wait()
        if self._on_drawn:
            private = self._privacy != "open" or (slide is not None and slide.private)
            await asyncio.to_thread(self._on_drawn, page, privacy, private)
        if slide and slide.since is None:
            slide.since = time.monotonic()


def _pages(cards: Sequence[Card]) -> list[Page]:
    return [page for card in cards for page in paginate(card)]
