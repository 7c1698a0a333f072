"""What the solver can say about a game in progress."""
