"""Brilliant Labs' Halo, real or emulated. All of it needs the `glasses` extra.

`halo.Glasses` is the driver, and talks to `oracle_app.lua` over a `link` in the terms of `wire`.
A card becomes `pages` (by `layout` and `typeface`), waits in the `deck`, and is put on the `screen`
by `drawing`. Gestures come from `buttons` and `head`, and sound goes through `audio`. The
`emulator`, with its `room`, `viewer` and `screenshots`, stands in for the glasses under all that.
"""
