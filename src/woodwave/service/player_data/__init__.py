"""Everything that is stored for one player: export, import and delete."""
