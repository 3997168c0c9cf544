"""The Brain: the home server that mirrors the profile, answers, and serves the phone app."""

import oracle  # noqa: F401  (turns the libraries' telemetry off)
