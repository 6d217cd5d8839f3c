"""The browser build by itself, played in Chromium. test_browser_bay.py has it with a host."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from support.browser import PHONE
from support.builds import build
from support.checks import has, wait_until
from support.files import DATA, ROOT, as_text, lines, read, write
from support.missions import MECHS, VTVS, bots, sim
from support.processes import run
from support.web import LISTENING, PRELUDE, Site, WebGame, web_folder

pytestmark = pytest.mark.full

STORED = DATA / "stored"
ALONE = "map=range&bots=0&callsign=a"


def zip_up(name, files):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for inner, data in files.items():
            archive.writestr(inner, data)
    return name


def short_lesson():
    """A mod that makes the first lesson a walk of a few steps, with the first of its real lines."""
    line = has(r"^ +(say .*)$", read(ROOT / "content/mission/walking.txt"))[1]
    return zip_up("short.zip", {"Short/mission/walking.txt": lines(
        'title "Short walk" "A few steps"', "map range", "lesson 1",
        "nav Gate at 0 25 radius 10", "player thor at 0 0 mode mid",
        'objective go "Walk to the Gate" reach Gate', "when time 0", line)})


def download(name):
    return wait_until(f"the download {name}", lambda: next(Path("downloads").glob(name), None))


def test_both_games_end_on_the_pinned_hashes():
    web_folder()
    passed = run("node", build("wasm", "test_protocol").helper("browser/test_protocol.js").path)
    assert passed.lines == [f"ok the_{game}_game_ends_on_its_pinned_hash"
                            for game in ("mech", "hover")]


def test_both_games_scripts_end_on_the_native_hashes(fast_podbay):
    scripts = {"mech.sim": f"map basin\nseed 7\n{bots(MECHS, 8)}wait 120\n",
               "vtv.sim": f"game vtv\nmap gauntlet\nrules football\n{bots(VTVS, 8)}wait 150\n",
               "mission.sim": "mission first_notice\npilot a thor bot=2\nwait 60\n"}
    game = Site().visit()
    for name, script in scripts.items():
        script += "print world.hash\n"
        assert game.run_script(write(name, script)) == sim(fast_podbay, script).out.strip()
    assert game.errors() == []


def test_a_lesson_by_keyboard_is_kept_and_goes_to_the_native_game_and_back(fast_podbay):
    site = Site()
    game = site.visit("print=world.outcome")
    game.drop(short_lesson())
    game.shows("#notices p", "short.zip is among your mods")
    game.press("Enter Enter")
    game.on_page("flight")
    game.hold("KeyW")
    game.on_page("debrief")
    game.release("KeyW")
    has(r"^lesson walking gold \d+ \d+$", as_text(game.until("the medal to be stored", lambda: (
        b"lesson" in (pilot := game.stored().get("pilots/pilot.txt", b"")) and pilot))))
    game.stored_one(r"results/\w.*\.replay")
    fetched = game.run("return performance.getEntriesByType('resource').map((it) => it.name)")
    assert all(name.startswith(site.link) for name in fetched)
    [spoken] = [name for name in fetched if "/radio/" in name]
    has("/instructor/welcome_to_the_academy", spoken)

    game.reload()
    game.is_up()
    game.tap("#open-files")
    game.shows("#file-list span", "^pilots/pilot.txt$")
    game.tap("#export")
    game.tap("#close-files")
    game.press("Enter")  # The first lesson is no longer the first row.
    game.on_page("setup")
    with zipfile.ZipFile(download("podbay-files.zip")) as saved:
        saved.extractall("home")
    [replay] = Path("home/results").glob("*.replay")
    assert fast_podbay("review", replay, "--print", "world.outcome").lines == ["world.outcome=won"]
    has("^walking .* Short walk: A few steps$", fast_podbay("list", "missions").out)

    other = site.visit()
    other.drop(shutil.make_archive("mine", "zip", base_dir="home"))
    other.shows("#notices p", "mine.zip is imported")
    assert other.stored_one("pilots/pilot.txt") == Path("home/pilots/pilot.txt").read_bytes()
    assert other.stored_one("results/.*replay") == replay.read_bytes()
    assert game.errors() == other.errors() == []


def test_a_link_names_a_race_and_a_hidden_tab_pauses_it():
    site = Site()
    game = site.visit("map=trainer&vehicle=blkdrg&bots=1&seed=1&callsign=a&print=a.speed,a.runs")
    game.hold("KeyW")
    game.becomes("a.speed", ">", 200)
    game.release("KeyW")

    # The second tab must not take the first one's draft for that of a game that has died.
    game.stored_one(r"results/.unfinished/.*json.part")
    first = game.open_tab()
    game.visit(f"{site.link}?detail=lowest")
    game.drop(STORED / "settings.txt")
    game.stored_one("settings.txt")
    game.show_tab(first)
    game.on_page("pause")
    assert not [name for name in game.stored() if name.endswith(".json")]
    game.press("Enter")
    game.hold("KeyW")
    game.becomes("a.runs", "==", 1)
    game.release("KeyW")
    game.press("Escape ArrowDown Enter ArrowDown Enter")
    game.on_page("debrief")
    sheet = json.loads(game.stored_one(r"results/\w.*\.json"))
    people = [(it["callsign"], it["vehicle"]) for it in sheet["pilots"] if not it["bot"]]
    assert (sheet["map"], people, len(sheet["pilots"])) == ("trainer", [("a", "blkdrg")], 2)
    assert game.stored()["settings.txt"] == (STORED / "settings.txt").read_bytes()
    assert game.errors() == []


@pytest.mark.long
def test_a_trial_and_a_campaign_mission_are_kept_and_their_files_saved_and_deleted():
    site = Site()
    game = site.visit()
    game.drop(zip_up("short.zip", {
        "course/dash.txt": lines("look canal/mars", "start width 70", "straight 800",
                                 "medals dart gold 3 silver 4 bronze 300"),
        "mission/first_notice.txt": lines(
            'title "Short walk" "A few steps"', "map range", "campaign 1",
            "nav Gate at 0 25 radius 10", "player thor at 0 0 mode mid",
            'objective go "Walk to the Gate" reach Gate')}))
    game.stored_one("mods/short.zip")
    for query, record in (("map=dash&rules=trial&vehicle=quark", "trial dash quark basic bronze"),
                          ("mission=first_notice", "campaign first_notice")):
        game.visit(f"{site.link}?detail=lowest&callsign=a&{query}")
        game.on_page("flight")
        game.hold("KeyW")
        game.on_page("debrief")
        game.release("KeyW")
        game.until(record, lambda: record in game.stored_one("pilots/a.txt").decode())
    ghost = game.stored_one("ghosts/a/dash.quark.basic.ghost")

    game.visit(f"{site.link}?detail=lowest")
    game.tap("#open-files")
    game.shows("#file-list li:first-child span", ["ghosts/a/dash.quark.basic.ghost"])
    others = set(game.stored()) - {"ghosts/a/dash.quark.basic.ghost"}
    game.tap("#file-list li:first-child button:first-of-type")
    assert download("dash.quark.basic.ghost").read_bytes() == ghost
    game.tap("#file-list li:first-child button:last-of-type")
    game.confirm()
    game.until("only the ghost to go", lambda: set(game.stored()) == others)
    assert game.errors() == []


@pytest.mark.long
def test_the_loading_bar_fills_on_a_slow_line():
    site = Site()
    game = WebGame(site.network, prelude=PRELUDE + """
        window.filled = [];
        setInterval(() => {
          const bar = document.querySelector("progress");
          bar && bar.checkVisibility() && filled.push(bar.position);
        }, 20);""")
    game.command("Network.enable")
    game.command("Network.emulateNetworkConditions", offline=False, latency=20,
                 downloadThroughput=500_000, uploadThroughput=500_000)
    game.visit(f"{site.link}?detail=lowest")
    filled = game.run("return filled")
    assert filled == sorted(filled)
    assert {int(4 * share) for share in filled} >= {0, 1, 2, 3}


def test_what_the_native_game_made_opens_and_the_rest_is_refused(fast_podbay):
    sim(fast_podbay, f"map range\nreplay fight.replay\n{bots(MECHS, 2)}wait 20\n")
    game = Site().visit(prelude=PRELUDE + LISTENING)
    for name, data, cause in (("a.replay", "no", "a.replay"), ("a.ghost", "no", "a.ghost"),
                              ("<b>.exe", "", "^<b>.exe: this is no"),
                              ("cut.zip", "PK", "cut.zip: it is not a zip")):
        game.drop(write(name, data))
        game.shows("#notices .trouble", cause)
    game.drop(zip_up("photos.zip", {"a.jpg": "no"}))
    game.shows("#notices .trouble", "neither a mod nor")
    assert game.stored() == {}
    game.run("document.getElementById('notices').replaceChildren()")

    game.drop("fight.replay")
    game.on_page("review")
    before = game.picture()
    game.until("the replay to move", lambda: game.picture().thousandths_unlike(before, 30) > 50)
    assert game.stored_one("results/fight.replay") == Path("fight.replay").read_bytes()

    game.drop(STORED / "podbay-files.zip", STORED / "serpent.ghost")
    game.on_page("flight")
    with zipfile.ZipFile(STORED / "podbay-files.zip") as saved:
        for name in saved.namelist():
            assert game.stored_one(name) == saved.read(name)
    game.drop("fight.replay")
    game.shows("#notices .trouble", ["fight.replay: leave the mission first, and then open it"])
    # Each file started the game anew. A speaker that is closed must not call into it.
    assert game.run("return speakers.map((it) => !!it.onaudioprocess)") == [False] * 3 + [True]
    assert game.errors() == []


def test_mouse_aim_a_pad_sound_and_full_screen():
    pad = """
        const pad = window.pad = {index: 0, id: "Pad", connected: true, mapping: "standard",
          axes: [0, 0, 0, 0],
          buttons: Array.from({length: 17}, () => ({value: 0, pressed: false}))};
        navigator.getGamepads = () => [{...pad, timestamp: performance.now()}];"""
    game = Site().visit(f"{ALONE}&mode=mid&print=a.speed,a.elevation,a.srm1.shots",
                        prelude=PRELUDE + LISTENING + pad)
    for push in -0.5, -1:  # SDL takes the first value that it sees for the stick's rest.
        game.run(f"pad.axes[3] = {push}")
        game.await_frames()
    game.becomes("a.speed", ">", 20)
    game.run("pad.axes[3] = 0")
    game.press("ControlLeft KeyX KeyM")
    game.until("sound", lambda: game.run("return loudest") > 0.01)

    def has_the_pointer():  # On a busy machine it has been seen to pause as it takes it.
        if game.page == "pause":
            game.press("Enter")
        game.await_frames()
        return game.page == "flight" and game.run("return !!document.pointerLockElement")
    game.until("the pointer to be locked", has_the_pointer)
    for _ in range(2):  # SDL takes the first for where the mouse is.
        game.run("""document.getElementById("canvas").dispatchEvent(
            new MouseEvent("mousemove", {movementY: -100, bubbles: true}))""")
    game.becomes("a.elevation", ">", 1)
    assert game.value("a.srm1.shots") == 0
    game.run("document.exitPointerLock()")  # As Esc does.
    game.on_page("pause")
    game.tap("#fullscreen")
    game.until("full screen", lambda: game.run("return !!document.fullscreenElement"))
    assert game.errors() == []


def test_a_lost_context_comes_back_the_same():
    """Apart from mouse aim, whose notice would end between the two pictures."""
    game = Site().visit(f"{ALONE}&print=a.speed")
    game.hold("KeyW")
    game.becomes("a.speed", ">", 20)
    game.release("KeyW")
    game.press("Escape")
    game.on_page("pause")
    game.await_frames()
    before = game.picture()
    game.run("""window.losing = document.getElementById("canvas").getContext("webgl2")
        .getExtension("WEBGL_lose_context"); losing.loseContext()""")
    game.shows("#status", "taken the graphics away")
    game.run("losing.restoreContext()")
    game.is_up()
    game.await_frames()
    assert game.picture().thousandths_unlike(before, 30) < 5
    assert game.errors() == []


def test_a_phone_is_worked_by_touch():
    site = Site()
    game = WebGame(site.network, size=PHONE[::-1], prelude=PRELUDE + LISTENING)
    game.command("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    game.visit(f"{site.link}?detail=lowest&{ALONE}"
               "&print=a.speed,a.turn_rate,a.ppc1.shots,a.radar_zoom")
    game.touch(("#drive", 0.9, 0.1), ("#trigger", 0.5, 0.5))
    game.becomes("a.turn_rate", "!=", 0)
    game.becomes("a.ppc1.shots", ">", 0)
    game.touch()
    game.until("sound", lambda: game.run("return loudest") > 0.01)
    game.becomes("a.turn_rate", "==", 0)
    game.becomes("a.speed", ">", 40)  # The throttle stays where it is left.
    before = game.value("a.radar_zoom")
    game.touch_once("#canvas", 0.822, 0.35)  # Beside the radar's first button, not on it.
    game.becomes("a.radar_zoom", "!=", before)
    game.touch_once("#pause")
    game.on_page("pause")
    for button in "#down", "#choose", "#down", "#choose":
        game.flick(button)
    game.on_page("debrief")
    assert game.errors() == []


def test_text_in_a_link_stays_text():
    site = Site()
    game = site.visit("map=<img src=x onerror=alert(1)>&mount=/&set=pin=1234")
    game.shows("#notices .trouble", r"'<img src=x onerror=alert\(1\)>'")
    game.on_page("title")
    assert game.run("return document.images.length") == 0
    game.visit(f"{site.link}?detail=lowest&map=range&bots=0&vehicle=thor --bots 3")
    game.shows("#notices .trouble", "'thor --bots 3'")
    assert game.errors() == []


def test_what_stops_it_is_said_plainly():
    shutil.copytree(web_folder(), "copy", ignore=shutil.ignore_patterns("radio"))
    site = Site(Path("copy").resolve())
    game = site.visit("mission=walking")
    game.shows("#notices .trouble", "speech could not be downloaded")

    game = WebGame(site.network, prelude=PRELUDE + """
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (record) {
          if (!window.hasRoom) { throw new DOMException("", "QuotaExceededError"); }
          return put.call(this, record);
        };
        if (location.search.includes("blocked")) {
          indexedDB.open = () => { throw new DOMException("", "SecurityError"); };
        }
        if (location.search.includes("old")) {
          HTMLCanvasElement.prototype.getContext = () => null;
        }""")
    game.visit(f"{site.link}?detail=lowest")
    game.drop(STORED / "settings.txt")
    game.shows("#notices .trouble", "no room left")
    game.run("window.hasRoom = true")
    game.stored_one("settings.txt")
    game.shows("#notices .trouble", [])
    game.visit(f"{site.link}?detail=lowest&blocked")
    game.shows("#notices .trouble", "does not let the page keep files")
    game.open(f"{site.link}?old")
    game.shows("#status", "needs WebGL 2")

    game.command("Network.enable")
    game.command("Network.setCacheDisabled", cacheDisabled=True)
    write("copy/program.bin", Path("copy/program.bin").read_bytes()[:100000])
    game.open(site.link)
    game.shows("#status", "program.bin could not be downloaded: it was cut off")
    Path("copy/build.json").unlink()
    game.tap("#retry")
    game.shows("#status", "build.json could not be downloaded: the server said 404")
    Path("copy/game.js").unlink()
    game.reload()
    game.shows("#status", "Podbay could not be downloaded")
