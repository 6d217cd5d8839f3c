"""The .deb and `cmake --install`, away from the checkout."""

import gzip
import os
import shutil
from pathlib import Path

import pytest

from support.bay import Host, at_home
from support.builds import build
from support.checks import has
from support.files import ROOT, only, read
from support.namespaces import Network
from support.processes import Program, run
from support.web import web_folder, web_port
from support.window import Desktop, Game

pytestmark = pytest.mark.full

NOBODY = ("setpriv", "--reuid", 65534, "--regid", 65534, "--clear-groups")
HIDE_THE_CHECKOUT = """
if [ -d "$1" ]; then mount -t tmpfs none "$1" || exit; fi
shift
exec unshare --user "$@"
"""


def check_that_it_plays_both_games(prefix):
    """As an ordinary user, who can write only to a home, and with the checkout hidden."""
    os.chmod(".", 0o755)
    run("chmod", "-R", "a+rX,a-w", prefix)
    os.mkdir("home")
    os.chmod("home", 0o777)
    podbay = Program(
        *(NOBODY if os.geteuid() == 0 else ()), "unshare", "--user", "--map-root-user", "--mount",
        "--net", "sh", "-c", HIDE_THE_CHECKOUT, "-", ROOT, "./podbay",
        cwd=f"{prefix}/bin", env={"XDG_CACHE_HOME": Path("home").resolve()})
    Desktop()
    for name in "mech", "vtv":
        game = Game.play(podbay, "a.speed", "--game", name, "--bots", 1, "--detail", "lowest",
                         "--size", "800x450")
        game.hold("w")
        game.becomes("a.speed", ">", 20)
        game.release("w")
        game.quit()


def completions(usr, *words):
    """What bash would offer for the last word."""
    script = """
        source "$1" || exit
        COMP_WORDS=("${@:2}") COMP_CWORD=$(($# - 2))
        _podbay "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf '%s\\n' "${COMPREPLY[@]}"
    """
    return run("bash", "-c", script, "-", usr / "share/bash-completion/completions/podbay", *words,
               env={"PATH": f"{usr}/bin:{os.environ['PATH']}"}).lines


def manual_page(usr, program):
    source = gzip.decompress((usr / f"share/man/man1/{program}.1.gz").read_bytes())
    page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", input=source)
    assert page.err == ""
    return page.out


def test_the_deb_plays_both_games(folder):
    web_folder()
    run("cpack", "--config", build("gcc-O2").folder / "CPackConfig.cmake", "-B", "package",
        umask=0o022)
    deb = only("package/*.deb")
    depends = run("dpkg-deb", "--field", deb, "Depends").out
    for package in "libsdl2", "libcjson1", "libc6", "libgl1":
        has(package, depends)
    run("dpkg-deb", "--extract", deb, "unpacked")
    usr = folder / "unpacked/usr"
    run("desktop-file-validate", usr / "share/applications/podbay.desktop")
    has("Open Font", read(usr / "share/doc/podbay/licenses/fonts-b612.txt"))
    has("--net-lag MS", manual_page(usr, "podbay"))
    has("podres manifest author", manual_page(usr, "podres"))

    network = Network()
    host = Host(network.inside(at_home(Program(usr / "bin/podbay"), "host")), "--web", 0)
    assert network.request(web_port(host), "GET", "/program.bin")[0] == 200

    assert completions(usr, "podbay", "ho") == ["host"]
    assert completions(usr, "podbay", "play", "--vehicle", "th") == ["thor"]
    assert completions(usr, "podbay", "play", "--light", "d") == ["day", "dusk"]
    assert completions(usr, "podbay", "rio", "") == ["emulate", "monitor", "test"]
    assert completions(usr, "podres", "manifest", "au") == ["audit", "author"]
    assert completions(usr, "podres", "add", "--in") == ["--in-place"]
    check_that_it_plays_both_games(usr)


@pytest.mark.long
def test_a_fresh_clone_installs_in_a_path_with_spaces(folder):
    run("git", "clone", "--quiet", ROOT.as_uri(), "my clone")
    cmake = Program("cmake", cwd="my clone")
    cmake("--preset", "release")
    cmake("--build", "build/release")
    cmake("--install", "build/release", "--prefix", folder / "my games")
    shutil.rmtree("my clone")
    check_that_it_plays_both_games(folder / "my games")
