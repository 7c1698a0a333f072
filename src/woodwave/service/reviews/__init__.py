"""Reviews of games: asked for or made in the background, worked out once, and summed up."""
