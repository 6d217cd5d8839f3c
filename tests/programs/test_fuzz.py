"""A short, seeded run of every fuzz target, which also replays tests/data/fuzz."""

import subprocess

import pytest

from support.builds import build
from support.checks import has
from support.files import ROOT
from support.processes import run

pytestmark = pytest.mark.full

FUZZ = ROOT / "scripts/fuzz"
TARGETS = subprocess.check_output([FUZZ], text=True).split()
RUNS = {
    # Each run loads or plays a mission.
    **dict.fromkeys(["script", "bay", "mission", "scenario", "snapshot", "host", "pod"], 100),
    "ghost": 100,
    "replay": 30,
    "views": 200,
    # Each run writes and mounts files.
    **dict.fromkeys(["kept", "content", "obj", "gltf"], 600),
}


@pytest.mark.parametrize("target", TARGETS)
def test_every_target(target, folder):
    build("fuzz", "fuzz", "podres_program")
    result = run(FUZZ, target, "-seed=1", f"-runs={RUNS.get(target, 2000)}",
                 env={"FUZZ_FOLDER": folder})
    has("^Done [0-9]+ runs", result.err)
