"""The bytes that keeping and forgetting write, on a hub with a long ledger and a long history."""

import argparse
import itertools
import random
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from harness.costs import cost_of, write_back
from harness.figures import Figure
from harness.real_brain import RealBrain
from oracle.common.protocol.pairing_code import PairingCode
from oracle.common.protocol.switches import Switch
from oracle.common.sources import new_id
from oracle.core.events import Tick, Utterance
from oracle.daemon.upkeep import embed_backlog
from oracle.home import Home
from oracle.link.pairing import pair
from oracle.link.thread import LinkThread
from oracle.rapport.journal import Journal
from oracle.rapport.tables import Chore
from oracle.recall.index import Embedded
from oracle.recall.retriever import Retriever
from oracle.recall.store import Vault
from oracle.recall.vault import Kind, Memory
from oracle.skills.profile.store import Profile
from oracle.skills.profile.user_model import MAX_COUNTED
from oracle.skills.rapport import reflection
from scripts.bench.common import print_table

_REPEATS = 258  # two foldings of the ledger's spool
_START = datetime(2027, 3, 2, 14, tzinfo=UTC)
_TIME = "oracle, what time is it"
_QUESTION = "oracle, where is the spare key"
_TIMER = "oracle, set a timer for ten minutes"
_AIM_KB = 20


class Wearer:
    """Each line is followed by all that the daemon's other threads would do about it."""

    def __init__(self, home: Home) -> None:
        self.core, self.now = home.orchestrator(), _START
        self.link: LinkThread | None = None
        self._folder = home.path
        self._retriever = Retriever(home.gate, home.settings.memory)
        self._draw = random.Random(0)
        self.words = ["".join(self._draw.choices("bcdfglmnrstaeiou", k=7)) for _ in range(5_000)]

    def talk(self) -> str:
        return " ".join(self._draw.choices(self.words, k=10))

    def say(self, text: str, speaker: str | None = None, rest_s: int = 30) -> None:
        began = self.now
        turn = self.core.handle(Utterance(began, text, speaker))
        if text == _QUESTION and "shed" not in (turn.reply or ""):
            raise RuntimeError(f"the question got no answer: {turn.reply}")
        for seconds in (1, 600, rest_s) if text == _TIMER else (1, rest_s):
            self.now = began + timedelta(seconds=seconds)
            self.core.handle(Tick(self.now))
            if self.link:
                self.link.set_clock(self.now)
                self.link.deliver().result()
            write_back(self._folder)
        embed_backlog(self._retriever, self.core.gate, lambda _: False)
        reflection.embed(self.core.gate, self._retriever.embedder)

    def furnish(self, lines: int, exchanges: int) -> None:
        gate, vault = self.core.gate, self.core.gate[Vault]
        gate.set_switch(Switch.LEDGER, True)
        times = (_START - timedelta(seconds=30 * n) for n in range(lines, 0, -1))
        vault.rows.add(Memory(Kind.LINE, at, self.talk(), "Marcus") for at in times)
        while waiting := vault.index.unembedded(10_000):
            blanks = [Embedded(key, m.text, bytes(384), bytes(56)) for key, m in waiting.items()]
            vault.keep_vectors(blanks)
        topics = self.words[:MAX_COUNTED]
        gate[Profile].observe(_START, topics, (), taught=False)
        self.say(_TIME)
        (record,) = gate[Journal].latest(1)
        said = (record.exchange.model_copy(update={"id": new_id(32)}) for _ in range(exchanges))
        gate[Journal].add([record.model_copy(update={"exchange": each}) for each in said], Chore(0))
        self.say("oracle, remember that the spare key is in the shed")

    def keeping(self, paired: str = "") -> list[Figure]:
        figures = []
        for name, texts, speaker, rest_s, aim in (
            ("A line of the ledger", [self.talk() for _ in range(_REPEATS)], "Marcus", 30, _AIM_KB),
            ("A line of the wearer's", [self.talk() for _ in range(_REPEATS)], None, 30, _AIM_KB),
            ("The time, twice a minute", [_TIME], None, 30, _AIM_KB),
            ("The time, each quarter of an hour", [_TIME], None, 900, _AIM_KB),
            ("An answer, each quarter of an hour", [_QUESTION], None, 900, None),
            ("A timer and its ring, eight times a day", [_TIMER], None, 10_800, None),
        ):
            said = itertools.islice(itertools.cycle(texts), _REPEATS)
            total = sum(cost_of(partial(self.say, text, speaker, rest_s)).written for text in said)
            mean = total / _REPEATS / 1e3
            figures.append(Figure(f"{name}{paired}, KB", mean, "{:,.1f}", at_most=aim))
        return figures

    def scratching(self, folder: Path) -> list[Figure]:
        self.say("oracle, remember that the code is Quarrendon", rest_s=2)
        self.core.gate[Vault].rows.add([Memory(Kind.LINE, _START, "and so on", "Marcus")] * 2_000)
        cost = cost_of(partial(self.core.handle, Utterance(self.now, "oracle, scratch that")))
        if any(b"Quarrendon" in path.read_bytes() for path in folder.iterdir()):
            raise RuntimeError("the note was not forgotten")
        return [
            Figure("Scratching a note, KB", cost.written / 1e3, "{:,.0f}"),
            Figure("Scratching a note, CPU ms", 1e3 * cost.cpu_s, "{:,.0f}"),
        ]


def main(argv: Sequence[str] | None = None) -> list[Figure]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=100_000)
    parser.add_argument("--exchanges", type=int, default=3_000)
    sizes = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        wearer = Wearer(home := Home(Path(folder, "alone")))
        wearer.furnish(sizes.lines, sizes.exchanges)
        alone = wearer.keeping() + wearer.scratching(home.path)
        brain, wearer = RealBrain(Path(folder, "brain")), Wearer(home := Home(Path(folder, "hub")))
        wearer.furnish(sizes.lines, sizes.exchanges)
        with brain.serving():
            pair(home.gate(), PairingCode.read(brain.command("pair", "--url", brain.url)["code"]))
            with closing(LinkThread(home.for_another_thread().gate())) as wearer.link:
                wearer.say(_TIME)
                return alone + wearer.keeping(", paired")


if __name__ == "__main__":
    results = main()
    print_table(("Measure", "Result", "Aim", ""), (figure.row() for figure in results))
    sys.exit(any(figure.is_missed for figure in results))
