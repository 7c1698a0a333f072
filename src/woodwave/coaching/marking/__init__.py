"""The one judge of a single move, for reviews and for Practice. It is compiled, so a browser runs it too."""
