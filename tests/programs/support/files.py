"""The checkout's folders, and files in the test's own folder."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CONTENT = ROOT / "content"
DATA = ROOT / "tests/data"
DOCS = ROOT / "docs"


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
