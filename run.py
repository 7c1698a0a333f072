#!/usr/bin/env python3
"""Play, or check the project, with nothing installed but Python.

python3 run.py                  serve the site
python3 run.py deal wood 617    any other `woodwave` command
python3 run.py test             the linters, the type checkers and every test
"""

import sys

# Any Python can parse this file, so that an old one gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("woodwave needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".")

if __name__ == "__main__":
    from pathlib import Path

    # Python does this itself, except under -I, -P or PYTHONSAFEPATH.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from tools.launcher import main

    sys.exit(main(sys.argv[1:]))
