"""What a player can ask for. Each request loads, applies and saves; nothing is kept in between."""
