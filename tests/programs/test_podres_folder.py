"""Folders of containers: mount order, patches and manifests."""

import os
import shutil
from pathlib import Path

from support.checks import has
from support.containers import (BOX, EMPTY_MANIFEST, column, container, field, mount_order, rows,
                                sample)
from support.files import lines, read, same_bytes, same_folders, write

SPEC = "base/packagemapspec.json"
GAME = "base/gameresources.resources"


def write_spec(level):
    write(SPEC, '{ "patchinfo" : {"patchlevel" :  %s },\r\n "extra": 1.50, "maps": ['
                '{"name": "game/m", "chunkid": 4, "basechunkid": 2, "refchunks": [9, 7]}, '
                '{"name": "other", "chunkid": 5, "basechunkid": 3}] }' % level)


def test_mount_order(podres):
    everything = ("patch_11 patch_10_chunkbase_2 patch_10 patch_2_chunkbase_2 patch_2_chunkbase_3 "
                  "patch_2 patch_1 chunk_4 chunk_5 chunk_7 chunk_9 chunkbase_2 chunkbase_3 "
                  "gameresources").split()
    container(podres, "one", {"t/x": "1"})
    os.mkdir("base")
    for name in sorted(everything):
        shutil.copy("one", f"base/{name}.resources")
    resolve = ("resolve", "base", "x")
    assert mount_order(podres, "base", "x", "--map", "game/m") == everything
    write_spec(10)
    assert mount_order(podres, "base", "x") == everything
    assert mount_order(podres, "base", "*", "--map", "game/m") == (
        "patch_10_chunkbase_2 patch_10 patch_2_chunkbase_2 patch_2 patch_1 chunk_4 chunkbase_2 "
        "chunk_9 chunk_7 gameresources").split()
    assert column(podres(*resolve, "--map", "other"), 5) == ["wins"] + ["hidden"] * 6
    podres.fails(1, "unknown map 'game/n'; did you mean 'game/m'", *resolve, "--map", "game/n")
    podres.fails(1, "no entry matches 'y'", "resolve", "base", "y")

    write_spec('"two"')
    podres.fails(1, "packagemapspec.json: patchinfo.patchlevel must be a whole number", *resolve)
    write(SPEC, '{\n"maps": [,]}')
    podres.fails(1, "packagemapspec.json:2: this is not valid JSON", *resolve)
    for text, cause in [
        ("", "is empty"),
        ('{"maps": [1, ]}', "a comma follows"),
        ('{"maps": [], }', "a comma follows"),
        ('{"maps": [] // mine', "no comments"),
        ('{"maps": [', "ends too soon"),
        ('{"maps": NaN}', "at 'NaN}'"),
        (b"\xFF\xFE{\0}\0", "UTF-16"),
    ]:
        write(SPEC, text)
        podres.fails(1, f"packagemapspec.json:1: .*{cause}", *resolve)
    write_spec("null")
    has("patchlevel is null", podres(*resolve).err)


def test_patch_and_undo(podres):
    os.mkdir("base")
    sample("sample")
    write("changes/model/new", "m\n")
    podres("add", "sample", "--type", "model", "--name", "old", "--file", "changes/model/new",
           "--revision", 9, "--out", GAME)
    podres("remove", GAME, "--name", BOX, "--in-place")
    container(podres, "base/patch_1.resources", {"t/x": "official"})
    write_spec(1)
    shutil.copytree("base", "before")
    for level in 2, 3:
        write("changes/file/demo/hello.txt", f"level {level}\n")
        podres("patch", "base", "changes")
    assert mount_order(podres, "base", "demo/hello.txt", "--map", "game/m") == [
        "patch_3", "patch_2", "gameresources"]
    top = "base/patch_3.resources"
    assert podres("cat", top, "demo/hello.txt").out == "level 3\n"
    assert field(podres, top, "demo/hello.txt", "dependencies") == "1"
    assert field(podres, top, "new", "revision") == "9"
    assert read(SPEC) == read("before/packagemapspec.json").replace(":  1 ", ":  3 ")

    podres("patch", "base", "--undo")
    podres("patch", "base", "--undo")
    podres.fails(1, "podres did not make patch level 1", "patch", "base", "--undo")
    assert same_folders("base", "before")
    write_spec(0)
    podres.fails(1, "patch_1.resources: it is above the patch level, 0", "patch", "base", "changes")
    os.remove(SPEC)
    podres("patch", "base", "changes")
    assert mount_order(podres, "base", "demo/hello.txt") == ["patch_2", "gameresources"]


def test_a_patch_that_is_not_ours_or_not_mounted_is_never_lost(podres):
    os.mkdir("base")
    container(podres, GAME, {"t/x": "game"})
    for text in "first", "second":
        write("changes/t/x", text)
        write_spec(0)
        podres("patch", "base", "changes")
    patch = "base/patch_1.resources"
    assert podres("cat", f"{patch}.bak", "x").out == "first"
    assert podres("cat", patch, "x").out == "second"
    container(podres, patch, {"t/x": "official"})
    podres.fails(1, "podres did not make patch level 1", "patch", "base", "--undo")
    assert podres("cat", patch, "x").out == "official"


