"""Where a Brain keeps its state and settings."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

HOME_VARIABLE = "ORACLE_BRAIN_HOME"

HomeOption = Annotated[
    Path | None,
    typer.Option("--home", envvar=HOME_VARIABLE, help="The folder that holds state and settings."),
]


def default_home() -> Path:
    return platformdirs.user_data_path("oracle-brain")


def resolve_home(given: Path | None) -> Path:
    return (given or default_home()).expanduser().absolute()
