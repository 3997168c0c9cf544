"""What a phone asks of the hub, and the hub's receipts."""

from http import HTTPStatus

from aiohttp import web
from pydantic import TypeAdapter

from brain.server.access import Call, paired
from brain.server.replies import RefusalError, read_body, reply
from brain.state.requests import new_request
from brain.state.store import Store
from oracle.link.wire import (
    Action,
    ClearMissed,
    EraseEverything,
    ForgetItem,
    HubRequest,
    HubRequests,
    Receipt,
    SendExport,
    SendMoments,
    Studied,
)

MAX_RECEIPT_BYTES = 64 << 20  # it may carry all that a hub holds

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)
_RECEIPT = TypeAdapter(Receipt)

routes = web.RouteTableDef()


async def waiting(call: Call) -> HubRequests:
    items = await call.household.read(lambda store: store.requests.pending(call.wearer))
    exports = call.household.hubs.exports(call.wearer) if call.device.role == "hub" else []
    news = await call.household.diary.news_revision(call.wearer)
    return HubRequests(items=items + exports, news=news)


@routes.get("/dreamlayer/requests")
@paired()
async def list_requests(call: Call) -> web.Response:
    return reply(await waiting(call))


@routes.post("/dreamlayer/requests")
@paired("phone")
async def add_request(call: Call) -> web.Response:
    action = await read_body(call.request, _ACTION)
    match action:
        case SendExport():
            raise RefusalError(HTTPStatus.BAD_REQUEST, "for an export, GET /dreamlayer/export")
        case SendMoments():
            raise RefusalError(HTTPStatus.BAD_REQUEST, "for a rewind, GET /dreamlayer/rewind")
        case Studied():
            raise RefusalError(HTTPStatus.BAD_REQUEST, "type: only the Brain may send that")
        case ForgetItem(field="interests" | "people" | "preferences") if not action.value.strip():
            raise RefusalError(HTTPStatus.BAD_REQUEST, "value: say which entry to forget")
        case EraseEverything():
            return reply(await call.household.erase(call.wearer, hub_too=True), HTTPStatus.ACCEPTED)
    request = await call.household.write(call.wearer, lambda s: _queue(s, call.wearer, action))
    return reply(request, HTTPStatus.ACCEPTED)


def _queue(store: Store, wearer: str, action: Action) -> HubRequest:
    """The Brain drops its own notices at once, and asks the hub about the rest alone."""
    if isinstance(action, ClearMissed):
        own = {notice.id for notice in store.days.read(wearer).notices}
        store.days.drop_notices(wearer, set(action.notices))
        if not (others := [notice for notice in action.notices if notice not in own]):
            return new_request(action)
        action = ClearMissed(notices=others)
    return store.requests.add(wearer, action)


@routes.delete("/dreamlayer/requests/{id:[A-Za-z0-9_-]+}")
@paired("phone")
async def withdraw_request(call: Call) -> web.Response:
    request, wearer = call.request.match_info["id"], call.wearer
    if not await call.household.write(wearer, lambda store: store.requests.remove(wearer, request)):
        raise RefusalError(HTTPStatus.NOT_FOUND, "no such request; the hub may have done it")
    return reply({})


@routes.post("/dreamlayer/requests/{id:[A-Za-z0-9_-]+}/receipt")
@paired("hub")
async def take_receipt(call: Call) -> web.Response:
    request, wearer, household = call.request.match_info["id"], call.wearer, call.household
    receipt = await read_body(call.request, _RECEIPT, MAX_RECEIPT_BYTES)
    if household.hubs.deliver(wearer, request, receipt):
        return reply({})
    if receipt.ok:
        await household.write(wearer, lambda store: store.requests.remove(wearer, request))
    else:
        why = receipt.detail
        await household.write(wearer, lambda store: store.requests.fail(wearer, request, why))
    return reply({})
