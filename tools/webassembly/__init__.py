"""Builds the browser's coach and solver from the Python source: `python -m tools.webassembly`."""

LINKER = "wasm-ld-19"
