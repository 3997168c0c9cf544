"""`oracle backup` and `oracle restore`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from oracle.administration import BackupArgument, ReplaceOption
from oracle.cli.options import HomeOption, JsonOption, print_json
from oracle.home import Home, home_path
from oracle.link.tether import Tether
from oracle.memory import backup as backups
from oracle.persona import counted, listed


def backup(file: BackupArgument, home: HomeOption = None) -> None:
    """Copy all that the hub holds into one file, which later forgetting does not reach."""
    count = backups.back_up(home_path(home), file, "oracle")
    print(f"Backed up {counted(count, 'file')} to {file}")


def restore(
    file: Annotated[Path | None, typer.Argument(help="From `oracle backup`.")] = None,
    replace: ReplaceOption = False,
    as_json: JsonOption = False,
    home: HomeOption = None,
) -> None:
    """Put a backup back or, with no file, take up the Brain's copy of profile and history."""
    if file is None:
        if replace:
            raise typer.BadParameter("--replace needs a file")
        _restore_from_brain(Home(home), as_json)
        return
    # Old switches could lift the Veil, or turn the ledger back on.
    count = backups.restore(
        home_path(home), file, "oracle", replace=replace, keep=["switches.json"]
    )
    gate = Home(home).gate()
    gate.post.pair(gate.post.brain, gate.user)  # so that the mirror follows
    if as_json:
        print_json({"files": count})
    else:
        print(f"Restored {counted(count, 'file')}")


def _restore_from_brain(hub: Home, as_json: bool) -> None:
    from oracle.link import restoring

    restored = restoring.restore(hub.gate())
    if as_json:
        print_json(asdict(restored))
    else:
        parts = counted(restored.preferences, "preference"), counted(restored.exchanges, "exchange")
        print(f"Restored the profile, with {listed(parts)}")
    Tether(hub).close()
