"""The game on containers: manifests, mods and the modder's tutorials."""

import os
import re
import shutil
from pathlib import Path

import pytest

from support.checks import count, has
from support.containers import EMPTY_MANIFEST, column, container, sample
from support.files import DOCS, read, resize, same_folders, write
from support.missions import PLACES, sampled, sim
from support.models import pixels
from support.tutorials import follow

STRICT = ("--set", "resource_errorInGame=2")


@pytest.fixture
def own_content(podbay):
    return podbay.path.parent / "content"


def follow_tutorial(podbay, heading):
    """Runs the shell blocks under a heading of the modding guide."""
    return follow(podbay, read(DOCS / "modding.md").split(f"\n## {heading}\n")[1].split("\n## ")[0])


def test_the_podbay_tutorial_puts_a_box_in_the_picture(podbay, podres):
    mount = ("--mount", "boxmod.resources")
    follow_tutorial(podbay, "A box on the range")
    podbay("sim", "look.sim", *mount, *STRICT)
    [(red, green, _)] = pixels("box.png", 400, 270)
    assert red > 2 * green, "dead ahead is not the box's red paint"
    podbay("sim", "look.sim")
    [(red, green, _)] = pixels("box.png", 400, 270)
    assert red <= green, "the empty range is red"

    podres("remove", "boxmod.resources", "--name", "generated/buildgame/range.mapresources",
           "--in-place")
    assert podbay("sim", write("one.sim", "pilot a bhk1\n"), *mount).err == ""
    warnings = podbay("sim", "look.sim", *mount, "--set", "resource_errorInGame=1").err
    assert count("warning: model 'box.obj' was loaded during play", warnings) == 1
    assert warnings.count("\n") == 2
    podbay.refuses(
        1, "map/range.txt:2: model 'box.obj' was loaded during play.*resource_errorInGame is 2",
        "sim", "-", *mount, input="set resource_errorInGame 2\npilot a bhk1\n")


def test_the_wolfenstein_tutorial_makes_a_patch(podbay, podres):
    write("base/packagemapspec.json",
          '{"patchinfo": {"patchlevel": 2}, "maps": [{"name": "game/wolf/c01"}]}\n')
    sample("c")
    podres("add", "c", "--type", "file", "--name", "generated/buildgame/game/wolf/c01.mapresources",
           "--file", write("m", EMPTY_MANIFEST), "--out", "base/gameresources.resources")
    shutil.copytree("base", "before")
    write("box.model", "model\n")
    write("box.cm", "cm\n")
    assert "missing=0" in follow_tutorial(podbay, "A model in Wolfenstein II").lines
    selected = podres("manifest", "select", "base", "--map", "game/wolf/c01")
    assert selected.lines == ["load=2", "skipped=0"]
    assert sorted(column(podres("list", "base/patch_3.resources"), 0)) == ["cm", "file", "model"]
    podres("patch", "base", "--undo")
    assert same_folders("base", "before")


@pytest.mark.full
@pytest.mark.parametrize("game, place", sampled(PLACES))
def test_the_game_s_manifests_list_all_that_it_loads(fast_podbay, podres, own_content, game, place):
    name, vehicle = (place, "bhk1") if game == "mech" else (f"vtv/{place}", "puck")
    audit = podres("manifest", "audit", own_content, "--map", name)
    assert {"missing=0", "elsewhere=0"} <= set(audit.lines)
    for light in "day", "dusk", "night":
        sim(fast_podbay, f"game {game}\nmap {place}\nlight {light}\npilot a {vehicle}\n"
                         f"screenshot a main {light}.png\n", *STRICT)
    assert len({picture.read_bytes() for picture in Path().glob("*.png")}) == 3
    has("^line\tlook\t.*_night.txt\tnight$",
        podres("manifest", "show", own_content, "--map", name).out)


def test_only_the_active_layer_is_preloaded(podbay, podres, own_content):
    os.makedirs("mod/file/generated/buildgame")
    manifest = "mod/file/generated/buildgame/range.mapresources"
    the_map = ("--type", "map", "--name", "range.txt")
    podres("manifest", "remove", "--source", own_content, "--map", "range", *the_map, "--out", "m")
    podres("manifest", "author", "--source", "m", *the_map, "--type", "t", "--name", "nowhere",
           "--layer", "dusk", "--out", manifest)
    strictly = ("sim", "-", "--mount", "mod", *STRICT)
    podbay(*strictly, input="light dusk\npilot a bhk1\n")
    podbay.refuses(1, "map 'range.txt' was loaded during play", *strictly, input="pilot a bhk1\n")
    resize(manifest, os.path.getsize(manifest) - 1)
    podbay.refuses(1, "range.mapresources: offset 0x.*cut off", *strictly, input="pilot a bhk1\n")


def test_mods_rank_above_the_game_and_mounts_above_mods(podbay, podres):
    def title(listing):
        [found] = re.findall(r"^range *mech *([^:\n]*):", listing.out, re.MULTILINE)
        return found

    maps = ("list", "maps")
    packed = "home/mods/a.resources"
    os.makedirs("home/mods/b/map")
    container(podres, packed, {"map/range.txt": "include range\ntitle A"})
    assert title(podbay(*maps)) == "A"
    write("home/mods/b/map/range.txt", "include range\ntitle B\n")
    write("loose/map/range.txt", "include range\ntitle C\n")
    assert title(podbay(*maps)) == "B"
    assert title(podbay(*maps, "--mount", "loose")) == "C"
    assert title(podbay(*maps, "--mount", "loose", "--mount", packed)) == "A"
    resize(packed, 200)
    listing = podbay(*maps)
    assert title(listing) == "B"
    has("mods/a.resources: offset 0x.*left out", listing.err)
    podbay.refuses(1, "mods/a.resources: offset 0x", *maps, "--mount", packed)
    assert title(podbay(*maps, "--no-mods")) == "Range"


def test_pack_content_gives_a_mod_s_map_its_manifest(podbay):
    write("mod/map/yard.txt", "include range\nprop tank at 50 50\n")
    podbay.refuses(1, "map 'yard' has no manifest", "sim", "-", *STRICT, "--mount", "mod",
                   input="map yard\npilot a bhk1\n")
    podbay("pack-content", "mod", "packed")
    podbay.refuses(1, "already holds containers", "pack-content", "mod", "packed")
    podbay("pack-content", "mod", "packed", "--replace")
    sim(podbay, "map yard\npilot a bhk1\nscreenshot a main a.png\n", *STRICT, "--mount", "packed")


def test_the_settings_file_is_for_play_and_not_for_scripts(podbay):
    write("mod/map/yard.txt", "include range\n")
    play = ("play", "--mount", "mod", "--map", "yard")
    for form in "resource_errorInGame 2", "RESOURCE_ERRORINGAME=2", "resource_errorInGame = 2":
        write("home/settings.txt", f"version 1\nfrom_a_later_version 5\n{form}\n")
        podbay.refuses(1, "resource_errorInGame is 2", *play)
    podbay.refuses(1, "warning: map 'yard' has no manifest",
                   *play, "--set", "resource_errorInGame=1")
    sim(podbay, "map yard\npilot a bhk1\n", "--mount", "mod")
    podbay.refuses(2, "unknown setting 'gravity'", *play, "--set", "gravity=1")
    write("home/settings.txt", "resource_errorInGame 3\n")
    podbay.refuses(1, "settings.txt:1: .*3", *play)
    assert read("home/settings.txt") == "resource_errorInGame 3\n"
