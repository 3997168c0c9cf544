import pytest

from tests.rapport.talking import Talker


@pytest.fixture
def talker(tmp_path, new_york):
    hub = Talker(tmp_path / "hub-home")
    hub.ask("remember that my locker is 42")
    hub.wait(hours=1)
    return hub
