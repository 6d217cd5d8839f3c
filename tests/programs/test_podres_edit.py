"""Writing containers with podres."""

import os
import random
import shlex
import shutil
import signal
from pathlib import Path

import pytest

from support.builds import build
from support.checks import has, lacks
from support.containers import EMPTY_MANIFEST, SAMPLE, column, container, field, forge, rows, sample
from support.files import MIB, overwrite, read, resize, same_bytes, same_folders, write
from support.processes import PIPE, run


def test_add_replace_remove_and_diff(podres):
    sample("c")
    write("one", "one\n")
    model = ("--type", "model", "--file", "one")
    added = podres("add", "c", *model, "--name", "Models/New", "--revision", 7, "--out", "d")
    has("warning: this model has no dependency records", added.err)
    podres("add", "d", *model, "--name", "seven", "--revision", 7, "--in-place")

    from_a_pipe = podres.start("add", "d", "--type", "model", "--name", "b#1", "--out", "e",
                               "--file", "/dev/stdin", "--dep", "model:models/new", input=PIPE)
    from_a_pipe.tell("two")
    from_a_pipe.popen.stdin.close()
    lacks("warning", from_a_pipe.finish().err)
    assert field(podres, "e", "b#1", "revision") == "7"
    assert podres("cat", "e", "b#1").out == "two\n"
    stamp = field(podres, "e", "b#1", "dependency").split("\t")[3]
    assert stamp == "stamp=" + field(podres, "e", "models/new", "second_hash")
    podres.fails(1, "already has model 'models/new'",
                 "add", "e", *model, "--name", "models/new", "--out", "f")

    podres("replace", "e", "--name", "demo/hello.txt", "--file", "one", "--out", "f")
    podres("remove", "f", "--name", "demo/empty.bcm", "--out", "g")
    podres("verify", "g")
    assert rows(podres("diff", "d", "g")) == [
        "changed|file|demo/hello.txt|0|payload", "removed|cm|demo/empty.bcm|0", "added|model|b#1|0"]
    podres("cat", "c", "demo/hello.txt", stdout="hello")
    podres("replace", "c", "--type", "file", "--name", "demo/hello.txt", "--file", "hello",
           "--out", "unchanged")
    assert same_bytes("c", "unchanged")


def test_payloads_out_of_table_order(podres):
    container(podres, "c", {"t/a": "aaa", "t/b": "bbb", "t/c": "ccc"})
    forge("c", (0xB0, 8, 0x10040), (0xC8, 8, field(podres, "c", "b", "hash")),
          (0x140, 8, 0x10000), (0x158, 8, field(podres, "c", "a", "hash")))
    write("new", "new")
    podres("replace", "c", "--name", "a", "--file", "new", "--out", "d")
    assert [podres("cat", "d", name).out for name in "abc"] == ["new", "aaa", "ccc"]


def test_editing_in_place_keeps_every_backup(podres):
    sample("c")
    os.chmod("c", 0o600)
    podres("remove", "c", "--name", "demo/hello.txt", "--in-place")
    podres("remove", "c", "--name", "demo/empty.bcm", "--out", "./c")
    assert same_bytes("c.bak", SAMPLE)
    assert len(podres("list", "c.bak2").lines) == 2
    assert len(podres("list", "c").lines) == 1
    assert os.stat("c").st_mode & 0o7777 == 0o600


def test_pack_gives_the_same_bytes_for_the_same_files(podres):
    for folder, names in ("a", ["x", "sub/y", "z"]), ("b", ["z", "sub/y", "x"]):
        for name in names:
            write(f"{folder}/t/{name}", f"{name}\n")
    for path in "b/t/x", "b/t/.hidden", "b/README":
        Path(path).touch()
        os.utime(path, (1e9, 1e9))
    podres("pack", "a", "one")
    has("b/README: left out", podres("pack", "b", "two").err)
    assert same_bytes("one", "two")
    write("a/t/X", "\n")
    podres.fails(1, "a/t/X and a/t/x are both t 'x'", "pack", "a", "one")
    index = 'entry "t/x" revision 3\r\n  NEEDS "m:a"\n'
    write("b/podres.index", index + 'entry "t/z" revison 3\n')
    podres.fails(1, "b/podres.index:3: unknown field 'revison'; did you mean 'revision'",
                 "pack", "b", "two")
    write("b/podres.index", index)
    podres("pack", "b", "two")
    assert field(podres, "two", "x", "dependencies") == "1"
    assert field(podres, "two", "z", "revision") == "3"


