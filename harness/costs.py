"""What a piece of work costs a process, as Linux counts it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Cost:
    read: int  # bytes, from the page cache too
    written: int  # bytes, in whole blocks where the file system counts those
    cpu_s: float


def cost_of(work: Callable[[], object], pid: int | None = None) -> Cost:
    process = psutil.Process(pid)
    io, cpu = process.io_counters(), process.cpu_times()
    work()
    io_after, cpu_after = process.io_counters(), process.cpu_times()
    return Cost(
        io_after.read_chars - io.read_chars,
        max(io_after.write_bytes - io.write_bytes, io_after.write_chars - io.write_chars),
        cpu_after.user + cpu_after.system - cpu.user - cpu.system,
    )


def write_back(folder: Path) -> None:
    """As Linux would in a pause. Until then, it charges nothing for a block's next write."""
    for path in folder.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
