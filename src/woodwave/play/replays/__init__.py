"""A game as others see it: packed into a link, and laid out step by step."""
