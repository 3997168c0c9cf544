"""Answers quoted from the folders that the user names."""
