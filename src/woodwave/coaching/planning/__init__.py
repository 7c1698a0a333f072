"""The learnt player, for any game with hidden cards. docs/coach.md has the method."""
