"""The `oracle` command."""

import typer

from oracle.cli import audio, doctor, link, memory, models, rapport, state, text, voice, wake
from oracle.cli.options import remember_home
from oracle.program import run_program

app = typer.Typer(
    help="Oracle: a private voice assistant that works offline.",
    callback=remember_home,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # a rich traceback can show variables, and they hold speech
)
app.command()(audio.run)
app.command()(audio.listen)
app.command()(text.hear)
app.command()(text.parse)
app.command("set")(state.set_switch)
app.command()(state.switches)
app.command()(state.profile)
app.command()(link.pair)
app.command()(link.unpair)
app.command()(link.restore)
app.command()(rapport.rapport)
app.add_typer(memory.app)
app.add_typer(doctor.app)
app.add_typer(voice.app, name="voice")
app.add_typer(wake.app, name="wake")
app.add_typer(models.app, name="models")


def main() -> None:
    run_program(app, "oracle", ("oracle",))
