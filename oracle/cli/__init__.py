"""The `oracle` command."""

import logging
import resource
import sys

import typer

from oracle.cli import audio, models, state, text, wake
from oracle.cli.options import remember_home
from oracle.errors import OracleError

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
app.add_typer(wake.app, name="wake")
app.add_typer(models.app, name="models")


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would put audio on the disk
    log = logging.getLogger("oracle")
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("oracle: %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        app()
    except (OracleError, OSError) as error:
        log.error("%s", " ".join(str(error).split()))
        sys.exit(1)
