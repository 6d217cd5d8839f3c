"""Pages in headless Chromium, which can look up no host."""

import os
from pathlib import Path

from support.processes import run


def chromium(page, *options):
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # It will not start otherwise.
    return run("chromium", "--headless", *as_root, "--disable-gpu", "--disable-dev-shm-usage",
               "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
               f"--user-data-dir={Path.cwd()}/browser", *options, Path(page).resolve().as_uri(),
               env={"HOME": Path.cwd()})
