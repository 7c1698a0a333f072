"""What the commands share for writing to a terminal."""
