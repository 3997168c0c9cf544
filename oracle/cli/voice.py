"""`oracle voice`."""

import typer

app = typer.Typer()
