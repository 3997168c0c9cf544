"""End of speech to first reply sound through a virtual sound card, beside the stock pipeline.

Both ends of the gap are read from recordings of the card, so all buffering is counted. A request
said in one breath gets no earcon, so the first sound is the reply's voice.
"""

import argparse
import json
import re
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np

from harness import gap_chart
from harness.figures import Figure
from harness.processes import Program, listening
from harness.scenes import spoken
from harness.virtual_card import VirtualCard, virtual_card
from oracle.audio.sound import Samples
from oracle.common.protocol.switches import Switch
from oracle.core.events import Utterance
from oracle.home import Home
from scripts.bench.common import on_cores, print_table
from scripts.bench.traced_hub import spans

FIXED, EVERYDAY, RECALL = "Fixed commands", "Everyday requests", "Recall"
# Each with a pattern that a right reply matches.
REQUESTS = {
    FIXED: {
        "call me Sam.": "Good to know you, Sam",
        "focus mode.": "Focus on",
        "turn off focus.": "Focus off",
        "go incognito.": "Incognito",
        "back on the record.": "Back on the record",
        "captions off.": "Captions off",
        "keep watch.": "I'll keep watch",
        "cloud off.": "Cloud off",
        "what's my rank?": "Here's how far",
        "sync my calendar.": "No Brain is paired|can't sync",
    },
    EVERYDAY: {
        "what time is it?": r"It's \d+:\d+ [AP]M\.",
        "set a timer for fifty minutes.": "a timer for 50 minutes",
        "remind me to call the plumber tomorrow at nine.": "call the plumber. Tomorrow at 9",
        "remind me to water the plants.": "Noted — water the plants",
        "remember that the spare key is in the garage.": "remember|garage",
        "what's on tomorrow?": "You have no events tomorrow",
        "what is twelve times seven?": "is 84",
        "what's fifteen percent of eighty?": r"is 12\.",
        "how many ounces are in a pound?": "16 ounces",
        "add milk to my shopping list.": "shopping list — milk",
        "what's on my shopping list?": "Your shopping list",
        "what time is it in Tokyo?": "in Tokyo",
        "what's the date today?": r"It's \w+day",
        # No template fits these.
        "is anything happening this weekend?": "this weekend",
        "make sure I remember the rent on Monday.": "rent.*(Monday|Tomorrow)",
        "run me through my plans for tomorrow.": "tomorrow",
    },
    RECALL: {
        "where did I leave my bike?": "north rack",
        "what did Marcus say he needs?": "signed lease",
        "what's my locker number?": "42",
        "where are my keys?": "blue bowl",
        "what did Anna say about the garden?": "watering",
        "who mentioned the ferry?": "Anna",
    },
}
_AIMS = {FIXED: 0.13, EVERYDAY: 0.22, RECALL: 1 / 3}  # for the median, over stock's
_SLOWEST = 0.4  # of any everyday request
_KNOWN = (
    (None, "hey oracle, I left my bike at the north rack"),
    (None, "hey oracle, remember that my locker number is 42"),
    (None, "hey oracle, I put my keys in the blue bowl"),
    ("Marcus", "I need the signed lease by Friday."),
    ("Anna", "The garden needs watering before the weekend."),
    ("Anna", "The last ferry goes at six."),
)
_NO_REPLY_S = 15.0
_ORACLE = (sys.executable, "-m", "scripts.bench.traced_hub", "run", "--json")
_STOCK = (sys.executable, "-m", "scripts.bench.stock_pipeline")


@dataclass
class Run:
    gaps_ms: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    parts_ms: dict[str, list[list[float]]] = field(default_factory=lambda: defaultdict(list))
    peak_mb: float = 0

    def median(self, kind: str) -> float:
        return float(np.median(self.gaps_ms[kind]))


