"""Time, memory and disk of recall and forgetting with a long ledger.

The ledger is LoCoMo's lines over and over, each time with other speakers and times, and with the
vectors that MiniLM gave them once. The notes are of four forms, filled with those lines' words.
"""

import json
import random
import resource
import sqlite3
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Annotated, TypeVar

import typer

from harness.costs import cost_of
from oracle.common.protocol.switches import Switch
from oracle.common.text.words import topics
from oracle.core.effects import Turn
from oracle.core.events import ActionReport, Event, Utterance
from oracle.core.orchestrator import Orchestrator
from oracle.daemon.tiers import Tiers
from oracle.home import Home
from oracle.privacy.retention import Retention
from oracle.recall.store import Vault

T = TypeVar("T")

NOW = datetime(2027, 3, 2, 14, tzinfo=UTC)
_NAMESAKES = ("", "a", "o", "u")
_INSERT = (
    "INSERT INTO memories (kind, at, moment, text, speaker, stems, source)"
    " VALUES ('line', ?, ?, ?, ?, ?, ?)"
)
_QUESTIONS = 100
_FORGETTINGS = (
    "scratch that",
    "forget the last five minutes",
    "forget everything about pottery",
    "forget what Caroline said",
    "forget the last three weeks",
)
_NOTES = (
    "my {} code is {}",
    "the {} costs {} pounds",
    "Ana has {1} of my {0}",
    "I keep the {} in box {}",
)


