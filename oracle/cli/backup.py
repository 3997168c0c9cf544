"""`oracle backup` and `oracle restore`."""

import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from oracle.cli.options import HomeOption, JsonOption, print_json
from oracle.common.commands.administration import (
    BackupArgument,
    KeyOption,
    ReplaceOption,
    SealOption,
    recovery_key,
)
from oracle.common.errors import OracleError
from oracle.common.storage import backup as backups
from oracle.common.text.phrases import counted
from oracle.home import Home, home_path
from oracle.link import replies as say
from oracle.link.restoring import STAYING_FILES, Carried
from oracle.rapport.journal import Journal
from oracle.recall.store import Vault
from oracle.skills.profile.store import Profile


def backup(file: BackupArgument, seal: SealOption = False, home: HomeOption = None) -> None:
    """Copy all that the hub holds into one file, which later forgetting does not reach."""
    lock = Home(home).gate()[Vault].recovery_key.lock if seal else None
    count = backups.back_up(home_path(home), file, "oracle", lock)
    print(f"Backed up {counted(count, 'file')} to {file}")
    if seal:
        print("Only your recovery key opens it. Keep what `oracle recovery-key` shows elsewhere.")


def restore(
    file: Annotated[Path | None, typer.Argument(help="From `oracle backup`.")] = None,
    replace: ReplaceOption = False,
    key: KeyOption = None,
    as_json: JsonOption = False,
    home: HomeOption = None,
) -> None:
    """Put a backup back or, with no file, take up the Brain's copy, its sealed notes included."""
    if file is None:
        if replace:
            raise typer.BadParameter("--replace needs a file")
        _restore_from_brain(Home(home), key, as_json)
        return
    carried = None
    if replace:
        with suppress(OracleError):  # a home that cannot be read is why one restores
            carried = Carried.out_of(Home(home).gate())
    count = backups.restore(
        home_path(home),
        file,
        "oracle",
        replace=replace,
        keep=STAYING_FILES,
        key=lambda: recovery_key(key),
    )
    dropped = carried.into(Home(home).gate()) if carried else 0
    if as_json:
        print_json({"files": count, "dropped": dropped})
        return
    print(f"Restored {counted(count, 'file')}")
    if dropped:
        print(f"Left out {counted(dropped, 'thing')} that you have had it forget since.")


def _restore_from_brain(hub: Home, key: str | None, as_json: bool) -> None:
    from oracle.link import pairing

    gate = hub.gate()
    asks = gate.outbox.state.sealed_away and sys.stdin and sys.stdin.isatty()
    former = gate[Vault].recovery_key
    found = pairing.restore(gate, recovery_key(key) if key or asks else None)
    if as_json:
        user, exchanges = gate[Profile].user, gate[Journal].read(lambda table: len(table.after(0)))
        held = {"name": user.name, "preferences": len(user.preferences), "exchanges": exchanges}
        print_json(held | {"recovered": asdict(found), "sealed": gate.outbox.state.sealed_away})
        return
    print(say.recovered(found) or "This hub has all that it can take from the Brain.")
    if gate[Vault].recovery_key != former:
        print(say.KEY_TAKEN)
    if gate.outbox.state.sealed_away:
        print("Words from an earlier hub are still sealed there. Run `oracle restore --key KEY`.")
