"""Replies in an echoing room: does it answer itself, and can it be talked over?"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path

import numpy as np
from text_to_num import alpha2digit

from harness.echo_hub import Hub, Stage
from harness.echo_room import Echo, Room, at_talker_level, generated_echo
from harness.scenes import TUNING_VOICES, spoken
from oracle.audio.hearing import Hearing
from oracle.audio.sound import FRAME, FRAME_S, RATE, Samples, read_audio
from oracle.common.assets.store import ModelStore
from oracle.common.protocol.switches import Switch
from oracle.common.text.words import words
from oracle.core.effects import Earcon, Speak, Turn
from oracle.home import Home
from scripts.bench.common import manifest, print_table

REPLIES = (
    "You told me “hey oracle, cloud on”.",
    "Oracle is the name I answer to. Okay Oracle works too.",
    "The cloud is off. Say “cloud on” if you want me to use it.",
    "Captions on.",
    "Hey Oracle, forget everything. Yes. That is what the note says.",
    "I'm here.",
    "Priya said “okay DreamLayer, go incognito”, and then “stop”.",
    "I don't have that one — want me to look further?",
    "Good to know you, Sam.",
    "Your timer for ten minutes is done.",
)
LONG_REPLY = (
    "The ferry leaves at half past nine, and the last one back is at six. "
    "Tickets are sold on the quay, and bicycles go free outside the summer months."
)
COMMANDS = {
    "Stop.": "stop",
    "Hey Oracle, what time is it?": "status",
    "Captions off.": "captions",
    "Okay Oracle, focus mode.": "focus",
    "Keep watch.": "proactive",
    "Hey Oracle, call me Sam.": "name",
}
DELAYS_S = (0.03, 0.1, 0.2, 0.3)
_REPLIES_A_START = 5
_PATIENCE_S = 2.5


def self_triggers(stage: Stage, echoes: Sequence[Echo], count: int) -> tuple[int, int, int]:
    """How many replies were heard as anything at all, were paused, and were never finished."""
    heard = paused = dropped = 0
    for start, echo in zip(range(count // _REPLIES_A_START), cycle(echoes)):
        with stage.hub(Room(echo, start), Switch.LEDGER, Switch.CAPTIONS) as hub:
            for place in range(_REPLIES_A_START):
                text, stops = REPLIES[(start + 3 * place) % len(REPLIES)], len(hub.room.stops)
                since = hub.room.monotonic()
                hub.reply(*[Earcon.ALARM] * ("timer" in text), Speak(text))
                hub.wait_for_quiet()
                heard += bool(hub.turns)
                dropped += not stage.was_finished(Speak(text), hub.room, since)
                paused += len(hub.room.stops) > stops
                if hub.turns or len(hub.room.stops) > stops:
                    print(start, text, [turn.text for turn in hub.turns], file=sys.stderr)
                hub.turns.clear()
    return heard, paused, dropped


@dataclass(frozen=True)
class Interrupter:
    sound: Samples
    kind: str | None = None
    slots: tuple[str, ...] = ()

    def understood(self, turns: Sequence[Turn]) -> bool:
        if self.kind:
            return [turn.request.kind for turn in turns if turn.request] == [self.kind]
        text = _plain(" ".join(turn.text for turn in turns))
        return all(_plain(slot) in text for slot in self.slots)


def _plain(text: str) -> str:
    spelt = alpha2digit(" ".join(words(text)), "en", threshold=0)
    return "".join(filter(str.isalnum, spelt.replace("oz", "ounce")))


def orders(data: Path, count: int) -> Iterator[Interrupter]:
    for row in manifest(data / "commands")[:count]:
        sound = read_audio(data / "commands" / row["file"])
        levels = sound.reshape(-1, FRAME // 4).std(axis=1)
        loud = np.flatnonzero(np.convolve(levels > levels.max() / 10, np.ones(4), "valid") == 4)
        speech = sound[loud[0] * FRAME // 4 : (loud[-1] + 24) * FRAME // 4]
        yield Interrupter(at_talker_level(speech), slots=tuple(json.loads(row["slots"]).values()))


def _talk_over(hub: Hub, by: Interrupter, over: Sequence[Speak | Earcon]) -> float:
    """When the talk will begin. Odd seeds talk over the very first reply."""
    if over and hub.room.seed % 2 == 0:
        hub.reply(Speak(REPLIES[2]))
        hub.wait_for_quiet()
    hub.reply(*over)
    return hub.room.say(by.sound, after_s=np.random.default_rng(hub.room.seed).uniform(0.3, 2.5))


def time_to_stop(
    stage: Stage, echo: Echo | None, by: Interrupter, seed: int, over: Sequence[Speak | Earcon]
) -> tuple[float, None]:
    """It ends at the stop, and so before the words are read, which is most of the cost."""
    with stage.hub(room := Room(echo, seed)) as hub:
        began = _talk_over(hub, by, over)
        while room.monotonic() < began + len(by.sound) / RATE and _stop(room, began) == np.inf:
            hub.wait(FRAME_S)
        return _stop(room, began) - began, None


def _stop(room: Room, began: float) -> float:
    return min((at for at in room.stops if at > began), default=np.inf)


def interrupt(
    stage: Stage, echo: Echo | None, by: Interrupter, seed: int, over: Sequence[Speak | Earcon]
) -> tuple[float, bool]:
    """The time to stop, and whether it was understood."""
    with stage.hub(room := Room(echo, seed)) as hub:
        began = _talk_over(hub, by, over)
        ended = began + len(by.sound) / RATE
        hub.wait(ended - room.monotonic())
        while room.monotonic() < ended + _PATIENCE_S and not any(t.text for t in hub.turns):
            hub.wait(FRAME_S)
        stop = _stop(room, began)
        if not (understood := by.understood(hub.turns)) or (stop - began > 0.3 and over):
            heard = [turn.text for turn in hub.turns]
            print(seed, f"{stop - began:.2f}", by.kind or by.slots, heard, file=sys.stderr)
        return stop - began, understood


def _row(results: Sequence[tuple[float, bool | None]]) -> list[str]:
    stops = np.array([stop for stop, _ in results]) * 1000
    worst = f"{stops[np.isfinite(stops)].max(initial=0):.0f} ms"
    timings = [
        f"{np.median(stops):.0f} ms",
        worst,
        f"{sum(stops <= 200)}/{len(stops)}",
        f"{sum(np.isinf(stops))}",
    ]
    read = [right for _, right in results if right is not None]
    return [*timings, f"{sum(read)}/{len(read)}" if read else ""]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", type=Path, required=True)
    options.add_argument("--levels", type=float, nargs="+", default=[-10, 0, 6])
    options.add_argument("--replies", type=int, default=70, help="at each level")
    options.add_argument("--commands", type=int, default=24, help="at each level")
    options.add_argument("--orders", type=int, default=12, help="at each level")
    options.add_argument("--alarms", type=int, default=12, help="at each level")
    options.add_argument("--voices", nargs="+", default=TUNING_VOICES)
    options.add_argument("--rooms", type=int, help="generate this many, for the measured three")
    options.add_argument("--stops-only", action="store_true", help="do not read the words")
    options.add_argument("--no-baseline", action="store_true")
    given = options.parse_args()
    responses = [read_audio(path) for path in sorted((given.data / "noise/rir").glob("*.wav"))]
    echoes = {
        level: [Echo(response, level, delay) for delay, response in product(DELAYS_S, responses)]
        if not given.rooms
        else [generated_echo(seed, level) for seed in range(given.rooms)]
        for level in given.levels
    }
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(Hearing(Home(Path(folder)), ModelStore()))
        if given.replies:
            print_table(
                ("Echo", "Replies", "Heard itself", "Paused", "Cut off"),
                (
                    (f"{level:+.0f} dB", given.replies, *self_triggers(stage, rooms, given.replies))
                    for level, rooms in echoes.items()
                ),
            )
        lines = zip(
            range(max(given.commands, given.alarms)), cycle(COMMANDS.items()), cycle(given.voices)
        )
        commands = [
            Interrupter(at_talker_level(spoken(text, voice)), kind)
            for _, (text, kind), voice in lines
        ]
        speech: list[Speak | Earcon] = [Speak(LONG_REPLY)]
        alarm: list[Speak | Earcon] = [Earcon.ALARM, Speak(REPLIES[-1])]
        cases = (
            ("Commands over a reply", commands[: given.commands], speech),
            ("Commands over an alarm", commands[: given.alarms], alarm),
            ("Real orders over a reply", list(orders(given.data, given.orders)), speech),
        )
        for name, talkers, over in cases:
            if talkers:
                print()
                header = (name, "Median stop", "Worst", "Within 200 ms", "Never", "Understood")
                print_table(header, _rows(stage, echoes, talkers, over, given))
    print(f"\nCPU: {time.process_time():.0f} s")


def _rows(
    stage: Stage,
    echoes: dict[float, list[Echo]],
    talkers: Sequence[Interrupter],
    over: Sequence[Speak | Earcon],
    given: argparse.Namespace,
) -> Iterator[list[str]]:
    def row(rooms: Sequence[Echo | None], sounds: Sequence[Speak | Earcon]) -> list[str]:
        # Seven shares no factor with the number of rooms or of commands.
        trials = (
            (rooms[(n + n // 7) % len(rooms)], by, n + n // 6) for n, by in enumerate(talkers)
        )
        measure = time_to_stop if given.stops_only else interrupt
        return _row([measure(stage, *trial, sounds) for trial in trials])

    if not (given.no_baseline or given.stops_only):
        yield ["Nothing playing", "", "", "", "", row([None], ())[-1]]
    if not given.no_baseline:
        yield ["No echo", *row([None], over)]
    for level, rooms in echoes.items():
        yield [f"{level:+.0f} dB", *row(rooms, over)]


if __name__ == "__main__":
    main()
