"""A game in progress: its record, undo and redo, and its outcome."""
