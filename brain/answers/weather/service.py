"""The only way to Open-Meteo. As with the cloud, what cannot be recorded is not sent."""

import logging
import secrets
from collections.abc import Callable
from datetime import datetime

from brain.answers.cloud.egress import Admission, CloudAttempt, EgressLog
from brain.answers.settings import WeatherSettings
from brain.answers.weather import open_meteo
from oracle.common.errors import OracleError
from oracle.common.llm.call import OK
from oracle.common.protocol.addresses import host_of
from oracle.common.protocol.weather import Coordinates, NoForecast, WeatherReply

log = logging.getLogger(__name__)


class WeatherService:
    def __init__(
        self,
        settings: WeatherSettings,
        egress: EgressLog,
        on_egress: Callable[[str], None],
        clock: Callable[[], datetime],
    ) -> None:
        self._settings, self._egress = settings, egress
        self._on_egress, self._clock = on_egress, clock

    async def forecast(
        self, wearer: str, position: Coordinates, allowed: Callable[[], bool]
    ) -> WeatherReply:
        """`allowed` is asked again just before the request leaves."""
        if not allowed():
            return WeatherReply(lack=NoForecast.SWITCHED_OFF)
        attempt = CloudAttempt(
            id=secrets.token_hex(8),
            wearer=wearer,
            at=self._clock(),
            provider="open-meteo",
            destination=host_of(self._settings.base_url),
            model="",
            purpose="weather",
            sent=open_meteo.request_for(position),
            most_usd=0,
        )
        try:
            if await self._egress.admit(attempt, allowed) is not Admission.ADMITTED:
                return WeatherReply(lack=NoForecast.SWITCHED_OFF)
        except OracleError as error:
            log.error("A request for the weather could not be recorded: %s", error)
            return WeatherReply(lack=NoForecast.FAILED)
        url = self._settings.base_url.rstrip("/") + attempt.sent
        async with self._egress.sending(attempt, self._on_egress) as end:
            try:
                forecast, end.outcome = await open_meteo.fetch(url, self._settings.timeout_s), OK
            except open_meteo.WeatherError as error:
                end.outcome = str(error)
                log.warning("%s gave no forecast: %s", attempt.destination, error)
                return WeatherReply(lack=NoForecast.FAILED)
        return WeatherReply(forecast=forecast)
