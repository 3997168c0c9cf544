"""`oracle voice`. The audio libraries load only to enrol."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from oracle.cli.options import HomeOption, JsonOption, print_json
from oracle.common.errors import OracleError
from oracle.common.protocol.switches import Switch
from oracle.core.voiceprints import checked_name
from oracle.home import Home
from oracle.privacy.forgetting import Forgetting
from oracle.privacy.gate import PrivacyGate
from oracle.privacy.items import Selection, Target
from oracle.skills.voices.store import Voices

if TYPE_CHECKING:
    from oracle.audio.sound import Samples

app = typer.Typer(help="The voices that the Oracle knows.", no_args_is_help=True)

_MOST_FILES = 100
_PASSAGE = """Read this aloud in your everyday voice, or just talk, until it stops:

    The kettle was still warm when I left, so I can't have been gone for long. Shall we
    walk by the river, or take the bus? Remind me to buy oranges, fresh bread and a jar of
    honey. Yes, Thursday at seven would suit me. Thank you, that's all for now.
"""


@app.command()
def enroll(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Recordings of that person alone. With none, the microphone is used."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Someone other than the wearer. They must have agreed.")
    ] = None,
    agreed: Annotated[bool, typer.Option("--agreed", help="They have: do not ask.")] = False,
    as_json: JsonOption = False,
    home: HomeOption = None,
) -> None:
    """Learn the wearer's voice, or a named person's. Only a voiceprint is kept, on this hub."""
    hub = Home(home)
    gate, name = hub.gate(), None if name is None else checked_name(name)
    _require_keeping(gate)
    if name and not agreed and sys.stdin and sys.stdin.isatty():
        question = f"Has {name} agreed to have their voice recognised?"
        if not typer.confirm(question, err=True):
            raise OracleError(f"nothing was kept: {name} has to agree first")
    from oracle.audio.sound import RATE
    from oracle.audio.speakers import enrolment
    from oracle.audio.speakers.encoder import VoiceEncoder
    from oracle.common.assets.store import ModelStore

    encoder = VoiceEncoder(ModelStore())
    recordings = _from_files(files) if files else [_from_microphone(hub, gate)]
    voiceprint = enrolment.voiceprint(recordings, encoder)
    with gate.exclusive():
        _require_keeping(gate)
        enrolment.refuse_if_taken(voiceprint, name, gate[Voices].prints)
        gate[Voices].learn(name, voiceprint)
    seconds = round(sum(map(len, recordings)) / RATE, 1)
    if as_json:
        print_json({"name": name, "seconds": seconds})
    else:
        print(f"Learned {_whose(name)} voice from {seconds} s of speech. No sound was kept.")
    if seconds < enrolment.ADVISED_S:
        typer.echo(f"With {enrolment.ADVISED_S} s or more it is recognised more often.", err=True)
    if name:
        typer.echo(f"{name} must have agreed to this; `oracle voice forget` undoes it.", err=True)


@app.command("list")
def list_voices(as_json: JsonOption = False, home: HomeOption = None) -> None:
    """Show whose voiceprints this hub holds."""
    names = Home(home).gate()[Voices].prints.by_name
    for name in names:
        if as_json:
            print_json({"name": name})
        else:
            print(name or "You (the wearer)")
    if not names:
        typer.echo("No one is enrolled; see `oracle voice enroll`.", err=True)


@app.command()
def forget(
    who: Annotated[str | None, typer.Argument(help="A name. With none, the wearer.")] = None,
    name: Annotated[str | None, typer.Option(help="The same, as `enroll` takes it.")] = None,
    everyone: Annotated[bool, typer.Option("--all", help="Every voiceprint.")] = False,
    home: HomeOption = None,
) -> None:
    """Erase a voiceprint."""
    names = [checked_name(given) for given in (who, name) if given is not None]
    if len(names) + everyone > 1:
        raise typer.BadParameter("give one name, or --all")
    gate, name = Home(home).gate(), names[0] if names else None
    held = tuple(gate[Voices].select(Target()))
    prints = [item for item in held if item.text.casefold() == (name or "").casefold()]
    if everyone:
        Forgetting(Selection(held)).carry_out(gate)
        print("Forgot every voice.")
    elif prints:
        Forgetting(Selection(tuple(prints))).carry_out(gate)
        print(f"Forgot {_whose(name)} voice.")
    else:
        raise OracleError(f"{_whose(name)} voice is not enrolled; see `oracle voice list`")


def _whose(name: str | None) -> str:
    return f"{name}'s" if name else "your"


def _require_keeping(gate: PrivacyGate) -> None:
    if not gate.keeps:
        why = "the Veil is down" if gate.switches[Switch.VEIL] else "incognito is on"
        raise OracleError(f"no voice is learned while {why}")


def _from_files(files: list[Path]) -> "list[Samples]":
    from oracle.audio.sound import read_frames
    from oracle.audio.speakers.enrolment import speech_in
    from oracle.audio.vad import VoiceActivity
    from oracle.common.assets.store import ModelStore

    if len(files) > _MOST_FILES:
        raise OracleError(f"give at most {_MOST_FILES} files")
    vad, recordings = VoiceActivity(ModelStore()), []
    for file in files:
        recordings.append(speech_in(read_frames(file), vad))
        if not len(recordings[-1]):
            raise OracleError(f"there is no speech in {file}")
    return recordings


def _from_microphone(hub: Home, gate: PrivacyGate) -> "Samples":
    from hardware.errors import DeviceError
    from hardware.sound_card import SoundCardMicrophone
    from oracle.audio.speakers.recording import record
    from oracle.audio.vad import VoiceActivity
    from oracle.common.assets.store import ModelStore

    try:
        microphone, vad = SoundCardMicrophone(hub.settings.audio.input), VoiceActivity(ModelStore())
        typer.echo(_PASSAGE, err=True)
        return record(microphone, vad, partial(_require_keeping, gate))
    except DeviceError as error:
        raise OracleError(f"cannot record from the microphone: {error}") from error
