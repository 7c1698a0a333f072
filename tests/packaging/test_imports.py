import subprocess
import sys

import grimp

LIST_NEW_MODULES = """
import sys
before = set(sys.modules)
import woodwave
woodwave.deal("wood", 617).legal_moves()
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""


def test_the_library_loads_only_the_standard_library():
    loaded = set(subprocess.check_output([sys.executable, "-c", LIST_NEW_MODULES], text=True).split())
    assert loaded - sys.stdlib_module_names - {"_missing_stdlib_info"} == {"woodwave"}


def test_the_rules_import_only_the_standard_library_even_lazily():
    graph = grimp.build_graph("woodwave", include_external_packages=True, cache_dir=None)
    rules = {"woodwave.rules", *graph.find_descendants("woodwave.rules")}
    imported = {name for module in rules for name in graph.find_modules_directly_imported_by(module)}
    assert imported - rules - sys.stdlib_module_names == set()
