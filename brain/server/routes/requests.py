"""What a phone asks of the hub, and the hub's receipts."""

from http import HTTPStatus

from aiohttp import web
from pydantic import TypeAdapter

from brain.server.access import Call, paired
from brain.server.replies import RefusalError, read_body, reply
from brain.state.requests import QueueFullError
from oracle.link.wire import Action, EraseEverything, ForgetItem, HubRequests, Receipt, SendExport

MAX_RECEIPT_BYTES = 64 << 20  # it may carry all that a hub holds

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)
_RECEIPT = TypeAdapter(Receipt)

routes = web.RouteTableDef()


async def waiting(call: Call) -> HubRequests:
    items = await call.household.read(lambda store: store.requests.pending(call.wearer))
    exports = call.household.hubs.exports(call.wearer) if call.device.role == "hub" else []
    return HubRequests(items=items + exports)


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
        case ForgetItem(field="interests" | "people" | "preferences") if not action.value.strip():
            raise RefusalError(HTTPStatus.BAD_REQUEST, "value: say which entry to forget")
        case EraseEverything():
            return reply(await call.household.erase(call.wearer, hub_too=True), HTTPStatus.ACCEPTED)
    try:
        request = await call.household.write(
            call.wearer, lambda store: store.requests.add(call.wearer, action)
        )
    except QueueFullError as error:
        raise RefusalError(HTTPStatus.TOO_MANY_REQUESTS, str(error)) from error
    return reply(request, HTTPStatus.ACCEPTED)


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
