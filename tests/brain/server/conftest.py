import logging

import pytest

from tests.brain.server.rig import ThreadBrain


@pytest.fixture
def brain(tmp_path, caplog):
    running = ThreadBrain(tmp_path / "brain")
    running.start()
    yield running
    running.stop()
    faults = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.levelno >= logging.ERROR
        and record.name not in ("brain.server.guards", "mail.log")
    ]
    assert not faults


@pytest.fixture
def hub(brain):
    return brain.device("hub")


@pytest.fixture
def phone(brain):
    return brain.device("phone")
