"""Malformed input, and the parsers to try it on. The seeded tests of routes and commands share it."""
