"""Players that see only what a person sees, and what they can tell one: advice, reviews and levels."""
