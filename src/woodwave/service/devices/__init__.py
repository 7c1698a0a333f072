"""Several devices as one player, as docs/devices.md describes."""
