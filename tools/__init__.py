"""What `run.py` and a maintainer need. None of it ships with the package."""
