import pytest


@pytest.fixture(autouse=True)
def _in_the_clocks_zone(new_york):
    """That of the tests' clock, since "today" is read in the local one."""


@pytest.fixture
def ledger(_in_the_clocks_zone, hub):
    hub.set("ledger", True)
    return hub
