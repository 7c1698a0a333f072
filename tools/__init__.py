"""What `run.py` and a maintainer need. None of it ships with the package."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
