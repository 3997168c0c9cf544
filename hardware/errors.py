"""How a driver fails. It is apart from the protocols, which load NumPy."""


class DeviceError(Exception):
    """A device is absent or will not open. The message is one line."""
