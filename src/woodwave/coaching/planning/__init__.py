"""The learnt player, for any game with hidden cards. See docs/contribute/coach.md."""
