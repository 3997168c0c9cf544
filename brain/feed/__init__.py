"""The Oracle speaks first: threads that it opens, and what it has noticed."""
