"""The Windows zip, unpacked and run under Wine."""

import contextlib
import os
import re
import shutil
import signal
import socket
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

import test_podres_edit
import test_podres_folder
import test_podres_read
from support.bay import Host, await_draft, finished, sheets, start_pod
from support.checks import has, lacks
from support.devices import LIT, Board
from support.files import DATA, read, same_bytes, same_folders, write
from support.pictures import Picture
from support.processes import ANY, run, start
from support.web import FIND, RawSocket, web_folder, web_port
from support.window import SMALL, Game, press_until_it_ends, window_named
from support.wine import COM12, HOME, windows_on

pytestmark = [pytest.mark.full, pytest.mark.xdist_group("wine")]

SCENES = sorted((DATA / "scenes").glob("*.sim"))
RESULTS = f"{HOME}/results"


@pytest.fixture
def windows():
    with windows_on("x86_64") as windows:
        yield windows


@pytest.fixture
def plain_filtering(folder):
    """Wine passes llvmpipe off as a graphics card, whose filter may stall: docs/rendering.md."""
    os.environ["MESA_EXTENSION_OVERRIDE"] = \
        "-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic"


def unlike(one, other):
    """The share of pixels, in thousandths, that differ by more than 24 of 255 in any channel."""
    return Picture.open(one).thousandths_unlike(Picture.open(other), by=24)


@pytest.mark.usefixtures("plain_filtering")
def test_direct3d_draws_what_opengl_does(windows, fast_podbay):
    """$KEEP_PICTURES names a folder for a copy of them."""
    for name in ("test_gfx.exe", "test_device.exe"):
        run("wine", windows.build_folder / "tests/windows" / name)
    for folder, podbay in (("gl", fast_podbay), ("d3d9", windows.podbay)):
        os.mkdir(folder)
        for scene in SCENES:
            podbay("sim", scene, "--renderer", folder, cwd=folder)
        if kept := os.environ.get("KEEP_PICTURES"):
            shutil.copytree(folder, Path(kept, folder), dirs_exist_ok=True)
    names = sorted(os.listdir("d3d9"))
    assert len(names) == 8 and names == sorted(os.listdir("gl"))
    shares = {name: unlike(f"gl/{name}", f"d3d9/{name}") for name in names}
    assert max(shares.values()) <= 10, shares
    assert unlike("gl/fog.png", "d3d9/canopy.png") > 100, "the comparison cannot fail"

    # At this level only OpenGL has shadow maps and bloom, which shows that it is the default.
    race = ("sim", DATA / "scenes/race.sim", "--detail", "medium")
    os.mkdir("windows")
    fast_podbay(*race, cwd="gl")
    windows.podbay(*race, cwd="windows")
    assert unlike("gl/race.png", "windows/race.png") <= 10, "OpenGL on Windows differs"
    windows.podbay(*race, "--renderer", "d3d9", cwd="d3d9")
    assert 10 < unlike("gl/race.png", "d3d9/race.png") < 400


@pytest.mark.usefixtures("plain_filtering")
@pytest.mark.long
def test_both_games_are_flown_in_the_window_and_through_com12(windows, fast_podbay):
    game = Game.play(windows.podbay, "a.speed,a.ppc1.shots", "--bots", 2, *SMALL,
                     "--window", "radar", "--renderer", "d3d9")
    game.hold("w")
    game.press("space")
    game.becomes("a.speed", ">", 20)
    game.becomes("a.ppc1.shots", ">", 0)
    game.release("w")
    window_named("Podbay radar")
    game.quit()
    assert len(sheets(RESULTS)) == 1

    board = Board(fast_podbay, COM12)
    game = Game.play(windows.podbay, "a.speed", "--game", "vtv", "--bots", 2, "--time", 0, *SMALL,
                     "--rio", "COM12")
    # The lamps go one by one, each after an answer, so they may come long after the axes.
    board.shows("0x18", LIT)
    board.tell("axis throttle 1")
    game.becomes("a.speed", ">", 100)
    game.press("Escape Down Return Down Return")
    game.on_page("debrief")
    assert len(sheets(RESULTS)) == 2
    game.press("q")
    game.finish()
    windows.podbay.fails(1, "COM77: there is no such port", "rio", "test", "COM77")


