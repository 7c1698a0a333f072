"""A game in progress: its record, commands, view and result, and the catalogue of deals."""
