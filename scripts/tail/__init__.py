"""The recipe of the tail that stands in for the rest of Whisper's thirty seconds."""
