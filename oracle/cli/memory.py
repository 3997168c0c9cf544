"""`oracle search` and `oracle sighting`."""

import typer

app = typer.Typer()
