"""What the commands print, in words and for programs."""
