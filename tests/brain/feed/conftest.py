import pytest

from tests.brain.feed.rig import Model
from tests.brain.server.conftest import brain, hub, phone  # noqa: F401


@pytest.fixture
def server():
    with Model() as stand_in:
        yield stand_in


@pytest.fixture
def model(brain, server):  # noqa: F811
    """A model on the home network, whose words each test chooses."""
    brain.restart(f'[llm]\nbase_url = "{server.url}"\nmodel = "little"\n[feed]\nwait_s = 60\n')
    return server
