"""`oracle doctor`."""

import typer

app = typer.Typer()
