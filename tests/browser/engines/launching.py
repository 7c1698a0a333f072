"""Start Firefox and WebKit through Selenium, since Playwright drives only its own builds of them."""

import os
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools import engines

# geckodriver turns off part of this by itself, but which part depends on its release.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.blockedURIs.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # For whatever has no switch: the site is at a numeric address, so no name needs looking up.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}


class Engine(NamedTuple):
    driver: WebDriver
    resize: Callable[[int, int], object]


def needed(path, name):
    return path or pytest.skip(f"{name} was not found. See docs/contribute/development.md.")


def without_shutdown_request(service):
    """Neither driver has that route, and Selenium leaves the error open, which newer Pythons warn of."""
    service.send_remote_shutdown_command = lambda: None
    return service


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed(engines.firefox(), "Firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        needed(engines.geckodriver(), "geckodriver"),
        log_output=str(folder / "firefox.log"),
        # Without this, a released Firefox ignores the preference for its settings server.
        env={**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
    )
    with webdriver.Firefox(options=options, service=without_shutdown_request(service)) as driver:

        def resize(width, height):
            viewport = {"width": width, "height": height}
            driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)

        yield Engine(driver, resize)


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needed(engines.webkit(), "WebKitGTK")
    options.add_argument("--automation")
    program = needed(engines.webkit_driver(), "WebKitWebDriver")
    with virtual_screen() as display:
        # With no GPU, compositing is emulated, and takes most of the time.
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            program, log_output=str(folder / "webkit.log"), env={**os.environ, **settings}
        )
        with webdriver.WebKitGTK(options=options, service=without_shutdown_request(service)) as driver:
            yield Engine(driver, driver.set_window_size)


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints it once it is ready."""
    command = [needed(engines.virtual_screen(), "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-screen", "0", "1600x1200x24"], stdout=subprocess.PIPE) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
