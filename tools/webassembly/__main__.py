import argparse
import shutil
import sys

from tools.webassembly import LINKER
from tools.webassembly.building import built_files
from tools.webassembly.files import BUILT
from woodwave.coaching.every_unit import every_unit


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.webassembly", description="Builds the browser's coach and solver."
    )
    parser.add_argument("units", nargs="*", metavar="UNIT", help=f"only these of: {', '.join(every_unit())}")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")
    options = parser.parse_args()
    if unknown := set(options.units) - set(every_unit()):
        parser.error(f"there is no unit {min(unknown)}")
    if not shutil.which(LINKER):
        sys.exit(f"{LINKER} is not installed. Debian's package lld-19 has it.")
    files = built_files(options.units or list(every_unit()))
    present = {path.name: path.read_bytes() for path in BUILT.glob("*")}
    wanted = present | files if options.units else files
    stale = sorted(name for name in present | wanted if present.get(name) != wanted.get(name))
    if options.check and stale:
        sys.exit(f"The source builds other files than these: {', '.join(stale)}\nRun: {parser.prog}")
    BUILT.mkdir(exist_ok=True)
    for name in stale:
        if name in wanted:
            (BUILT / name).write_bytes(wanted[name])
        else:
            (BUILT / name).unlink()
    print("Changed:", *stale or ["nothing"])


if __name__ == "__main__":
    main()
