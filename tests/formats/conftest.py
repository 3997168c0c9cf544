"""A hub and its Brain as commit 5b8bf24 left them, frozen in the backups that it made of each.

They were written by talking to the real programs on 30 December 2026 in New York. The link was cut
before the last lines, so the hub still owes two forgettings and a teach, and the phone's request to
turn `proactive` off still waits. Their keys and tokens open nothing else. Never write them anew.
"""

import json
import shutil
import zipfile
from datetime import datetime
from pathlib import Path

import pytest

from tests.brain.server.rig import Client, ThreadBrain
from tests.support import Hub

FROZEN = Path(__file__).parent / "5b8bf24"
LEFT_AT = datetime.fromisoformat("2026-12-30T23:10:00-05:00")


class Released:
    backups = {"oracle": FROZEN / "hub.zip", "oracle-brain": FROZEN / "brain.zip"}

    def __init__(self, folder):
        self.home, self.brain = folder / "hub-home", ThreadBrain(folder / "brain-home")
        for home, backup in zip((self.home, self.brain.home), self.backups.values(), strict=True):
            with zipfile.ZipFile(backup) as archive:
                archive.extractall(home, set(archive.namelist()) - {"backup.json"})
        shutil.copy(FROZEN / "serving.json", self.brain.home)
        self.hubs = []

    def phone(self, wearer="default"):
        return Client(self.brain, json.loads((FROZEN / "tokens.json").read_text())[wearer])

    def hub(self, *, in_touch=False):
        """The Brain's port is the one thing that cannot be as it was."""
        paired = json.loads((self.home / "brain.json").read_text())
        paired["brain"]["url"] = f"http://127.0.0.1:{self.brain.port if in_touch else 9}"
        (self.home / "brain.json").write_text(json.dumps(paired))
        self.hubs.append(hub := Hub(self.home))
        hub.now = LEFT_AT
        return hub


@pytest.fixture
def released(tmp_path, new_york):
    made = Released(tmp_path)
    made.brain.start()
    yield made
    for hub in made.hubs:
        hub.tiers.close()
    made.brain.stop()
