"""`oracle run` and `oracle listen`. The audio libraries load only when one of these runs."""

import logging
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from oracle.cli.options import (
    EphemeralOption,
    GlassesOption,
    HomeOption,
    JsonOption,
    ScreenshotsOption,
    chosen_glasses,
    presenter,
    print_json,
)
from oracle.common.errors import OracleError
from oracle.daemon.tiers import Tiers
from oracle.devices.replay import on_glasses
from oracle.home import Home

log = logging.getLogger(__name__)


def run(
    with_brain: Annotated[
        bool, typer.Option("--with-brain", help="Also start a Brain here, and pair with it.")
    ] = False,
    lan: Annotated[
        bool, typer.Option("--lan", help="Open that Brain to phones on this network.")
    ] = False,
    port: Annotated[int, typer.Option(min=1, max=65_535, help="That Brain's port.")] = 7777,
    wyoming: Annotated[
        str | None,
        typer.Option(metavar="tcp://HOST:PORT", help="Also serve Home Assistant, at this address."),
    ] = None,
    as_json: JsonOption = False,
    ephemeral: EphemeralOption = False,
    home: HomeOption = None,
    glasses: GlassesOption = None,
    screenshots: ScreenshotsOption = None,
) -> None:
    """Listen to the microphone, and answer aloud."""
    if lan and not with_brain:
        raise typer.BadParameter("--lan needs --with-brain")
    worn = chosen_glasses(glasses, screenshots)
    served = None if wyoming is None else _host_and_port(wyoming)
    from oracle.daemon.live import BrainHere, run_live

    def announce(message: str) -> None:
        typer.echo(message, err=as_json)

    brain = BrainHere(port, lan) if with_brain else None
    run_live(
        Home(home),
        presenter(as_json),
        announce,
        ephemeral=ephemeral,
        brain=brain,
        glasses=worn,
        wyoming=served,
    )


def _host_and_port(uri: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(uri)
        if parts.scheme == "tcp" and parts.hostname and parts.port and parts.path in ("", "/"):
            return parts.hostname, parts.port
    raise typer.BadParameter("give --wyoming an address like tcp://127.0.0.1:10300")


def listen(
    files: Annotated[list[Path], typer.Argument(help="Audio files in any common format.")],
    as_json: JsonOption = False,
    ephemeral: EphemeralOption = False,
    home: HomeOption = None,
    glasses: GlassesOption = None,
    screenshots: ScreenshotsOption = None,
) -> None:
    """Run audio files through the pipeline that the microphone feeds."""
    from oracle.audio.hearing import Hearing
    from oracle.audio.sound import gain_for, read_frames
    from oracle.common.assets.store import ModelStore

    worn = chosen_glasses(glasses, screenshots)
    hub, draw, failed = Home(home), presenter(as_json=False), False
    core, hearing = hub.orchestrator(ephemeral=ephemeral), Hearing(hub, ModelStore())
    with (
        closing(Tiers(hub, ephemeral=ephemeral)) as tiers,
        on_glasses(worn, hub.settings.glasses, core) as show,
    ):
        last: datetime | None = None
        for file in files:
            core.close_window()
            try:
                gain = gain_for(read_frames(file)) if file.is_file() else 1  # a pipe is read once
                if gain is None:
                    log.warning("%s is silent", file)
                    continue
                frames = (frame * gain for frame in read_frames(file))
                for heard in hearing.replay(
                    frames, core.interpreter, datetime.now(UTC), after=last
                ):
                    last = heard.utterance.at + timedelta(milliseconds=1)
                    # A file is heard faster than it plays, and must not use up real timers.
                    now = min(datetime.now(UTC), heard.utterance.at)
                    turn = tiers.settle(core, replace(heard.utterance, now=now))
                    start, end = round(heard.start, 3), round(heard.end, 3)
                    if as_json:
                        print_json(turn.as_json() | {"file": str(file), "start": start, "end": end})
                    else:
                        print(f"{file} {start:.2f}-{end:.2f} s: {turn.text}")
                        draw(turn)
                    show(turn)
                    tiers.link.keep_up()
            except OracleError as error:
                log.error("%s", error)
                failed = True
    raise typer.Exit(int(failed))
