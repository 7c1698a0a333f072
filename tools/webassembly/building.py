"""Builds every unit's file, and the data that goes with them."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from tools.webassembly.compiling import UNIT_BYTES, leave_the_host_out, webassembly_of
from tools.webassembly.files import data_files, is_search
from woodwave.coaching.every_unit import every_unit


def places() -> dict[str, int]:
    """A game has one search, so they all share the first."""
    others = [name for name, unit in every_unit().items() if not is_search(unit)]
    return {name: others.index(name) + 2 if name in others else 1 for name in every_unit()}


def build(name: str) -> bytes:
    leave_the_host_out()
    return webassembly_of(every_unit()[name], places()[name])


def built_files(names: list[str]) -> dict[str, bytes]:
    data = data_files((max(places().values()) + 1) * UNIT_BYTES)
    # A fresh process and one seed for each, so that the same source gives the same bytes.
    os.environ["PYTHONHASHSEED"] = "0"
    context = get_context("forkserver")
    context.set_forkserver_preload(["tools.webassembly.preloading"])
    with ProcessPoolExecutor(mp_context=context, max_tasks_per_child=1) as pool:
        files = {f"{name}.wasm": code for name, code in zip(names, pool.map(build, names), strict=True)}
    return files | data
