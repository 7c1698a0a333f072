"""What keeps a site from growing for ever: who was seen when, and removing those who were not."""
