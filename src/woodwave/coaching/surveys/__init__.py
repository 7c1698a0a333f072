"""Surveys of a player: many numbered deals played out by a function that sees only what a person sees."""
