"""Joins the drivers in `hardware` to the hub."""
