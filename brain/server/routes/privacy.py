"""Exporting and erasing everything about one wearer."""

from http import HTTPStatus

from aiohttp import web

from brain.server import views
from brain.server.access import Call, paired
from brain.server.replies import reply

routes = web.RouteTableDef()


@routes.get("/dreamlayer/export", allow_head=False)
@paired("phone")
async def export(call: Call) -> web.Response:
    hub, note = await _from_hub(call)
    brain = await views.everything(call.household, call.device)
    return reply(
        {"version": 1, "brain": brain, "hub": hub, "hub_note": note},
        headers={"Content-Disposition": 'attachment; filename="oracle-export.json"'},
    )


@routes.post("/dreamlayer/erase")
@paired()
async def erase(call: Call) -> web.Response:
    if call.device.role == "hub":
        await call.household.erase(call.wearer, hub_too=False)
        return reply({})
    request = await call.household.erase(call.wearer, hub_too=await _has_hub(call))
    return reply({"request": request}, HTTPStatus.ACCEPTED)


async def _has_hub(call: Call) -> bool:
    devices = await call.household.read(lambda store: store.devices.of(call.wearer))
    return any(device.role == "hub" for device in devices)


async def _from_hub(call: Call) -> tuple[dict[str, object] | None, str | None]:
    """What the hub holds, or else why that is missing."""
    if not await _has_hub(call):
        return None, "No hub is paired."
    if not call.household.hubs.online(call.wearer):
        return None, "The hub is not connected, so what it holds is not included."
    receipt = await call.household.hubs.ask_for_export(call.wearer)
    if receipt is None:
        return None, "The hub did not answer in time, so what it holds is not included."
    if not receipt.ok or receipt.export is None:
        return None, receipt.detail or "The hub could not export what it holds."
    return receipt.export, None
