"""How long a real Brain takes over a visit to a feed that already holds many threads.

    python -m scripts.bench.feed_visit [--threads N]

Exits with status 1 if the 95th percentile of a visit that generates nothing passes 50 ms.
"""

import argparse
import sqlite3
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from brain.feed import shelf, summary
from brain.feed.openers import Opener
from brain.feed.records import Lessons, Line, Thread, new_id
from brain.state.store import Store
from scripts.bench.common import print_table
from scripts.bench.openers import WEARERS
from scripts.bench.real_brain import RealBrain

LIMIT_MS = 50
VISITS = 200
ACTIVE = 20
TURNS = 5
LINE = "The quay at Oban, early, before the ferry has come in and while the chip shop is shut."


def thread(age: int) -> Thread:
    """One an hour. The newest are active, and a third of the rest were talked over."""
    at = datetime.now(UTC) - timedelta(hours=age)
    made = Opener(str(age), f"topic {age % 50}", "Where would you wait?").thread("closed", at)
    if age >= ACTIVE and age % 3:
        return made.changed(ending="ignored")
    talk = [
        Line(id=new_id(), role=role, text=LINE, at=at)
        for _ in range(TURNS)
        for role in ("wearer", "oracle")
    ]
    made = made.changed(lines=(*made.lines, *talk))
    if age < ACTIVE:
        return made.changed(status="active")
    return made.changed(ending="idle", summary=summary.by_rule(made), lessons=Lessons())


def timed(brain: RealBrain, route: str, *, gap: bool = False) -> list[float]:
    times = []
    for _ in range(VISITS):
        if gap:
            waiting = next(i for i in brain.call("feed")["items"] if i["status"] == "pending")
            brain.call(f"feed/threads/{waiting['id']}/close", {})
        began = time.perf_counter()
        brain.call(route)
        times.append((time.perf_counter() - began) * 1_000)
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=10_000)
    count = parser.parse_args().threads

    def fill(db: sqlite3.Connection) -> None:
        for age in reversed(range(count)):
            shelf.save(db, thread(age))

    with tempfile.TemporaryDirectory() as home:
        brain = RealBrain(Path(home))
        Store(brain.home).feeds.run("default", fill)
        with brain.serving():
            phone, brain.token = brain.token, brain.command("token", "--role", "hub")["token"]
            brain.call("profile", {"preferences": WEARERS[0][0].split("|")})
            brain.token = phone
            brain.call("feed")
            rows = {
                "GET /feed, full": timed(brain, "feed"),
                "GET /feed/view, full": timed(brain, "feed/view"),
                "GET /feed, one card short": timed(brain, "feed", gap=True),
            }
    slow = {name: statistics.quantiles(times, n=20)[-1] for name, times in rows.items()}
    print_table(
        ["Visit", "Median ms", "95th percentile ms"],
        [[n, f"{statistics.median(times):.1f}", f"{slow[n]:.1f}"] for n, times in rows.items()],
    )
    return int(max(ms for name, ms in slow.items() if name.endswith("full")) > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
