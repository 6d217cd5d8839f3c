"""Running the commands that the manual shows."""

import os
import re

from support.files import write
from support.processes import run


def follow(podbay, text):
    """Runs the shell blocks of some Markdown, with the programs of that build on the path."""
    steps = "".join(re.findall(r"^```sh\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    assert steps, "it has no steps"
    os.mkdir("build")
    os.symlink(podbay.path.parent, "build/release")
    return run("bash", "-eu", "-o", "pipefail", write("steps", steps),
               env={"PATH": f"{os.getcwd()}/build/release:{os.environ['PATH']}"})
