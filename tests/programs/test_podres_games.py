"""What the games' own containers hold, and what other tools leave in them."""

import json
import os
import shutil
import struct
from pathlib import Path

import pytest

from support.checks import has
from support.containers import (EMPTY_MANIFEST, column, container, field, forge, mount_order,
                                stand_in_decoder)
from support.files import DATA, append, lines, read, same_bytes, write

TEXT = b"entity box { }\n"
ENTITIES = "maps/game/x.entities"
GAME = "base/gameresources.resources"
PLAIN_BLOCK = b"\xCC\x06"  # Of a Kraken stream.
KRAKEN_AAABB = b"\x8C\x06\0\0\3\3a\2b"
NUMBERS = lines(*range(1, 100001)).encode()


def wrapper(size, packed_size, payload):
    return struct.pack("<qq", size, packed_size) + payload


COMPFILE = wrapper(15, 17, PLAIN_BLOCK + TEXT)


def packed(podres, mode, stored, plain):
    """Makes `c`, whose one entry, a.txt, holds `stored` and claims to unpack to `plain`."""
    container(podres, "c", {"t/a.txt": plain})
    digest = field(podres, "c", "a.txt", "hash")
    container(podres, "c", {"t/a.txt": stored})
    forge("c", (0xC0, 8, len(plain)), (0xC8, 8, digest), (0xE8, 1, mode))


def as_compfile(podres, path, payload):
    """Makes a container with that very payload, be it a wrapper or not."""
    container(podres, path, {"t/x": payload})
    index = f'entry "compfile/{ENTITIES}" hash {field(podres, path, "x", "hash")}\n'
    container(podres, path, {f"compfile/{ENTITIES}": payload, "podres.index": index})


def test_plain_and_repeated_blocks_need_no_decoder(podres):
    block = 256 * 1024
    plain = NUMBERS[:block] + b"z" * block + TEXT
    frame = PLAIN_BLOCK + NUMBERS[:block] + b"\x8C\x06\x07\xFF\xFFz" + PLAIN_BLOCK + TEXT
    padded = frame + bytes(9)
    prefixed = b"twelve bytes" + padded
    for mode, stored in (2, frame), (2, padded), (5, frame), (4, prefixed), (6, prefixed):
        packed(podres, mode, stored, plain)
        assert podres("cat", "c", "a.txt").data == plain
        assert "unchecked=0" in podres("verify", "c").lines
    packed(podres, 2, frame[:-3], plain)
    podres.fails(1, "t 'a.txt': its [0-9]+ packed bytes end inside a block", "verify", "c")
    packed(podres, 3, frame, plain)
    podres.fails(1, "compression mode 3 is unknown", "cat", "c", "a.txt")


def test_a_decoder_never_sees_padding(podres):
    cat = ("cat", "c", "a.txt")
    checksummed = b"\x8C\x86\0\0\3sum\3a\2b"
    for stored in KRAKEN_AAABB + bytes(4), checksummed + b"padding":
        packed(podres, 2, stored, b"aaabb")
        assert podres(*cat, "--oodle", stand_in_decoder("kraken")).out == "aaabb"
    podres.fails(1, "does not load on Linux: build the free ooz decoder", *cat)
    dll = write("oo2core_5_win64.dll", "MZ\n")
    podres.fails(1, "cannot load.*build the free ooz decoder", *cat, "--oodle", dll)


def test_youngblood_is_read_and_not_written(podres):
    os.mkdir("base")
    container(podres, GAME, {"t/a.txt": TEXT})
    forge(GAME, (4, 4, 13))
    os.symlink(GAME, "c")
    assert podres("cat", "c", "a.txt").data == TEXT
    assert podres("info", "c").lines[0] == "layout=Wolfenstein: Youngblood"
    assert "header_hashes=ok" in podres("verify", "c").lines
    podres("extract", "c", "x")
    refusal = "Youngblood; only Wolfenstein II's"
    podres.fails(1, refusal, "remove", "c", "--name", "a.txt", "--out", "y")
    podres.fails(1, refusal, "patch", "base", "x")


