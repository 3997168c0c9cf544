"""Reminders, timers, events, messages and what was missed. Nothing here does I/O."""