def test_a_typed_index_adds_to_what_a_patch_inherits(podres):
    os.mkdir("base")
    sample("c")
    write("changes/cm/new", "new\n")
    write("changes/File/demo/hello.txt", "new\n")
    podres("add", "c", "--type", "material", "--name", "m", "--file", "changes/cm/new",
           "--out", GAME)
    write("changes/podres.index", lines('entry "File/demo/hello.txt" revision 5', 'entry "cm/new"',
                                        'needs "Material:M"', 'entry "cm/typo"'))
    has("there is no file 'cm/typo'", podres("patch", "base", "changes").err)
    top = "base/patch_1.resources"
    assert field(podres, top, "demo/hello.txt", "type") == "file"
    assert field(podres, top, "demo/hello.txt", "revision") == "5"
    assert field(podres, top, "demo/hello.txt", "dependencies") == "1"
    name, _, _, stamp, *_ = field(podres, top, "new", "dependency").split("\t")
    assert (name, stamp) == ("material:m", "stamp=" + field(podres, GAME, "m", "second_hash"))


def test_author_and_remove_on_a_file(podres):
    def manifest(arguments):
        return podres("manifest", *arguments.split())

    def is_refused(pattern, arguments):
        podres.fails(1, pattern, "manifest", *arguments.split())

    write("m", EMPTY_MANIFEST)
    manifest("author --source m --type model --name a --type cm --name b --out m2")
    manifest("author --source m2 --type model --name c --layer night --out m3")
    assert [row for row in rows(manifest("show m3")) if row.startswith("line|")] == [
        "line|model|a|always", "line|cm|b|always", "line|model|c|night"]
    assert manifest("select m3").lines == ["load=2", "skipped=1"]
    assert manifest("select m3 --layer night").lines == ["load=3", "skipped=0"]
    has("identical", manifest("roundtrip m3").out)
    is_refused("duplicate.*model 'a'", "author --source m3 --type model --name A --out bad")
    is_refused("duplicate", "author --source m --type t --name a --type t --name a --out bad")
    is_refused("unknown layer 'nigt'; did you mean 'night'", "select m3 --layer nigt")
    is_refused("no line for cm 'a'", "remove --source m3 --type cm --name a --out bad")
    is_refused("has other layers", "remove --source m3 --type cm --name b --layer day --out bad")
    assert not os.path.exists("bad")
    manifest("remove --source m3 --type model --name a --type cm --name b --type model --name c "
             "--in-place")
    assert same_bytes("m", "m3")
    write("short", Path("m3.bak").read_bytes()[:20])
    is_refused("short: offset 0xF: bad string length 5.*cut off", "show short")


def test_the_highest_of_three_patch_levels_is_used(podres):
    def manifest(arguments):
        return podres("manifest", *arguments.split())

    os.mkdir("base")
    entry = "generated/buildgame/game/m.mapresources"
    write("m", EMPTY_MANIFEST)
    container(podres, "base/chunk_5.resources", {"t/in_2": ""})
    for level, name in enumerate(["chunk_4", "patch_1", "patch_2", "patch_3", "patch_4"]):
        container(podres, "part", {f"t/unlisted_{level}": "", "t/in_0": ""})
        manifest(f"author --source m --type t --name in_{level} --in-place")
        podres("add", "part", "--type", "file", "--name", entry, "--file", "m",
               "--out", f"base/{name}.resources")
    write_spec(3)
    assert manifest("select base --map game/m").lines == ["load=4", "skipped=0"]
    assert rows(manifest("audit base --map game/m")) == [
        "source=base/patch_3.resources",
        "missing|t|in_1", "elsewhere|t|in_2|chunk_5.resources", "missing|t|in_3",
        "unlisted|t|unlisted_3|patch_3.resources", "unlisted|t|unlisted_2|patch_2.resources",
        "unlisted|t|unlisted_1|patch_1.resources", "unlisted|t|unlisted_0|chunk_4.resources",
        "lines=4", "missing=2", "elsewhere=1", "unlisted=4"]

    manifest("author --source base --map game/m --type cm --name new --out new --container top")
    assert manifest("select new").lines == ["load=5", "skipped=0"]
    changes = rows(podres("diff", "base/patch_3.resources", "top"))
    assert changes == [f"changed|file|{entry}|0|payload"]
    assert podres("cat", "top", entry).out == read("new")
    manifest("remove --source top --type cm --name new --out old --container back")
    assert same_bytes("back", "base/patch_3.resources")

    author = ("manifest", "author", "--type", "t", "--name", "n")
    podres.fails(1, "would replace this container", *author, "--source", "top", "--out", "top")
    podres.fails(1, "replaced by a copy of base/patch_3", *author, "--source", "base",
                 "--map", "game/m", "--container", "base/chunk_4.resources")
    podres.fails(1, "no mounted container has|no manifest",
                 "manifest", "show", "base", "--map", "nowhere")
