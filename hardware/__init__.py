"""Drivers for the devices that the hub listens to and speaks through."""
