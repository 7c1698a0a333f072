"""Install Debian packages, where that needs nobody's password."""

import os
import shutil
import subprocess
import sys


def install(*packages: str) -> bool:
    """Whether the packages are now installed. Only root tries."""
    if sys.platform != "linux" or os.geteuid() != 0 or shutil.which("apt-get") is None:
        return False
    # One unreachable source fails the update, though the others may have all that is needed.
    _apt_get("update")
    return _apt_get("install", "--no-install-recommends", *packages)


def _apt_get(*arguments: str) -> bool:
    finished = subprocess.run(
        ["apt-get", "-qq", "--yes", "-o", "DPkg::Lock::Timeout=120", *arguments],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        check=False,
    )
    return finished.returncode == 0
