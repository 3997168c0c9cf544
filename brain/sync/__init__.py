"""Calendars, reminders and contacts from files, feeds and DAV servers."""
