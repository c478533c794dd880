"""A resumed run leaves every file whole, and makes no more than it must."""

import shutil
import warnings
from pathlib import Path

import pytest
from PIL import Image

import clew

pytestmark = pytest.mark.filterwarnings("error")

SPLIT = {"split": "a=0.8,b=0.2"}
KINDS = {
    "npz": {"shard_size": 3, "solutions": True},
    "split npz": {"shard_size": 3, **SPLIT},
    "jsonl": {"format": "jsonl", "shard_size": 3, **SPLIT},
    "text": {"format": "narrow", **SPLIT},
    "pairs": {"format": "png", "solutions": True},
    "tiled": {"format": "tmj"},
    "own": {"format": lambda maze: str(maze), "extension": ".maze"},
}
DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "cut at a line": lambda data: data[: data.find(b"\n", 0, -1) + 1],
    "zeroed": lambda data: bytes(len(data)),
    "one bit": lambda data: data[:200][:-1] + bytes([data[:200][-1] ^ 1]) + data[200:],
}


def save(folder="data", count=7, **options):
    clew.save_batch(folder, count, 4, 3, **{"seed": 1} | options)


def contents(folder="data"):
    return {path: path.read_bytes() for path in sorted(Path(folder).rglob("*")) if path.is_file()}


def maze_files():
    return sorted(Path("data").rglob("maze*-[0-9]*"))


@pytest.mark.parametrize("has_checksums", [True, False], ids=["new folder", "old folder"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_written_again(kind, has_checksums):
    save(**KINDS[kind])
    whole, path = contents(), maze_files()[0]
    for damage in DAMAGE.values():
        path.write_bytes(damage(whole[path]))
        if not has_checksums:
            Path("data/.clew-checksums").unlink(missing_ok=True)
        with pytest.warns(UserWarning, match=f"{path.name} again, because the old copy was"):
            save(**KINDS[kind])
        assert contents() == whole


@pytest.mark.parametrize("kind", ["npz", "jsonl", "text"])
def test_a_whole_file_in_the_place_of_another_is_found(kind):
    save(**KINDS[kind])
    save("other", **KINDS[kind] | {"seed": 2})
    whole, (first, second, *_) = contents(), maze_files()
    for wrong in (second, min(Path("other").rglob("maze*"))):
        shutil.copy(wrong, first)
        with pytest.warns(UserWarning, match="again"):
            save(**KINDS[kind])
        assert contents() == whole


@pytest.mark.parametrize("kind", KINDS)
def test_whole_files_are_not_written_again_even_if_the_folder_is_moved(kind):
    save("elsewhere", 40, **KINDS[kind])
    Path("elsewhere").rename("data")
    before = [(path.stat().st_ino, path.stat().st_mtime_ns) for path in maze_files()]
    save(count=40, **KINDS[kind])
    assert [(path.stat().st_ino, path.stat().st_mtime_ns) for path in maze_files()] == before


@pytest.mark.parametrize(
    ("kind", "name"),
    [("jsonl", "README.md"), ("jsonl", ".clew-checksums"), ("tiled", "clew-tiles-*.png")],
)
@pytest.mark.parametrize("damage", ["empty", "cut", "zeroed"])
def test_the_folders_other_files_are_mended_too(kind, name, damage):
    save(**KINDS[kind])
    whole, (path,) = contents(), Path("data").glob(name)
    path.write_bytes(DAMAGE[damage](whole[path]))
    save(**KINDS[kind])
    assert contents() == whole


def test_an_edited_card_and_a_painted_tileset_stay():
    save("data", **KINDS["jsonl"]), save("maps", **KINDS["tiled"])
    Path("data/README.md").write_text("Our own words.")
    Image.new("RGB", (8, 8), "pink").save(*Path("maps").glob("*.png"))
    edited = contents("data") | contents("maps")
    save("data", **KINDS["jsonl"]), save("maps", **KINDS["tiled"])
    assert contents("data") | contents("maps") == edited


@pytest.mark.parametrize("kind", ["npz", "jsonl", "text"])
def test_an_empty_file_is_not_blamed_on_a_generator_of_ones_own(kind):
    def carve(carver, rng):
        for cell in carver.cells():
            if ways := carver.neighbours(cell) & 3:
                carver.carve(cell, rng.pick(ways))

    with warnings.catch_warnings(action="ignore"):
        save(algorithm=carve, **KINDS[kind])
        whole = contents()
        maze_files()[0].write_bytes(b"")
        save(algorithm=carve, **KINDS[kind])
    assert contents() == whole