def measure(command: Sequence[str], voices: Sequence[str], *, checked: bool) -> Run:
    """If it is `checked`, a reply counts only if it is right, and the only one to its request."""
    run = Run()
    requests = [(kind, *each) for kind, lines in REQUESTS.items() for each in lines.items()]
    for voice in voices:
        sounds = [spoken(f"Hey Oracle {text}", voice) for _, text, _ in requests]
        with virtual_card() as card, tempfile.TemporaryDirectory() as home:
            teach(Home(Path(home)))
            with listening(command, card.env | {"ORACLE_HOME": home}) as program:
                for (kind, text, right), sound in zip(requests, sounds, strict=True):
                    program.lines.clear()
                    ended, replied = exchange(card, sound)
                    gap_ms, replies = (replied - ended) * 1000, _replies(program)
                    parts = gap_chart.parts_ms(list(spans(program.lines)), ended, replied)
                    if not checked or (
                        len(replies) == 1 and re.search(right, replies[0], re.IGNORECASE)
                    ):
                        run.gaps_ms[kind].append(gap_ms)
                        run.parts_ms[kind] += [parts] if parts else []
                    else:
                        replies.append("WRONG")
                    shares = [round(part) for part in parts or ()]
                    print(f"{gap_ms:6.0f} ms {shares} {text} {replies}", file=sys.stderr)
                run.peak_mb = max(run.peak_mb, _peak_mb(program.process.pid))
    return run


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voices", nargs="+", default=["piper-norman", "piper-kristin"])
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--chart", type=Path, help="write where the gap goes, as SVG")
    options = parser.parse_args(argv)
    ours = measure(on_cores(options.cores, _ORACLE), options.voices, checked=True)
    stock = measure(on_cores(options.cores, _STOCK), options.voices[:1], checked=False)
    print_table(
        ("", "Right", "Oracle, median", "Slowest", "Stock, median", "Ratio", "Slowest's"),
        (
            (
                kind,
                f"{len(gaps)}/{len(REQUESTS[kind]) * len(options.voices)}",
                *(f"{ms:,.0f} ms" for ms in (ours.median(kind), max(gaps), stock.median(kind))),
                *(f"{ms / stock.median(kind):.3f}" for ms in (ours.median(kind), max(gaps))),
            )
            for kind, gaps in ours.gaps_ms.items()
        ),
    )
    print(f"Peak memory: {ours.peak_mb:.0f} MB, and stock's {stock.peak_mb:.0f} MB")
    if options.chart:
        means = {kind: np.mean(parts, axis=0).tolist() for kind, parts in ours.parts_ms.items()}
        options.chart.write_text(gap_chart.draw(means), "utf-8")
    ratios = [(f"{k.lower()}, median", ours.median(k) / stock.median(k), _AIMS[k]) for k in _AIMS]
    slowest = max(ours.gaps_ms[EVERYDAY]) / stock.median(EVERYDAY)
    figures = [
        Figure(f"Reply gap over stock's: {name}", ratio, "{:.3f}", at_most=aim)
        for name, ratio, aim in (*ratios, ("the slowest everyday request", slowest, _SLOWEST))
    ]
    return [*figures, Figure("Peak memory", ours.peak_mb, "{:.0f} MB", at_most=600)]


def teach(home: Home) -> None:
    core, then = home.orchestrator(), datetime.now(UTC) - timedelta(hours=3)
    core.gate.set_switch(Switch.LEDGER, True)
    for minute, (speaker, text) in enumerate(_KNOWN):
        core.handle(Utterance(then + timedelta(minutes=minute), text, speaker))
    core.gate.set_switch(Switch.LEDGER, False)


def exchange(card: VirtualCard, sound: Samples) -> tuple[float, float]:
    """When the speech ended, and when the reply began. It returns once the reply is over."""
    began = time.monotonic()
    card.say(sound)
    time.sleep(0.1)  # for the recording to catch up
    ended = card.room.audible(began)[-1]
    return ended, reply_after(card, ended)


def reply_after(card: VirtualCard, ended: float) -> float:
    try:
        card.speaker.next_sound(ended, limit_s=2 * _NO_REPLY_S)
    except TimeoutError:
        return ended + _NO_REPLY_S
    return card.speaker.audible(ended)[0]


def _replies(program: Program) -> list[str]:
    turns = (line for line in program.lines if line.startswith("{"))
    return [json.JSONDecoder().raw_decode(turn)[0]["reply"] or "" for turn in turns]


def _peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text("utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    main()
