"""Conversations with the Oracle, the mirror of what was learned from them, and cohorts."""