def test_entities_are_extracted_edited_and_patched(podres):
    os.mkdir("base")
    as_compfile(podres, GAME, COMPFILE)
    assert podres("cat", GAME, ENTITIES).data == TEXT
    assert podres("cat", GAME, ENTITIES, "--raw").data == COMPFILE
    podres("extract", GAME, "changes")
    podres("pack", "changes", "again")
    assert same_bytes("again", GAME)

    append(f"changes/compfile/{ENTITIES}", NUMBERS)
    edited = TEXT + NUMBERS
    podres("patch", "base", "changes")
    patch = "base/patch_1.resources"
    podres("verify", patch)
    assert podres("cat", patch, ENTITIES).data == edited
    raw = podres("cat", patch, ENTITIES, "--raw").data
    stream_size = len(edited) + 3 * len(PLAIN_BLOCK)
    assert raw[:18] == wrapper(len(edited), stream_size, PLAIN_BLOCK)
    assert len(raw) == 16 + stream_size
    assert field(podres, patch, ENTITIES, "mode") == "0"


def test_every_way_of_writing_wraps_once(podres):
    for kind, wrapped in ("compfile", COMPFILE), ("extkisclule", wrapper(-15, 15, TEXT)):
        for given in TEXT, wrapped:
            write("given", given)
            container(podres, "c", {f"{kind}/packed": "", "t/x": "1"})
            podres("add", "c", "--type", kind, "--name", "added", "--file", "given", "--in-place")
            podres("replace", "c", "--name", "packed", "--file", "given", "--in-place")
            container(podres, "d", {f"{kind}/loose": given})
            for entry in ("c", "added"), ("c", "packed"), ("d", "loose"):
                assert podres("cat", *entry, "--raw").data == wrapped
                assert podres("cat", *entry).data == TEXT
            podres("extract", "c", "raw", "--raw")
            podres("pack", "raw", "again")
            shutil.rmtree("raw")
            assert podres("diff", "c", "again").out == ""
    container(podres, "c", {"compfile/empty": ""})
    assert podres("cat", "c", "empty").data == b""
    assert field(podres, "c", "empty", "size") == "16"


def test_verify_looks_inside_a_wrapper(podres):
    cat = ("cat", "c", ENTITIES)
    plain = b"entity box { }, and no wrapper\n"
    as_compfile(podres, "c", plain)
    podres.fails(1, "x.entities': it has no wrapper", "verify", "c")
    result = podres(*cat)
    assert result.data == plain
    has("warning: .*no wrapper", result.err)
    podres("extract", "c", "x")
    podres("pack", "x", "mended")
    podres("verify", "mended")
    assert podres("cat", "mended", ENTITIES).data == plain

    for damaged in (wrapper(15, 99, PLAIN_BLOCK + TEXT), wrapper(1 << 40, 17, PLAIN_BLOCK + TEXT),
                    wrapper(-99, 15, TEXT)):
        as_compfile(podres, "c", damaged)
        podres.fails(1, "its wrapper is damaged", "verify", "c")
        podres.fails(1, "--raw gives it", *cat)
        assert podres(*cat, "--raw").data == damaged

    as_compfile(podres, "c", wrapper(5, 9, KRAKEN_AAABB))
    assert "unchecked=1" in podres("verify", "c").lines
    podres.fails(1, "--oodle LIBRARY", *cat)
    assert podres(*cat, "--oodle", stand_in_decoder("oodle")).out == "aaabb"


