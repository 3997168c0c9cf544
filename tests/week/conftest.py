import logging

import pytest

from tests.week.household import household


@pytest.fixture
def house(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("STAND_IN_KEY", "key")
    for package in ("oracle", "brain", "hardware"):
        caplog.set_level(logging.DEBUG, package)
    with household(tmp_path / "house") as house:
        yield house
