"""Brilliant Labs' Halo, real or emulated. All of it needs the `glasses` extra."""
