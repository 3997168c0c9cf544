"""`oracle run` and `oracle listen`. The audio libraries load only when one of these runs."""

import logging
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from oracle.cli.options import EphemeralOption, HomeOption, JsonOption, presenter, print_json
from oracle.errors import OracleError
from oracle.home import Home

log = logging.getLogger(__name__)


def run(
    as_json: JsonOption = False, ephemeral: EphemeralOption = False, home: HomeOption = None
) -> None:
    """Listen to the microphone, and answer aloud."""
    from oracle.live import run_live

    def announce(message: str) -> None:
        typer.echo(message, err=as_json)

    run_live(Home(home), presenter(as_json), announce, ephemeral=ephemeral)


def listen(
    files: Annotated[list[Path], typer.Argument(help="WAV, FLAC, Ogg, Opus, MP3 or AIFF files.")],
    as_json: JsonOption = False,
    ephemeral: EphemeralOption = False,
    home: HomeOption = None,
) -> None:
    """Run audio files through the pipeline that the microphone feeds."""
    from oracle.assets.store import ModelStore
    from oracle.speech.hearing import Hearing
    from oracle.speech.sound import read_frames

    hub, draw, failed = Home(home), presenter(as_json=False), False
    core, hearing = hub.orchestrator(ephemeral=ephemeral), Hearing(hub, ModelStore())
    for file in files:
        core.close_window()
        try:
            for heard, turn in hearing.replay(read_frames(file), core, datetime.now(UTC)):
                start, end = round(heard.start, 3), round(heard.end, 3)
                if as_json:
                    print_json(turn.as_json() | {"file": str(file), "start": start, "end": end})
                else:
                    print(f"{file} {start:.2f}-{end:.2f} s: {turn.text}")
                    draw(turn)
        except OracleError as error:
            log.error("%s", error)
            failed = True
    raise typer.Exit(int(failed))
