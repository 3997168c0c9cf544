"""The one way to compare words, and to find where sentences end."""
