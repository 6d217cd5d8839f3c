"""Reading containers with podres."""

import hashlib
import json
import os
import shutil
from pathlib import Path

from support.checks import has, lacks
from support.containers import (BOX, SAMPLE, column, container, field, forge, rows, sample,
                                stand_in_decoder)
from support.files import DATA, ROOT, append, overwrite, read, same_bytes, tree, write
from support.processes import Program, run


def test_all_four_layouts_list_extract_and_verify(podres):
    for game, unchecked in ("wolfenstein2", 0), ("eternal", 2), ("darkages", 2), ("greatcircle", 2):
        file = DATA / f"{game}.resources"
        assert rows(podres("list", file)) == [
            "file|demo/hello.txt|0|12", f"model|{BOX}|0|768", "cm|demo/empty.bcm|0|0"]
        podres("extract", file, game)
        files = tree(game)
        assert files["file/demo/hello.txt"] == b"hello, idcl\n"
        assert hashlib.md5(files[f"model/{BOX}"]).hexdigest() == "e6899eaaf06fd702f3ed3f988eb19362"
        assert files["cm/demo/empty.bcm"] == b""
        podres("pack", game, "packed")
        assert same_bytes("packed", SAMPLE)
        assert f"unchecked={unchecked}" in podres("verify", file).lines
    podres.fails(1, "Great Circle; only Wolfenstein II's",
                 "remove", file, "--name", "demo/hello.txt", "--out", "x")


def test_filters_json_and_info(podres):
    sample("c")
    assert rows(podres("list", "c", "--type", "cm")) == ["cm|demo/empty.bcm|0|0"]
    assert column(podres("list", "c", "--name", "*/h*.txt"), 1) == ["demo/hello.txt"]
    model = json.loads(podres("list", "c", "--json").out)[1]
    assert (model["name"], model["size"]) == (BOX, 768)
    assert json.loads(podres("list", "c", "--json", "--type", "none").out) == []
    assert "layout=Wolfenstein II" in podres("info", "c").lines
    dependency = field(podres, "c", "demo/hello.txt", "dependency")
    assert dependency.split("\t")[:2] == ["material:demo/mat", "kind=2"]
    podres("extract", "c", "part", "--type", "cm")
    podres("extract", "c", "part", "--name", "demo/h*")
    podres("pack", "part", "two")
    assert rows(podres("diff", "c", "two")) == [f"removed|model|{BOX}|0"]
    assert field(podres, "two", "demo/hello.txt", "dependencies") == "1"
    podres.fails(1, "no entry matches", "extract", "c", "none", "--type", "sound")


def test_a_name_means_one_entry(podres):
    container(podres, "c",
              {"a/x": "1", "b/x": "2", "a/y@v3": "3", "a/y@v4": "4", "a/z": "5", "a/z@v1": "6"})
    podres.fails(1, "both a a and a b; choose with --type", "cat", "c", "x")
    podres.fails(1, "variations 3 and 4", "cat", "c", "y")
    podres.fails(1, "unknown entry 'zz'", "cat", "c", "zz")
    podres.fails(1, "there is one of type a, variation 0", "cat", "c", "z", "--type", "b")
    assert podres("cat", "c", "x", "--type", "b").out == "2"
    assert podres("cat", "c", "y", "--variation", 4).out == "4"
    assert podres("cat", "c", "Z").out == "5"
    assert "flags=0x2" in podres("info", "c", "y", "--variation", 3).lines


def test_wrong_usage(podres):
    commands = "list info cat extract verify diff resolve pack patch add replace remove".split()
    commands += [f"manifest {verb}" for verb in "show roundtrip select audit author remove".split()]
    for command in commands:
        has(f"^Usage: podres {command}", podres(*command.split(), "--help").out)
        podres.fails(2, f"usage: podres {command}", *command.split())
    podres.fails(2, "did you mean 'extract'", "extrct")
    podres.fails(2, "--json is not an option of 'cat'", "cat", "c", "x", "--json")
    podres.fails(2, "not both", "remove", "c", "--name", "x", "--out", "y", "--in-place")
    podres.fails(2, "--dep is TYPE:NAME",
                 *"add c --type t --name n --file f --dep x --out y".split())
    podres.fails(2, "65535", "cat", "c", "x", "--variation", 65536)
    podres.fails(1, "nowhere: cannot open", "list", "nowhere")


def test_a_damaged_payload_is_never_given_out(podres):
    sample("c")
    overwrite("c", 0x10001, b"X")
    result = podres.fails(1, "c: offset 0xC8: file 'demo/hello.txt': its data hash", "verify", "c")
    assert "failed=1" in result.lines
    podres.refuses(1, "data hash", "cat", "c", "demo/hello.txt")
    podres.fails(1, "1 of 3 entries were not extracted", "extract", "c", "x")
    assert tree("x/file") == {}
    assert list(tree("x/model")) == [BOX]
    write("x/file/demo/hello.txt", "mine\n")
    podres.fails(1, "1 of 3", "extract", "c", "x")
    assert read("x/file/demo/hello.txt") == "mine\n"
    sample("c")
    append("c", "\n")
    podres.fails(1, "offset 0x10340: 1 trailing bytes", "verify", "c")


