"""The one way out of the house."""
