"""Data only: the manifest of pinned downloads, and the wake models that ship with Oracle."""