def ends_on_linuxs_hashes(windows, fast_podbay):
    assert SCENES
    for scene in SCENES:
        script = re.sub(r"(?m)^screenshot.*\n", "", read(scene)) + "wait 90\nprint world.hash\n"
        on_linux = fast_podbay("sim", write("long.sim", script)).out
        has(r"^world\.hash=[0-9a-f]{16}$", on_linux)
        assert windows.podbay("sim", "-", input=script).out == on_linux, scene.name


def test_windows_keeps_step_with_linux(windows, fast_podbay):
    ends_on_linuxs_hashes(windows, fast_podbay)
    password = ("--password", "sésame")
    host = Host(fast_podbay, "--time", 8, "--missions", 1, *password)
    host.ends_alike(windows.podbay.start("join", host.address, "--headless", "--bot", 3, *password,
                                         "--net-loss", 5))

    host = Host(windows.podbay, "--game", "vtv", "--time", 0, "--missions", 1)
    [key] = windows.podbay("key").lines
    pod = start_pod(fast_podbay, host.address, "b", "--bot", 3, "--host-key", key)
    host.says("starts")
    await_draft(host, 2, RESULTS)
    host.tell("stop")
    host.ends_alike(pod)
    assert finished(RESULTS) == [True]


def test_a_console_on_windows_gives_orders_and_no_shell_runs_after_a_mission(windows):
    host = Host(windows.podbay, "--map", "range", "--time", 0.1, "--wait-for", 1, "--bots", 1,
                "--missions", 1, "--console", 0, "--after", "Print.BAT")
    link = has(r"The console is at (\S+)", host.out)[1]
    browser = build_opener(ProxyHandler({}))
    assert b"<title>" in browser.open(link).read()
    with pytest.raises(HTTPError, match="403"):
        browser.open(link[:-3] + "/")
    browser.open(Request(link + "api/order", b'{"order": "start"}',
                         {"Content-Type": "application/json"})).close()
    has("Windows would give its arguments to a shell", host.finish().out)


@pytest.mark.usefixtures("plain_filtering")
def test_the_start_up_preset_makes_a_kiosk_pod_with_tablets(windows, fast_podbay):
    host = Host(fast_podbay, "--map", "range")
    preset = windows.folder / "start-pod.bat"
    preset.write_bytes(preset.read_bytes().replace(b"192.168.1.10", host.address.encode())
                       .replace(b"set PIN=\r", b"set PIN=2468\r"))
    # With no folder before it, Wine takes the name for the command `start`.
    pod = start("wine", "cmd", "/c", r".\start-pod.bat", *map(str, SMALL), "--print-pages",
                "--tablets", 0, cwd=windows.folder, **windows.podbay.options)
    pod.says("^page=kiosk")
    host.lists("vacant")
    link = has(r"^Tablets are at (\S+)", pod.out)[1]
    assert b"<canvas" in build_opener(ProxyHandler({})).open(link).read()
    lacks("no PIN", pod.err)
    run("wine", "taskkill", "/f", "/im", "podbay.exe")
    pod.finish(ANY)
    host.quit()


@pytest.mark.long
def test_a_host_on_windows_serves_the_browser_build_and_answers_its_socket(windows):
    host = Host(windows.podbay, "--web", 0, "--map", "range")
    port = web_port(host)
    page = build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/").read()
    assert page == (web_folder() / "index.html").read_bytes()
    with RawSocket(socket.create_connection(("127.0.0.1", port))) as line:
        line.connection.sendall(line.frame(FIND))
        assert line.receive()[1].startswith(b"PBAY")
    host.quit()


