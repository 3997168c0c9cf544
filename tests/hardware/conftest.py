import pytest
from brilliant_ble import brilliant_ble

from tests.hardware.stand_ins import Air


@pytest.fixture(autouse=True)
def air(monkeypatch):
    """No test in this folder can reach real Bluetooth."""
    air = Air()
    monkeypatch.setattr(brilliant_ble, "BleakScanner", air)
    monkeypatch.setattr(brilliant_ble, "BleakClient", lambda pair, **_: pair)
    yield air
    for pair in air.pairs:
        pair.close()
    assert not [fault for pair in air.pairs for fault in pair.faults]