def build(home: Home, data: Path, size: int, notes: int) -> list[str]:
    """Returns the questions."""
    from oracle.common.assets.store import ModelStore
    from oracle.language.guesser import MODEL
    from oracle.recall.embedder import Embedder
    from oracle.recall.vault import Kind, Memory, stemmed
    from scripts.bench.recall import lines_of

    samples = json.loads((data / "memory" / "locomo5.json").read_text("utf-8"))
    lines = [line for each in samples for line in lines_of(each["conversation"]).values()]
    memories = {key: Memory(Kind.LINE, NOW, line["text"]) for key, line in enumerate(lines)}
    embedder = Embedder(ModelStore().folder(MODEL))
    embedded = embedder.embed(memories)
    stems = [stemmed(line["text"]) for line in lines]
    home.gate().check()
    home.gate().set_switch(Switch.LEDGER, True)
    with closing(sqlite3.connect(home.path / "vault.db")) as db, db:
        (trigger,) = db.execute("SELECT sql FROM sqlite_schema WHERE name = 'kept'").fetchone()
        db.execute("DROP TRIGGER kept")  # they come with their vectors
        for key in range(1, size + 1):
            copy, number = divmod(key, len(lines))
            line, at = lines[number], NOW - timedelta(seconds=30 * (size - key))
            speaker = line["speaker"] + _NAMESAKES[copy % len(_NAMESAKES)]
            row = (
                at.isoformat(),
                at.timestamp(),
                line["text"],
                speaker,
                stems[number],
                f"{key:016x}",
            )
            db.execute(_INSERT, row)
            sketch = struct.pack("<q", key) + embedded[number].sketch[8:]
            db.execute("INSERT INTO vectors VALUES (?, ?)", (key, embedded[number].vector))
            db.execute("INSERT INTO sketches VALUES (?, ?)", (key, sketch))
        db.execute(trigger)
    vault, draw = home.gate()[Vault], random.Random(0)
    things = sorted({word for line in lines for word in topics(line["text"])})
    texts = (draw.choice(_NOTES).format(" ".join(draw.sample(things, 2)), n) for n in range(notes))
    vault.rows.add(Memory(Kind.NOTE, NOW - timedelta(days=40), text) for text in texts)
    vault.keep_vectors(embedder.embed(vault.index.unembedded(notes)))
    questions = [asked["question"] for each in samples for asked in each["qa"]]
    return questions[:: len(questions) // _QUESTIONS]


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds on the clock and of CPU."""
    clock, cpu = time.perf_counter(), time.process_time()
    work()
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu)


def report(name: str, times: list[tuple[float, float]]) -> None:
    cells = [
        f"{median(each):,.0f}" + (f" / {quantiles(each, n=20)[-1]:,.0f}" if each[1:] else "")
        for each in zip(*times, strict=True)
    ]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"| {name} | {' | '.join(cells)} | {peak:.0f} |", flush=True)


def measure(home: Home) -> None:
    core, tiers = home.orchestrator(), Tiers(home)

    def say(text: str, speaker: str | None = None) -> tuple[float, float]:
        return timed(partial(tiers.settle, core, Utterance(NOW, text, speaker)))

    questions = json.loads((home.path / "questions.json").read_text("utf-8"))
    print("| Step | Clock, ms (median / 95%) | CPU, ms | Peak MB so far |\n|---|---|---|---|")
    say("oracle, I left my bike at the north rack")
    report("Keep a line", [say(f"line number {n}", "Marcus") for n in range(20)])
    report("First question", [say(f"oracle, {questions[0]}")])
    report("A question", [say(f"oracle, {question}") for question in questions])
    for text in ("what did Caroline say last week", "where is my bike", "what did we agree"):
        report(text, [say(f"oracle, {text}") for _ in range(20)])
    print("\n| Forgetting | Clock, s | CPU, s | Longest deaf, s | Written, MB | Reply |")
    print("|---|---|---|---|---|---|")
    say("oracle, remember that the code is Quarrendon")
    core.gate[Vault].rows.add([])  # which folds the spool in
    watch = Watch(core, tiers)
    for text in _FORGETTINGS:
        if "?" in watch.report(text, partial(watch.say, f"oracle, {text}")):
            watch.report("yes", partial(watch.say, "yes"))
    gate = home.for_another_thread().gate()
    ((_, _, oldest, _),) = gate[Vault].rows.extent()
    expiry = Retention((NOW - datetime.fromtimestamp(oldest, UTC)).days - 7)
    watch.report("a week expires", lambda: watch.aside(lambda: expiry.expire(gate, NOW)) or "")
    watch.report("forget everything", partial(watch.say, "oracle, forget everything"))
    watch.report("yes", partial(watch.say, "yes"))


class Watch:
    """Drives the core as the daemon does, and notes the longest that it could not take a line."""

    def __init__(self, core: Orchestrator, tiers: Tiers) -> None:
        self._core, self._tiers, self._longest = core, tiers, 0.0

    def _handle(self, event: Event) -> Turn:
        began = time.perf_counter()
        turn = self._core.handle(event)
        self._longest = max(self._longest, time.perf_counter() - began)
        return turn

    def aside(self, work: Callable[[], T]) -> T:
        with ThreadPoolExecutor(1) as thread:
            done = thread.submit(work)
            while wait([done], 0.1).not_done:
                began = time.perf_counter()
                with self._core.gate.exclusive():
                    self._longest = max(self._longest, time.perf_counter() - began)
            return done.result()

    def say(self, text: str) -> str:
        turn = self._handle(Utterance(NOW, text))
        while action := turn.action:
            result = self.aside(partial(next, self._tiers.carry_out(action)))
            turn = self._handle(ActionReport(NOW, action, result))
        return turn.reply or ""

    def report(self, name: str, work: Callable[[], str]) -> str:
        self._longest, began, replies = 0.0, time.perf_counter(), []
        cost = cost_of(lambda: replies.append(work()))
        times = f"{time.perf_counter() - began:.2f} | {cost.cpu_s:.2f} | {self._longest:.2f}"
        print(f"| {name} | {times} | {cost.written / 1e6:,.1f} | {replies[0][:60]} |", flush=True)
        return replies[0]


def main(
    data: Annotated[Path, typer.Option(help="The folder that holds memory/locomo5.json.")],
    lines: int = 100_000,
    notes: int = 5_000,
    built: Annotated[Path | None, typer.Option(hidden=True)] = None,
    build_in: Annotated[Path | None, typer.Option(hidden=True)] = None,
) -> None:
    """Building and measuring each have a process of their own, so that the peak is recall's."""
    if built:
        measure(Home(built))
    elif build_in:
        questions = build(Home(build_in), data, lines, notes)
        (build_in / "questions.json").write_text(json.dumps(questions), "utf-8")
        print(f"{lines:,} lines: {(build_in / 'vault.db').stat().st_size / 1e6:,.0f} MB on disk")
    else:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "scripts.bench.recall_scale", "--data", str(data)]
            for step in ("--build-in", "--built"):
                sizes = ["--lines", str(lines), "--notes", str(notes)]
                subprocess.run([*command, *sizes, step, folder], check=True)


if __name__ == "__main__":
    typer.run(main)
