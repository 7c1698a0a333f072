"""Find and fetch Firefox, WebKit and their drivers. As a script, name the Debian packages still needed."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools import ROOT, apt

GECKODRIVER_HOME = ROOT / ".programs" / "geckodriver"
WEBKIT_PACKAGES = (
    *("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11", "libgl1-mesa-dri"),
    *("gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good"),
)


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER_HOME / "bin")


def webkit() -> str | None:
    """WebKitGTK's own small browser, which is kept off the PATH."""
    return next((str(path) for path in Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")), None)


def webkit_driver() -> str | None:
    return shutil.which("WebKitWebDriver")


def virtual_screen() -> str | None:
    return shutil.which("Xvfb")


def missing_packages() -> list[str]:
    has_webkit = webkit() and webkit_driver() and virtual_screen()
    return [*([] if firefox() else ["firefox-esr"]), *([] if has_webkit else WEBKIT_PACKAGES)]


def fetch_if_missing() -> None:
    """If this fails, the tests that need an engine say what is missing."""
    if packages := missing_packages():
        print("Getting Firefox and WebKit for the browser tests…", file=sys.stderr)
        apt.install(*packages)
    # Debian has no geckodriver.
    if geckodriver() is None and (micromamba := shutil.which("micromamba")):
        command = [micromamba, "create", "--quiet", "--yes", "--prefix", str(GECKODRIVER_HOME)]
        command += ["--override-channels", "--channel", "conda-forge", "geckodriver"]
        subprocess.run(command, stdin=subprocess.DEVNULL, check=False)


if __name__ == "__main__":
    print(*missing_packages())
