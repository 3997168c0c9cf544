"""A pair of glasses as a display, a microphone, a speaker and a source of gestures."""

import asyncio
import contextlib
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from brilliant_msg import BrilliantMsg

from hardware.cards import Card
from hardware.errors import DeviceError
from hardware.gestures import Motion
from hardware.glasses.audio import GlassesMicrophone, GlassesSpeaker
from hardware.glasses.buttons import Buttons
from hardware.glasses.head import Head
from hardware.glasses.link import Link
from hardware.glasses.screen import OnDrawn, Screen
from hardware.glasses.wire import NO_SPEAKER, Down, Press, Up
from hardware.protocols import OnGesture, Privacy, Report

_HEARTBEAT_S = 1.0
_RETRY_S = 1.0
_LEAVE_S = 4.0


@dataclass(frozen=True)
class Fitting:
    name: str | None = None
    volume: int | None = 70  # None leaves the speaker off
    invert_pitch: bool = False
    paced: bool = True  # False turns each page as soon as it is drawn, for a replay


class Glasses:
    """The link has a thread of its own, and only `connect`, `settle` and `close` wait for it."""

    def __init__(
        self,
        fitting: Fitting,
        on_gesture: OnGesture,
        report: Report,
        library: Callable[[], BrilliantMsg] = BrilliantMsg,
        on_drawn: OnDrawn | None = None,
    ) -> None:
        self._fitting, self._on_gesture, self._report = fitting, on_gesture, report
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="glasses", daemon=True)
        self._link = Link(fitting.name, self._receive, library)
        self._screen = Screen(on_drawn, paced=fitting.paced)
        self._head, self._buttons = Head(), Buttons()
        self._state_changed, self._sound_queued = asyncio.Event(), asyncio.Event()
        self._veiled = False
        self._veil_asked = False  # by a press while the link was down; the hub has yet to agree
        self._first_link: Future[None] = Future()
        self._keeper = self._loop.create_task(self._keep_linked())
        self.is_linked = False
        self.microphone = GlassesMicrophone(lambda: self._post(self._state_changed.set))
        self.speaker = GlassesSpeaker(lambda: self._post(self._sound_queued.set))

    @property
    def name(self) -> str | None:
        return self._link.name

    def connect(self) -> None:
        """Once this has succeeded, a link that drops is made again."""
        self._thread.start()
        self._first_link.result()

    def show(self, cards: Sequence[Card], privacy: Privacy) -> None:
        self._post(lambda: self._show(cards, privacy))

    def tick(self) -> None:
        """Halo has no motor."""

    def settle(self) -> None:
        """Wait until every page has been shown, or the link has dropped."""
        rested: Future[None] = Future()
        self._post(lambda: self._screen.tell_at_rest(rested))
        while self.is_linked and not rested.done():
            with contextlib.suppress(TimeoutError):
                rested.result(_HEARTBEAT_S)

    def close(self) -> None:
        while self._thread.is_alive():  # the libraries can swallow a cancellation
            self._post(self._keeper.cancel)
            self._thread.join(_LEAVE_S)

    def _post(self, work: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(work)

    def _run(self) -> None:
        with contextlib.closing(self._loop), contextlib.suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._keeper)

    def _show(self, cards: Sequence[Card], privacy: Privacy) -> None:
        if self._veiled != (privacy == "veiled"):
            self._veiled, self._veil_asked, self._head = not self._veiled, False, Head()
            self._state_changed.set()
        self._screen.show(cards, privacy)

    async def _keep_linked(self) -> None:
        while True:
            try:
                async with self._link.connected() as halo:
                    await self._serve(halo)
            except DeviceError as error:
                if not self._first_link.done():
                    self._first_link.set_exception(error)
                    return
                if self.is_linked:
                    self._report(f"{error}; trying again until the glasses are back")
            self.is_linked = False
            await asyncio.sleep(_RETRY_S)

    async def _serve(self, halo: BrilliantMsg) -> None:
        self._head = Head()
        self.microphone.restart()
        if self._first_link.done():
            await self._screen.forget_all_but_alerts()
        await halo.send_message(Down.STATE, self._state())
        await halo.wait_for_acks()
        self.speaker.set_linked(True)
        self.is_linked = True
        if self._first_link.done():
            self._report(f"{self.name} is back")
        else:
            self._first_link.set_result(None)
        try:
            await _until_one_fails(
                self._send_state(halo), self._send_sound(halo), self._screen.run(halo.send_message)
            )
        finally:
            self.speaker.set_linked(False)

    def _state(self) -> bytes:
        private, volume = self._veiled or self._veil_asked, self._fitting.volume
        take = 0 if private else self.microphone.take
        return bytes([take, NO_SPEAKER if volume is None else volume, not private])

    async def _send_state(self, halo: BrilliantMsg) -> None:
        """At once on a change, and otherwise as a heartbeat that each end misses."""
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_HEARTBEAT_S):
                    await self._state_changed.wait()
            self._state_changed.clear()
            await halo.send_message(Down.STATE, self._state())
            await halo.wait_for_acks()

    async def _send_sound(self, halo: BrilliantMsg) -> None:
        while True:
            self._sound_queued.clear()
            if (wait := self.speaker.due_in()) is None:
                await self._sound_queued.wait()
                continue
            await asyncio.sleep(wait)
            if packet := self.speaker.next_packet(halo.max_data_payload()):
                await halo.send_audio(packet)

    def _receive(self, code: int, body: bytes) -> None:
        if code == Up.DRAWN:
            self._screen.confirm_drawn()
        elif code == Up.SOUND and body:
            self.microphone.receive(body)
        elif code == Up.PRESS and body:
            self._pressed(body[0])
        elif code == Up.PITCH:
            pitch = int.from_bytes(body[:2], "little", signed=True) / 10
            if motion := self._head.feed(-pitch if self._fitting.invert_pitch else pitch):
                self._on_gesture(motion)

    def _pressed(self, press: int) -> None:
        if press == Press.LONG_WHILE_ADRIFT:  # it may lower the Veil, and never lifts it
            if not (self._veiled or self._veil_asked):
                self._veil_asked = True
                self._on_gesture(Motion.LONG_PRESS)
        elif (meaning := self._buttons.read(press, time.monotonic())) == "turn_page":
            self._screen.turn_page()
        elif meaning:
            self._on_gesture(meaning)


async def _until_one_fails(*work: Coroutine[None, None, None]) -> None:
    tasks = [asyncio.create_task(job) for job in work]
    try:
        await asyncio.gather(*tasks)
    finally:
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=0.1)
