import time

import pytest


@pytest.fixture(autouse=True)
def _new_york(monkeypatch):
    """The zone of the tests' clock, since "yesterday" and "9:00 AM" are read in the local one."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "America/New_York")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture
def ledger(_new_york, hub):
    hub.set("ledger", True)
    return hub
