"""Zeroes what SQLite leaves of a row in the unused parts of its file.

`secure_delete` zeroes a row where it lies. But a row that once moved to another page has left a
copy in the gap of the first, where no deletion finds it. So each transaction is followed by a sweep
of the pages that it wrote, and no such copy outlasts it. Only bytes that SQLite never reads are
changed. The layout is that of https://www.sqlite.org/fileformat2.html.
"""

import os
import sqlite3
import struct
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

_FILE_HEADER = 100
# By a b-tree page's first byte. In a file under 128 GB, no other kind of page starts with these.
_PAGE_HEADERS = {2: 12, 5: 12, 10: 8, 13: 8}
_JOURNAL_HEADER = struct.Struct(">QI8xI")  # a mark once it is synced, its pages, a sector's size


class PageSweep:
    """Made as a transaction begins. Closing `file` would drop SQLite's locks, so it outlives it."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file.fileno()
        size = self._number(16) >> 16
        self._size = 65_536 if size == 1 else size
        self._commits, self._pages, self._trunks = self._number(24), self._count, self._free_list()
        self._journalled: set[int] = set()

    def read_journal(self, journal: Path) -> None:
        """Just before the commit, when it names each page in use that was changed."""
        if not journal.exists():
            return
        with journal.open("rb", buffering=0) as file:
            start, end, step = 0, file.seek(0, os.SEEK_END), self._size + 8
            while start + _JOURNAL_HEADER.size <= end:
                header = os.pread(file.fileno(), _JOURNAL_HEADER.size, start)
                synced, count, sector = _JOURNAL_HEADER.unpack(header)
                if not sector:
                    raise sqlite3.OperationalError("its journal cannot be read")
                start += sector
                count = min(count if synced else end, (end - start) // step)
                for place in range(start, start + count * step, step):
                    self._journalled.add(int.from_bytes(os.pread(file.fileno(), 4, place)))
                start = -(-(start + count * step) // sector) * sector

    @property
    def was_written(self) -> bool:
        return self._number(24) != self._commits

    def what_was_written(self) -> None:
        """The journal lacks pages that were free or new. With none read, all are swept."""
        if not self._journalled or self._number(24) != self._commits + 1:
            self.everything()
            return
        before, after = self._trunks.items(), self._free_list().items()
        taken = _listed(before - after) - _listed(after - before)
        self._gaps(self._journalled | taken | set(range(self._pages + 1, self._count + 1)))

    def everything(self) -> None:
        """With the free pages, in which a transaction that failed may have left its rows."""
        trunks = self._free_list()
        for number, leaves in trunks.items():
            self._zero(number, self._page(number), 8 + len(leaves), self._size)
        for number in _listed(trunks.items()) - trunks.keys():
            self._zero(number, self._page(number), 0, self._size)
        self._gaps(range(1, self._count + 1))

    def _gaps(self, numbers: Iterable[int]) -> None:
        """Between a page's pointers and its cells. One that is damaged is left for salvage."""
        last = self._count
        for number in sorted(number for number in numbers if 0 < number <= last):
            page, top = self._page(number), _FILE_HEADER if number == 1 else 0
            if header := _PAGE_HEADERS.get(page[top]):
                cells, end = struct.unpack_from(">HH", page, top + 3)
                start, end = top + header + 2 * cells, end or 65_536
                if start < end <= self._size and page.count(0, start, end) < end - start:
                    pointers = struct.unpack_from(f">{cells}H", page, top + header)
                    if min(pointers, default=end) >= end:
                        self._zero(number, page, start, end)
        os.fsync(self._file)

    def _zero(self, number: int, page: bytes, start: int, end: int) -> None:
        place, left = (number - 1) * self._size + start, len(page[start:end].rstrip(b"\0"))
        while left:
            done = os.pwrite(self._file, bytes(left), place)
            place, left = place + done, left - done

    def _free_list(self) -> dict[int, bytes]:
        """Each of its trunk pages, with the numbers of the leaves that it lists."""
        trunks: dict[int, bytes] = {}
        number, last = self._number(32), self._count
        while 0 < number <= last and number not in trunks:
            following, count = struct.unpack_from(">II", page := self._page(number))
            trunks[number], number = page[8 : 8 + 4 * count], following
        if number or sum(1 + len(each) // 4 for each in trunks.values()) != self._number(36):
            raise sqlite3.DatabaseError("Could not decode the list of free pages")
        return trunks

    @property
    def _count(self) -> int:
        return os.fstat(self._file).st_size // self._size

    def _page(self, number: int) -> bytes:
        return os.pread(self._file, self._size, (number - 1) * self._size)

    def _number(self, place: int) -> int:
        return int.from_bytes(os.pread(self._file, 4, place))


def _listed(trunks: Iterable[tuple[int, bytes]]) -> set[int]:
    return {
        page
        for trunk, leaves in trunks
        for page in (trunk, *struct.unpack(f">{len(leaves) // 4}I", leaves))
    }
