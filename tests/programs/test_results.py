"""Score sheets, as Chromium prints them."""

import json

import pytest

from support.bay import RESULTS, sheet
from support.browser import chromium
from support.builds import build
from support.checks import has
from support.files import DATA, only, read, write
from support.processes import run
from support.window import SMALL, Desktop

pytestmark = pytest.mark.full


def printed(html, paper):
    """The number of its pages, and their text."""
    page = read(html)
    assert "@page { " in page
    write("sheet.html", page.replace("@page { ", f"@page {{ size: {paper}; "))
    pdf = f"{paper}.pdf"
    chromium("sheet.html", "--no-pdf-header-footer", f"--print-to-pdf={pdf}")
    return int(has(r"^Pages: +(\d+)", run("pdfinfo", pdf).out)[1]), run("pdftotext", pdf, "-").out


def members(value, path=()):
    """Every member of a score sheet, with its type. Callsigns and zones are data, not members."""
    if value is None:
        return set()
    found = {(".".join(path), "number" if type(value) in (int, float) else type(value).__name__)}
    if isinstance(value, list):
        found = found.union(*(members(item, (*path, "0")) for item in value))
    elif isinstance(value, dict) and path[2:] not in (("killed",), ("zone_damage",)):
        found = found.union(*(members(item, (*path, name)) for name, item in value.items()))
    return found


@pytest.mark.parametrize("game", ["mech", pytest.param("vtv", marks=pytest.mark.long)])
def test_the_fullest_sheets_take_one_page_for_each_pilot(game):
    """The longest callsigns, and enough pilots and time to fill every table to its limit."""
    build("sanitize").helper("long_mission")(game, "sheets")
    for paper in "A4", "letter":
        pages, text = printed(only("sheets/*.html"), paper)
        assert pages == 24
        has('<b>&"WWW', text)

    results = sheet("sheets")
    pilots = results["pilots"]
    assert results["version"] == 1
    assert [pilot["rank"] for pilot in pilots] == list(range(1, 25))
    kills = sum(sum(pilot["killed"].values()) for pilot in pilots)
    assert kills == sum(event.get("by") is not None for event in results["log"]) > 0
    assert all(len(pilot["scores"]) > 59 for pilot in pilots)
    released = members(json.loads(read(DATA / f"stored/sheet-{game}.json")))
    assert ("pilots.0.score", "number") in released
    assert released - members(results) == set()

    if game == "mech":
        for pilot in pilots:
            assert abs(sum(pilot["zone_damage"].values()) - pilot["damage_taken"]) < 1
    else:
        has("And [0-9]+ more", text)
        assert all(len(pilot["run_seconds"]) == pilot["runs"] for pilot in pilots)


def test_a_mission_alone_has_one_too(podbay):
    desktop = Desktop()
    a_second = ("play", "--map", "range", "--time", 1, *SMALL)
    game = desktop.open(podbay, *a_second, "--bots", 1, "--callsign", "<i>&amp;")
    game.on_page("debrief")
    results = json.loads(read(only(f"{RESULTS}/*-range.json")))
    game.close()
    assert (results["format"], results["seconds"]) == ("podbay-score-sheet", 1)
    assert sorted((pilot["callsign"], pilot["bot"]) for pilot in results["pilots"]) == [
        ("<i>&amp;", False), ("Anvil", True)]
    pages, text = printed(only(f"{RESULTS}/*.html"), "A4")
    assert pages == 1  # The bot has none.
    has("^<i>&amp;$", text)

    write("file", "")
    game = desktop.open(podbay, *a_second, "--results", "file/under")
    game.on_page("debrief")
    game.complains("the score sheet was not saved: file/under")
    game.stop(status=1)
