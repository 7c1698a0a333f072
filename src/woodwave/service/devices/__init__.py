"""Which player a browser is: linking several devices as one player, and deleting a player."""
