"""Pages in headless Chromium, which can look up no host.

    chromium("sheet.html", "--print-to-pdf=a.pdf")      # A file, once.

    browser = Browser(network)                          # One that stays, within that Network.
    browser.open("http://127.0.0.1:8080/")
    browser.tap("#start")
    browser.shows("#summary", "Mission 1")
"""

import base64
import json
import os
import re
import tempfile
from pathlib import Path

from support.checks import has, wait_until
from support.processes import Program, run

PHONE, TABLET, DESK = (390, 844), (1024, 768), (1440, 900)
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's name for a reference to one.


def _options():
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # It will not start otherwise.
    return ["--headless", *as_root, "--disable-dev-shm-usage",
            "--disable-background-networking", "--no-proxy-server",
            f"--user-data-dir={tempfile.mkdtemp(dir=Path.cwd())}"]


def chromium(page, *options):
    return run("chromium", *_options(), "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND",
               *options, Path(page).resolve().as_uri(), env={"HOME": Path.cwd()})


class Browser:
    """Worked through WebDriver. Selenium could not reach a driver in another network."""

    def __init__(self, network, size=DESK, options=("--disable-gpu",), preferences=None):
        self._network = network
        driver = network.inside(Program("chromedriver", env={"HOME": Path.cwd()})).start("--port=0")
        driver.says("started successfully")
        self._port = int(has(r"successfully on port (\d+)", driver.out)[1])
        self._session = "/session"
        arguments = [*_options(), *options, "--no-sandbox"]  # It is root in that network.
        wanted = {"goog:chromeOptions": {"args": arguments, "prefs": preferences or {}},
                  "goog:loggingPrefs": {"browser": "ALL"}}
        self._session += "/" + self._ask("", capabilities={"alwaysMatch": wanted})["sessionId"]
        self.resize(size)

    def _try(self, path, method="POST", **body):
        text = json.dumps(body) if method == "POST" else None
        status, _, answer = self._network.request(self._port, method, self._session + path, text)
        return status == 200, json.loads(answer)["value"]

    def _ask(self, path, method="POST", **body):
        is_done, value = self._try(path, method, **body)
        assert is_done, f"{path}: {value['message']}"
        return value

    def command(self, name, **parameters):
        """One of the DevTools protocol's."""
        return self._ask("/goog/cdp/execute", cmd=name, params=parameters)

    def resize(self, size):
        self.command("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                     deviceScaleFactor=1, mobile=size != DESK)

    def open(self, address):
        self._ask("/url", url=address)

    def reload(self):
        self._ask("/refresh")

    def close(self):
        """For one that is not to last until the test ends."""
        self._ask("", "DELETE")

    def run(self, script, *arguments):
        return self._ask("/execute/sync", script=script, args=arguments)

    def texts(self, selector):
        """Of each element that matches and can be seen."""
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".filter((it) => it.checkVisibility()).map((it) => it.innerText)", selector)

    def shows(self, selector, wanted):
        """Waits for a list of exactly those texts, or else for one that matches a pattern."""
        __tracebackhide__ = True

        def is_shown():
            seen[:] = self.texts(selector)
            if isinstance(wanted, list):
                return seen == wanted
            return any(re.search(wanted, text) for text in seen)
        seen = []
        try:
            wait_until(f"{wanted} in {selector}", is_shown)
        except AssertionError as failure:
            raise AssertionError(f"{failure}\nlast seen: {seen}\n{self.errors()}") from None

    def _work(self, selector, action, **body):
        """It tries again while the element is missing, hidden or has just been replaced."""
        __tracebackhide__ = True

        def is_done():
            is_found, element = self._try("/element", using="css selector", value=selector)
            return is_found and self._try(f"/element/{element[ELEMENT]}/{action}", **body)[0]
        wait_until(f"{selector} to take a {action}", is_done)

    def tap(self, selector):
        self._work(selector, "click")

    def type(self, selector, text):
        """A new line is Enter."""
        self._work(selector, "value", text=text)

    def choose(self, selector, value):
        self.tap(f'{selector} option[value="{value}"]')

    def confirm(self):
        self._ask("/alert/accept")

    def errors(self):
        """Those of its scripts and its policy, since it was last asked."""
        return [entry["message"] for entry in self._ask("/se/log", type="browser")
                if entry["level"] == "SEVERE" and entry["source"] != "network"]

    def shoot(self, path):
        Path(path).write_bytes(base64.b64decode(self._ask("/screenshot", "GET")))
