import os

import pytest

from tests.week.walk import Walk

WALKS = int(os.environ.get("ORACLE_WALKS", "2"))
STEPS = 60


@pytest.mark.parametrize("seed", range(WALKS))
def test_no_private_word_is_kept_or_sent_and_no_forgotten_word_remains(house, caplog, seed):
    walk = Walk(house, seed, lambda: caplog.text)
    for _ in range(STEPS):
        walk.step()
    walk.finish()
    assert walk.private and walk.forgotten & walk.ever_on_hub & walk.ever_on_brain
