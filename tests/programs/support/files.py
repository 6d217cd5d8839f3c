"""The checkout's folders, and files in the test's own folder."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CONTENT = ROOT / "content"
DATA = ROOT / "tests/data"
DOCS = ROOT / "docs"
MIB = 1 << 20


def as_bytes(data):
    return data.encode(errors="surrogateescape") if isinstance(data, str) else data


def as_text(data):
    """Keeps line ends, and bytes that are not UTF-8."""
    return data.decode(errors="surrogateescape")


def read(path):
    return as_text(Path(path).read_bytes())


def write(path, data):
    """Writes text or bytes, and makes the folders on the way."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(data))
    return path


def append(path, data):
    with open(path, "ab") as file:
        file.write(as_bytes(data))


def lines(*items):
    """The items as text, one on each line."""
    return "".join(f"{item}\n" for item in items)


def only(pattern):
    """The one file that matches a glob."""
    found = list(Path().glob(pattern))
    assert len(found) == 1, f"expected one {pattern}, found {found}"
    return found[0]


def tree(folder):
    """Every file below a folder, as {relative path: bytes}."""
    folder = Path(folder)
    assert folder.is_dir(), f"there is no folder {folder}"
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in sorted(folder.rglob("*")) if path.is_file()}


def overwrite(path, offset, data):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def resize(path, size):
    """Cuts a file short, or makes it longer with a hole. It is made if it is missing."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with open(path, "ab") as file:
        file.truncate(size)


def same_bytes(one, other):
    return Path(one).read_bytes() == Path(other).read_bytes()


def same_folders(one, other, ignoring=None):
    """Empty folders count too. `ignoring` is a glob of names."""
    def contents(folder):
        assert Path(folder).is_dir(), f"there is no folder {folder}"
        return {path.relative_to(folder): path.is_file() and path.read_bytes()
                for path in Path(folder).rglob("*") if not (ignoring and path.match(ignoring))}
    return contents(one) == contents(other)


def fresh_mod(name, contents):
    """Starts the folder `mod` afresh, with one file."""
    shutil.rmtree("mod", ignore_errors=True)
    write(f"mod/{name}", contents)