def test_a_folder_of_the_first_version_packs_to_the_same_payloads(podres):
    folder = DATA / "stored/extracted-1"
    podres("pack", folder, "c")
    for path in f"compfile/{ENTITIES}", "compfile/bare.entities", "extkisclule/a", "file/a.txt":
        kind, name = path.split("/", 1)
        assert podres("cat", "c", name, "--type", kind, "--raw").out == read(folder / path)
    shutil.copytree(folder, "edited")
    write(f"edited/compfile/{ENTITIES}", "new\n")
    podres("pack", "edited", "d")
    assert podres("cat", "d", ENTITIES).out == "new\n"
    assert field(podres, "d", ENTITIES, "size") == "22"
    podres("pack", DATA / "stored/extracted-2", "e")
    assert column(podres("diff", "c", "e"), 2) == ["bare.entities"]


def test_remove_mends_loose_pools(podres):
    container(podres, "c", {"t/a": "1", "t/b": "2", "t/c": "3"})
    forge("c", (0x78 + 0x80, 2, 3))
    has("unused or shared", podres("verify", "c").err)
    podres("remove", "c", "--name", "b", "--out", "d")
    assert podres("verify", "d").err == ""
    assert [podres("cat", "d", name).out for name in "ac"] == ["1", "3"]


@pytest.fixture
def dlc(podres):
    """The folder of a DLC in `game`. Every container has t/x, so that resolve shows the order."""
    dlc = "game/dlc/dlc_2/base"
    write("game/base/packagemapspec.json", '{"patchinfo":{"patchlevel":1},"maps":[]}\n')
    write(f"{dlc}/packagemapspec.json", json.dumps({
        "patchinfo": {"patchlevel": 2},
        "maps": [{"name": "m", "chunkid": 22, "basechunkid": 6, "refchunks": [9, 8]}]}))
    for folder, names in [
        ("game/base", "gameresources chunkbase_6 chunk_7 chunk_8 chunk_9 patch_1 "
                      "patch_1_chunkbase_6"),
        (dlc, "chunk_22 chunk_8 chunkbase_6 gameresources"),
    ]:
        for name in names.split():
            container(podres, f"{folder}/{name}.resources", {"t/x": f"{folder}/{name}"})
    return dlc


def test_a_dlc_map_sees_the_game_s_base(podres, dlc):
    for name in "patch_2", "patch_2_chunkbase_6", "patch_3_chunkbase_6":
        container(podres, f"game/base/{name}.resources", {"t/x": "1"})
    assert mount_order(podres, dlc, "x", "--map", "m") == [
        "patch_2_chunkbase_6", "patch_1_chunkbase_6", "patch_1", "chunk_22", "base/chunkbase_6",
        "chunk_9", "chunk_8", "base/gameresources"]
    assert len(podres("resolve", ".", "x", "--map", "m", cwd=dlc).lines) == 8
    assert len(podres("resolve", dlc, "x").lines) == 4

    write("empty", EMPTY_MANIFEST)
    crate = ("--type", "model", "--name", "crate.lwo")
    podres("manifest", "author", "--source", "empty", *crate, "--out", "manifest")
    podres("add", f"{dlc}/chunk_22.resources", "--type", "file", "--file", "manifest",
           "--name", "generated/buildgame/m.mapresources", "--in-place")
    podres("add", f"game/{GAME}", *crate, "--file", "empty", "--in-place")
    assert {"missing=0", "elsewhere=0"} <= set(podres("manifest", "audit", dlc, "--map", "m").lines)


def patch_level(folder):
    return json.loads(read(f"{folder}/packagemapspec.json"))["patchinfo"]["patchlevel"]


def test_a_patch_for_a_dlc_goes_where_the_game_looks(podres, dlc):
    write("changes/t/x", "new\n")
    podres("patch", dlc, "changes")
    assert column(podres("resolve", dlc, "x", "--map", "m"), 4)[0] == "patch_2.resources"
    assert (patch_level("game/base"), patch_level(dlc)) == (2, 2)
    podres("patch", dlc, "--undo")
    assert list(Path("game").rglob("patch_2*")) == []
    assert patch_level("game/base") == 1
