"""How a database is named and reached."""
