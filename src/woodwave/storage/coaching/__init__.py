"""Queries on what the coach has made of a player's games."""
