"""Data only: the manifest of pinned downloads, and the small models that ship with Oracle."""
