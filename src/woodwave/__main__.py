"""Lets ``python -m woodwave`` stand for the ``woodwave`` command."""

from woodwave.cli import main

if __name__ == "__main__":
    main()