EDITED = "base/gameresources.resources"
EDITS = {
    "add": f"add {EDITED} --type t --name new --file changes/t/big --in-place",
    "replace": f"replace {EDITED} --name big --file manifest --out {EDITED}",
    "remove": f"remove {EDITED} --name big --in-place",
    "pack": f"pack changes {EDITED}",
    "patch": "patch base changes",
    "manifest": "manifest author --source base --map m --type t --name big --in-place",
}


@pytest.fixture(params=EDITS)
def edit(request, podres):
    """The arguments for each way to edit `base`, of which `before` is a copy.

    Each would write more than 64 KiB.
    """
    write("changes/t/big", random.Random(1).randbytes(3_000_000))
    write("manifest", EMPTY_MANIFEST)
    write("base/packagemapspec.json", '{"patchinfo": {"patchlevel": 0}}\n')
    podres("pack", "changes", EDITED)
    podres("add", EDITED, "--type", "file", "--file", "manifest", "--in-place",
           "--name", "generated/buildgame/m.mapresources")
    os.remove(f"{EDITED}.bak")
    shutil.copytree("base", "before")
    return EDITS[request.param].split()


def test_a_full_disk_leaves_everything_as_it_was(podres, edit):
    podres.under("prlimit", "--fsize=32768").fails(1, "cannot write: File too large", *edit)
    assert same_folders("base", "before")


def test_a_kill_at_any_moment_leaves_the_old_file_or_the_new(podres, edit):
    """strace kills it at each call that changes a file, in turn."""
    podres(*edit)
    os.rename("base", "after")
    no_leak_check = {"ASAN_OPTIONS": os.environ["ASAN_OPTIONS"] + ":detect_leaks=0"}  # It traces.
    kills = 0
    for call in "pwrite64", "fsync", "link", "linkat", "rename":
        for turn in 1, 2, 3:
            shutil.copytree("before", "base")
            traced = podres.under("strace", "-o", os.devnull,
                                  "-e", f"inject={call}:signal=KILL:when={turn}")
            kills += traced(*edit, status=(0, -signal.SIGKILL), env=no_leak_check).status != 0
            assert any(same_bytes(EDITED, f"{state}/gameresources.resources")
                       for state in ("before", "after")), (call, turn)
            if not same_bytes("base/packagemapspec.json", "before/packagemapspec.json"):
                assert same_folders("base", "after"), (call, turn)
            elif edit[0] == "patch":
                podres(*edit)
                assert same_folders("base", "after", ignoring=".*.tmp"), (call, turn)
            shutil.rmtree("base")
    assert kills >= 4


def kib_on_disk(path):
    return os.stat(path).st_blocks // 2


@pytest.mark.long
def test_a_sparse_container_over_4_gib():
    podres = build("gcc-O2").podres  # The sanitizers take minutes over so many bytes.
    resize("in/t/huge", 4200 * MIB)
    write("in/t/small", "last\n")
    podres("pack", "in", "c")
    write("new", "new\n")
    podres("add", "c", "--type", "t", "--name", "new", "--file", "new", "--out", "d")
    podres("replace", "d", "--name", "small", "--file", os.devnull, "--out", "e")
    assert column(podres("list", "e"), 3) == ["4404019200", "0", "4"]
    assert field(podres, "e", "new", "offset") == "0x106810000"
    assert podres("cat", "d", "small").out == "last\n"
    assert podres("cat", "e", "new").out == "new\n"
    assert kib_on_disk("e") < 20000, "the holes were filled"
    measured = podres.under("/usr/bin/time", "-o", "peak_kib", "-f", "%M")
    assert "failed=0" in measured("verify", "e").lines
    assert int(read("peak_kib")) < 50000


def test_small_holes_stay_holes(podres):
    write("in/t/sparse", "")
    for megabytes in range(0, 29, 4):
        overwrite("in/t/sparse", megabytes * MIB, b"x")
    podres("pack", "in", "c")
    podres("add", "c", "--type", "t", "--name", "new", "--file", os.devnull, "--out", "d")
    assert kib_on_disk("d") < 3000, "the holes were filled"
    podres("cat", "d", "sparse", stdout="back")
    assert same_bytes("back", "in/t/sparse")


@pytest.mark.full
def test_progress_shows_only_on_a_terminal(podres):
    resize("in/t/huge", 1500 * MIB)
    run("script", "-qec", shlex.join([str(podres.path), "pack", "in", "c"]), "terminal")
    has("% of 1500 MiB", read("terminal"))
    assert podres("verify", "c").err == ""
