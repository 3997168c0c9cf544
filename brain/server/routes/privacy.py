"""Exporting and erasing everything about one wearer."""

from http import HTTPStatus

from aiohttp import web

from brain.server import views
from brain.server.access import Call, paired
from brain.server.replies import reply
from oracle.link.wire import SendExport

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
    return await call.household.read(lambda store: store.devices.has_hub(call.wearer))


async def _from_hub(call: Call) -> tuple[dict[str, object] | None, str | None]:
    """What the hub holds, or else why that is missing."""
    if not await _has_hub(call):
        return None, "No hub is paired."
    answer = await call.household.hubs.ask(call.wearer, SendExport())
    return (None, answer) if isinstance(answer, str) else (answer, None)
