"""Everything that is stored for one player, as a file: export and import."""
