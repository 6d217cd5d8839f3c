"""`podbay roster`: its JSON against the game itself, and its page in a browser."""

import json
import os
import random
import re
import shutil
from urllib.parse import unquote

import pytest

from support.browser import chromium
from support.checks import has, lacks
from support.containers import column
from support.files import CONTENT, lines, read, resize, same_bytes, tree, write
from support.missions import listed, sim
from support.processes import Program

pytestmark = pytest.mark.full

BUTTONS = {"trigger": 0x40, "thumb_high": 0x47, "thumb_low": 0x46, "pinky": 0x45}

FRAME = """<iframe src="page.html" style="width:%dpx;height:800px;border:0"></iframe><pre></pre>
<script>
onload = () => {
    const page = frames[0].document;
    const all = (selector, within = page) => [...within.querySelectorAll(selector)];
    const shown = () => all("article").filter((card) => card.offsetWidth > 0);
    const shownIds = () => shown().map((card) => card.dataset.id);
    const type = (text) => {
        all("#search")[0].value = text;
        all("#search")[0].dispatchEvent(new Event("input"));
        return shownIds();
    };
    document.querySelector("pre").textContent = encodeURIComponent(JSON.stringify(%s));
};
</script>
"""


def browse(width, expression):
    """The value of some JavaScript, with page.html at that width."""
    dom = chromium(write("frame.html", FRAME % (width, expression)), "--dump-dom",
                   "--allow-file-access-from-files", "--window-size=1600,900").out
    return json.loads(unquote(has("<pre>(.+)</pre>", dom)[1]))


def vehicles(podbay, *options):
    return json.loads(podbay("roster", "--json", *options).out)["vehicles"]


def preset_rows(roster):
    """[vehicle, preset, what each button does...]"""
    return [[vehicle["id"], str(number),
             *(",".join(sorted(preset[button])) or "none" for button in BUTTONS)]
            for vehicle in roster for number, preset in enumerate(vehicle["presets"], start=1)]


def flown_rows(podbay):
    """The same, from pressing each preset's button in a mission."""
    script, owners = ["game vtv"], []
    for name in listed(podbay, "vehicles", "--game", "vtv"):
        script.append(f"pilot {name} {name}")
        bound = " ".join(f"{name}.bound.0x{button:02X}" for button in BUTTONS.values())
        for preset in range(6):
            script += [f"tap {name} {0x18 + preset}", f"print {name}.preset {bound}"]
            owners.append(name)
    values = [line.split("=")[1] for line in sim(podbay, lines(*script)).lines]
    assert len(values) == 5 * len(owners)
    return [[name, *values[5 * row:5 * row + 5]] for row, name in enumerate(owners)]


def test_the_json_and_the_page_agree_with_the_buttons(podbay):
    flown = flown_rows(podbay)
    assert len(flown) == 38 * 6
    roster = vehicles(podbay)
    assert preset_rows(roster) == flown

    podbay("roster", "--html", "page.html")
    page = browse(1280, """{
        rows: all("article").flatMap((card) => all("tbody tr", card).map((row) =>
            [card.dataset.id, ...[...row.cells].map((cell) => cell.textContent.trim() || "none")])),
        facts: all("article").map((card) =>
            all("[data-fact]", card).map((fact) => parseInt(fact.textContent))),
    }""")
    assert page["rows"] == flown
    assert all(page["facts"])
    assert page["facts"] == [[value for value in vehicle.values() if type(value) in (int, float)]
                             for vehicle in roster]
    text = re.sub('base64,[^"]*', "", read("page.html"))
    lacks("(?i)intercom", text)
    lacks('(?i)https?:|src="[^d]', text)  # It stands alone.


