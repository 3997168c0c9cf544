"""Which hubs are connected, and the exports awaited from them. None of it reaches the disk."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from brain.server.changes import Changes
from brain.state.requests import new_request
from oracle.link.wire import HubRequest, Receipt, SendExport

EXPORT_WAIT_S = 10.0


@dataclass(frozen=True)
class _Export:
    wearer: str
    request: HubRequest
    receipt: asyncio.Future[Receipt]


class Hubs:
    def __init__(self, changes: Changes) -> None:
        self._changes = changes
        self._links: Counter[str] = Counter()
        self._exports: dict[str, _Export] = {}

    @contextmanager
    def linked(self, wearer: str) -> Iterator[None]:
        self._links[wearer] += 1
        self._changes.announce(wearer)
        try:
            yield
        finally:
            self._links[wearer] -= 1
            self._changes.announce(wearer)

    def online(self, wearer: str) -> bool:
        return self._links[wearer] > 0

    def exports(self, wearer: str) -> list[HubRequest]:
        return [export.request for export in self._exports.values() if export.wearer == wearer]

    async def ask_for_export(self, wearer: str) -> Receipt | None:
        """None if the hub does not answer in time."""
        export = _Export(wearer, new_request(SendExport()), asyncio.Future())
        self._exports[export.request.id] = export
        self._changes.announce(wearer)
        try:
            return await asyncio.wait_for(export.receipt, EXPORT_WAIT_S)
        except TimeoutError:
            return None
        finally:
            del self._exports[export.request.id]
            self._changes.announce(wearer)

    def deliver(self, wearer: str, request: str, receipt: Receipt) -> bool:
        """False if the receipt is not for an export that this wearer awaits."""
        export = self._exports.get(request)
        if export is None or export.wearer != wearer or export.receipt.done():
            return False
        export.receipt.set_result(receipt)
        return True
