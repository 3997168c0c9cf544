"""Pairing a device, listing devices and revoking one."""

from datetime import UTC, datetime
from http import HTTPStatus

from aiohttp import web
from pydantic import TypeAdapter

from brain.server.access import Call, paired
from brain.server.guesses import Guesses
from brain.server.household import HOUSEHOLD
from brain.server.replies import RefusalError, read_body, reply
from brain.state.devices import WrongRoleError
from oracle.errors import OracleError
from oracle.link.pairing_code import PairingCode
from oracle.link.wire import PairingRequest

WRONG_CODES_A_MINUTE = 10
CODE_GUESSES = web.AppKey("code_guesses", Guesses)

_PAIRING = TypeAdapter(PairingRequest)
_MAX_PAIRING_BYTES = 16 << 10  # anyone may send this body

routes = web.RouteTableDef()


@routes.post("/dreamlayer/pair")
async def pair(request: web.Request) -> web.Response:
    household, guesses = request.app[HOUSEHOLD], request.app[CODE_GUESSES]
    asked = await read_body(request, _PAIRING, _MAX_PAIRING_BYTES)
    with guesses.attempt(request.remote):
        try:
            secret = PairingCode.read(asked.code).secret
        except OracleError as error:
            raise RefusalError(HTTPStatus.UNAUTHORIZED, str(error)) from error
        try:
            device = await household.write(
                None,
                lambda store: store.devices.redeem(
                    secret, asked.role, asked.name, datetime.now(UTC)
                ),
            )
        except WrongRoleError as error:
            raise RefusalError(HTTPStatus.FORBIDDEN, str(error)) from error
        if device is None:
            raise RefusalError(
                HTTPStatus.UNAUTHORIZED,
                "that code is unknown, used or expired; `oracle-brain pair` makes a new one",
            )
    return reply(device)


@routes.get("/dreamlayer/devices")
@paired()
async def list_devices(call: Call) -> web.Response:
    devices = await call.household.read(lambda store: store.devices.of(call.wearer))
    return reply({"items": [device.as_json() for device in devices]})


@routes.delete("/dreamlayer/devices/{id:[A-Za-z0-9_-]+}")
@paired("phone")
async def revoke_device(call: Call) -> web.Response:
    device, wearer = call.request.match_info["id"], call.wearer
    if not await call.household.write(wearer, lambda store: store.devices.revoke(device, wearer)):
        raise RefusalError(HTTPStatus.NOT_FOUND, "no such device")
    return reply({})