def test_it_fits_searches_and_compares_on_a_phone_and_a_desktop(podbay):
    podbay("roster", "--html", "page.html")
    for width, columns in (375, 1), (1440, 4):
        assert browse(width, """{
            pageFits: page.documentElement.scrollWidth <= frames[0].innerWidth,
            cardsFit: all("article").every((card) => card.scrollWidth <= card.clientWidth),
            pictures: all("img").filter((img) => img.naturalWidth == 400).length,
            differentPictures: new Set(all("img").map((img) => img.src)).size,
            columns: new Set(shown().map((card) => card.offsetLeft)).size,
            found: [type("TARANTULA"), type("disc demo2"), type("zzz")],
            compared: (type(""),
                all("[data-id=lepton] input, [data-id=puck] input").forEach((box) => box.click()),
                all("#compare")[0].click(), shownIds()),
            sideBySide: shown()[0].offsetTop == shown()[1].offsetTop,
            pairFits: shown()[1].getBoundingClientRect().right <= frames[0].innerWidth,
            eachFits: shown().every((card) => card.scrollWidth <= card.clientWidth),
            afterClearing: (all("#clear")[0].click(), shown().length),
        }""") == {
            "pageFits": True, "cardsFit": True, "pictures": 38, "differentPictures": 38,
            "columns": columns, "found": [["blktrn", "tarantula"], ["dark"], []],
            "compared": ["lepton", "puck"], "sideBySide": True, "pairFits": True, "eachFits": True,
            "afterClearing": 38}


def test_shuffled_entries_change_nothing_and_a_wrong_count_is_refused(podbay, podres):
    shutil.copytree(CONTENT, "folder")
    files = list(tree("folder"))
    random.Random(1).shuffle(files)
    write("folder/podres.index", lines(*(f'entry "{file}"' for file in files)))
    os.makedirs("game/content")
    packed = "game/content/gameresources.resources"
    podres("pack", "folder", packed)
    order = [name for name in column(podres("list", packed), 1) if name.endswith("/rio.txt")]
    assert len(order) == 46 and order != sorted(order), "the entries are not shuffled"

    copy = Program(shutil.copy(podbay.path, "game/podbay"))
    expected = podbay("roster", "--html", "page.html", "--json").out
    assert len(json.loads(expected)["vehicles"]) == 38
    assert copy("roster", "--html", "shuffled.html", "--json").out == expected
    assert same_bytes("page.html", "shuffled.html")

    resize(packed, 3000)
    copy.fails(1, "gameresources.resources: .*offset", "roster", "--json")
    stick = read(CONTENT / "mapping/puck/stick.txt")
    write("mod/mapping/puck/stick.txt", re.sub(r"(?m)^(preset 1.*?)horn", r"\1-", stick))
    podbay.refuses(1, "counts 21 filled cells, and the presets have 20",
                   "roster", "--json", "--mount", "mod")


def test_a_mods_vehicle_appears_and_its_name_stays_text(fast_podbay):
    name = '<b>&"'
    write("mod/vehicle/hotrod.txt", lines(
        "include puck", 'title "<b>&""" "</p><script>document.title=1</script>"',
        "handling top 555", "mapping rio hotrod/rio"))
    write("mod/mapping/hotrod/rio.txt", "include puck/rio\npreset 4 laser+horn - - booster1\n")
    write("mod/panel/hotrod.txt", "include puck\n")
    fast_podbay("check-content", "--mount", "mod")
    fast_podbay("roster", "--html", "page.html", "--mount", "mod")
    roster = vehicles(fast_podbay, "--mount", "mod")
    assert [row[2:] for row in preset_rows(roster) if row[:2] == ["hotrod", "4"]] == [
        ["horn,laser", "none", "none", "booster1"]]
    assert [vehicle["name"] for vehicle in roster if vehicle["top_kmh"] == 555] == [name]
    assert browse(1280, """{
        cards: shown().length,
        found: type("<b>&"),
        heading: all("h2", shown()[0])[0].textContent,
        alt: all("img", shown()[0])[0].alt,
        tables: all("table", shown()[0]).length,
        bold: all("b").length,
        scripts: page.scripts.length,
    }""") == {"cards": 39, "found": ["hotrod"], "heading": name, "alt": name, "tables": 2,
              "bold": 0, "scripts": 1}
    fast_podbay.refuses(2, "usage: podbay roster --html FILE", "roster")
    fast_podbay.refuses(1, "nowhere/page.html", "roster", "--html", "nowhere/page.html")
