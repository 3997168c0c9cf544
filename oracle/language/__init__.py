"""Text to a typed request. Pure: no clock, no state, and no file but its own sentences."""