@pytest.mark.usefixtures("plain_filtering")
def test_windows_recovers_a_sheet_and_keeps_a_pilot_named_like_a_device(windows):
    play = ("play", "--callsign", "NUL", "--map", "range", "--bots", 1, *SMALL)
    game = Game.open(windows.podbay, *play, "--time", 0)
    await_draft(game, folder=RESULTS)
    windows.kill_all()
    game.finish(-signal.SIGKILL)

    windows.start_server()
    game = Game.open(windows.podbay, *play, "--time", 1)
    game.on_page("debrief")
    assert finished(RESULTS) == [False, True]
    has("^missions 1$", read(f"{HOME}/pilots/%6eul.txt"))
    press_until_it_ends(game, "q")
    game.finish()


@pytest.mark.long
def test_the_32_bit_build_ends_on_the_same_hashes(fast_podbay):
    """It is at least one for old Windows. Running it takes Debian's wine32:i386."""
    with windows_on("i686") as windows:
        headers = run("objdump", "-p", windows.podbay.path).out
        has("pei-i386", headers)
        has(r"MajorSubsystemVersion\s+4", headers)
        if run("dpkg-query", "--status", "wine32", status=ANY).status != 0:
            pytest.skip("wine32 is not installed")
        ends_on_linuxs_hashes(windows, fast_podbay)


# All but those that need POSIX's limits, links, holes, pipes or libraries.
PORTABLE_PODRES_TESTS = (
    test_podres_read.test_all_four_layouts_list_extract_and_verify,
    test_podres_read.test_filters_json_and_info,
    test_podres_read.test_a_name_means_one_entry,
    test_podres_read.test_a_damaged_payload_is_never_given_out,
    test_podres_read.test_any_name_extracts_inside_the_folder_and_packs_back,
    test_podres_read.test_entries_with_one_key_are_all_kept,
    test_podres_read.test_wrong_usage,
    test_podres_edit.test_payloads_out_of_table_order,
    test_podres_edit.test_pack_gives_the_same_bytes_for_the_same_files,
    test_podres_folder.test_mount_order,
    test_podres_folder.test_patch_and_undo,
    test_podres_folder.test_a_patch_that_is_not_ours_or_not_mounted_is_never_lost,
    test_podres_folder.test_a_typed_index_adds_to_what_a_patch_inherits,
    test_podres_folder.test_author_and_remove_on_a_file,
    test_podres_folder.test_the_highest_of_three_patch_levels_is_used,
)


@pytest.mark.long
def test_podres_passes_its_tests_in_a_path_that_is_not_ascii(windows, podres):
    for number, test in enumerate(PORTABLE_PODRES_TESTS):
        folder = Path("tmp é 深", str(number))
        folder.mkdir(parents=True)
        with contextlib.chdir(folder):
            test(windows.podres)

    ours, linuxs = "ü/日本.resources", "linux.resources"
    entry = write("mod é/decl/one.txt", b"a\r\nb\n\x1ac")
    os.mkdir("ü")
    windows.podres("pack", "mod é", ours.replace("/", "\\"))
    podres("pack", "mod é", linuxs)
    assert same_bytes(ours, linuxs)
    windows.podres("extract", ours, f"Z:{Path.cwd()}/aus ß")
    assert same_folders("mod é/decl", "aus ß/decl")
    for tool, container in ((windows.podres, ours), (podres, linuxs)):
        tool("add", container, "--type", "decl", "--name", "new", "--file", entry, "--in-place")
        tool("remove", container, "--name", "one.txt", "--in-place")
    assert same_bytes(ours, linuxs)
    assert sorted(os.listdir("ü")) == [f"日本.resources{ending}" for ending in ("", ".bak", ".bak2")]


def test_a_replay_made_on_windows_plays_on_either_system(windows, podbay):
    script = write("a.sim", "replay a.replay\npilot a thor bot=3\npilot b loki bot=3\nwait 9\n"
                            "print a.score\n")
    live = windows.podbay("sim", script).out.split()
    for program in windows.podbay, podbay:
        assert program("review", "a.replay", "--print", "a.score").out.split() == live
    shutil.copy("a.sim", "ffmpeg.exe")  # One in the current folder is not the user's.
    windows.podbay.refuses(1, "needs ffmpeg, which is missing", "review", "a.replay", "--to", 0.1,
                           "--video", "a.mp4")