def test_any_name_extracts_inside_the_folder_and_packs_back(podres):
    names = ["../../escape", "/rooted", "back\\slash", "c:\\w", 'q?<>|"*', "con", "nul.txt", "a",
             "a/b", "a/b/c", "a//b", "a/", ".", "..", "dot.", "space ", "x" * 300,
             "d/" * 3000 + "e", "tab\tline\n\x1b[31m", os.fsdecode(b"\xff\xfe"), "é", "%2e", "a@v1",
             "a@file", "x#y z", "podres.index"]
    container(podres, "c", {"t/first": "first"})
    add = ("add", "c", "--file", "payload", "--in-place")
    for number, name in enumerate(names):
        write("payload", f"{number}\n")
        podres(*add, "--type", "t", "--name", name, "--dep", f"t:{name}")
        os.remove("c.bak")
    podres(*add, "--type", "t", "--name", "a", "--variation", 1)
    podres(*add, "--type", "podres.index", "--name", "a")
    podres(*add, "--type", "../up", "--name", "a")
    entries = len(names) + 4

    Path("jail/in").mkdir(parents=True)
    podres("extract", "c", "jail/in/x")
    files = set(tree("jail")) - {"in/x/podres.index"}
    assert [file for file in files if not file.startswith("in/x/")] == []
    assert len(files) == entries
    podres("pack", "jail/in/x", "again")
    assert same_bytes("c", "again")
    listing = podres("list", "c")
    assert len(listing.lines) == entries
    assert "\x1b" not in listing.out
    assert len(json.loads(podres("list", "c", "--json").out)) == entries


def test_entries_with_one_key_are_all_kept(podres):
    container(podres, "c", {"t/a": "1", "t/b": "2"})
    forge("c", (0x78 + 144 + 0x20, 8, 0))
    podres("extract", "c", "x")
    assert tree("x/t") == {"a": b"1", "a@2": b"2"}
    podres("pack", "x", "again")
    assert column(podres("list", "again"), 1) == ["a", "a"]
    container(podres, "one", {"t/a": "1"})
    assert rows(podres("diff", "one", "c")) == ["added|t|a|0"]


def test_extract_follows_no_link(podres):
    sample("c")
    write("outside/file", "precious\n")
    Path("x/file/demo").mkdir(parents=True)
    Path("x/file/demo/hello.txt").symlink_to("../../../outside/file")
    Path("x/cm").symlink_to("../outside")
    podres.fails(1, "x/cm: cannot make the folder: a file or a link is in the way",
                 "extract", "c", "x")
    assert os.listdir("outside") == ["file"]
    assert read("outside/file") == "precious\n"
    assert read("x/file/demo/hello.txt") == "hello, idcl\n"


def packed_container(podres):
    """Makes `c`, where k is Kraken, and p Kraken after a prefix. Both unpack to aaabb."""
    container(podres, "plain", {"t/x": "aaabb"})
    container(podres, "c", {"t/k": "\3a\2b", "t/p": "twelve bytes\3a\2b", "t/s": "stored"})
    digest = field(podres, "plain", "x", "hash")
    forge("c", (0xC0, 8, 5), (0xC8, 8, digest), (0xE8, 1, 2),
          (0x150, 8, 5), (0x158, 8, digest), (0x178, 1, 4))


def test_packed_entries_unpack_through_any_export(podres):
    packed_container(podres)
    for export in "kraken", "ooz", "lower", "mangled", "oodle":
        library = stand_in_decoder(export)
        assert podres("cat", "c", "k", "--oodle", library).out == "aaabb"
        assert podres("cat", "c", "p", env={"PODRES_OODLE": library}).out == "aaabb"
        assert "unchecked=0" in podres("verify", "c", "--oodle", library).lines
        podres("extract", "c", export, "--oodle", library)
        assert tree(f"{export}/t") == {"k": b"aaabb", "p": b"aaabb", "s": b"stored"}
    cat_with = ("cat", "c", "k", "--oodle")
    podres.fails(1, "exports neither", *cat_with, stand_in_decoder("nothing"))
    podres.fails(1, "cannot load the library", *cat_with, "./missing.so")
    forge("c", (0xC0, 8, 6))
    podres.fails(1, "offset 0xC0: t 'k': the decoder gave 5", *cat_with, library)
    forge("c", (0xC0, 8, 0x70000000))
    podres.fails(1, "offset 0xC0: t 'k': 4 packed bytes cannot unpack", *cat_with, library)


def test_packed_entries_need_no_decoder_to_be_listed_or_copied(podres):
    packed_container(podres)
    library = "liboo2corelinux64.so"
    shutil.copy(stand_in_decoder("oodle"), library)
    podres.fails(1, "Kraken.*--oodle LIBRARY or PODRES_OODLE", "cat", "c", "k")
    podres.fails(1, "cannot load", "cat", "c", "k", env={"PODRES_OODLE": library})
    assert "unchecked=2" in podres("verify", "c").lines
    podres.fails(1, "2 of 3 entries were not extracted", "extract", "c", "x")
    assert os.listdir("x/t") == ["s"]
    podres("replace", "c", "--name", "k", "--file", "x/t/s", "--out", "d")
    assert field(podres, "d", "k", "mode") == "0"
    assert field(podres, "d", "p", "mode") == "4"
    assert podres("cat", "d", "p", "--oodle", library).out == "aaabb"


def test_it_builds_without_sdl(podres, folder):
    for library in ("libcjson", "libutf8proc"):
        [packages] = run("pkg-config", "--variable=pcfiledir", library).lines
        write(f"packages/{library}.pc", read(f"{packages}/{library}.pc"))
    configured = run("cmake", "-S", ROOT, "-B", "build", "-G", "Ninja",
                     env={"PKG_CONFIG_LIBDIR": folder / "packages"})
    has("SDL2 was not found", configured.err)
    run("cmake", "--build", "build")
    built = Program("build/podres")
    assert built("cat", DATA / "eternal.resources", "demo/hello.txt").out == "hello, idcl\n"
    libraries = run("ldd", podres.path).out
    has("libcjson", libraries)
    lacks("SDL", libraries)
