"""What the tests of containers share. `podres` is any Program, so that Wine can run them too."""

import tempfile
from pathlib import Path

from support.builds import build
from support.files import DATA, write

SAMPLE = DATA / "wolfenstein2.resources"
BOX = "models/demo/box.lwo$static_instance=1$lodgroup=default"  # The sample's model.

# The layers day and night, of which day is the default, and no lines.
EMPTY_MANIFEST = b"MRL\1\0\0\0\2\3\0\0\0day\5\0\0\0night\0\0\0\1\0\0\0\0" + bytes(16)


def sample(path):
    write(path, SAMPLE.read_bytes())


def container(podres, path, entries):
    """Packs {"TYPE/NAME": contents}."""
    with tempfile.TemporaryDirectory(dir=".") as folder:
        for name, contents in entries.items():
            write(Path(folder, name), contents)
        podres("pack", Path(folder).name, path)


def field(podres, path, entry, name):
    """What `podres info` gives for an entry under that name."""
    [value] = [line.removeprefix(f"{name}=") for line in podres("info", path, entry).lines
               if line.startswith(f"{name}=")]
    return value


def rows(result):
    """Its lines, with | for each tab."""
    assert "|" not in result.out
    return [line.replace("\t", "|") for line in result.lines]


def column(result, index):
    return [line.split("\t")[index] for line in result.lines]


def forge(path, *changes):
    """Sets each (offset, size, value) in a container, and mends its hashes."""
    build("sanitize").helper("forge")(path, *(word for change in changes for word in change))


def stand_in_decoder(export):
    return build("sanitize").folder / f"tests/libstand_in_{export}.so"


def mount_order(podres, *arguments):
    """The containers in which `podres resolve` finds an entry, the winner first."""
    return [name.removesuffix(".resources") for name in column(podres("resolve", *arguments), 4)]
