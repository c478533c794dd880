"""Write a batch's files: shards of arrays, or files for each maze."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from clew import files, formats, solvers
from clew.api.maze import Formatter, Maze, run_formatter
from clew.api.solving import solve
from clew.core.arrays import Array
from clew.core.layout import Layout
from clew.core.rng import derive_seed
from clew.datasets import checksums
from clew.datasets.batch import Series
from clew.datasets.deduplication import Draws, hash_maze
from clew.datasets.packing import compute_fingerprint
from clew.errors import OptionError

_ARRAYS = {"walls", "starts", "finishes", "seeds", "indices"}  # in every shard

Content = tuple[str, Path, Iterable[Any]]  # a file's split, its path, and its bytes in pieces


class Part(NamedTuple):
    """The files that one task wrote, or found intact."""

    mazes: int
    paths: list[Path]
    splits: set[str]  # those that got a maze
    checksum: bytes  # of all its files; empty if they hold their own
    replaced: list[Path]  # files that were there, with other bytes


@dataclass
class Writer:
    folder: Path
    series: Series
    digits: int

    def get_folders(self) -> dict[str, Path]:
        names = self.series.split.names if self.series.split else ("",)
        return {name: self.folder / name for name in names}

    def write(self, first: int, draws: Draws, checksum: bytes) -> Part:
        """Write these mazes' files, unless they are whole. `checksum` is an earlier run's."""
        with files.explain_errors("write in", self.folder):
            return self._find_intact(first, draws, checksum) or self._write(first, draws)

    def can_remake(self, path: Path, number: int, draws: Draws) -> bool:
        """Whether the file, whose first maze has that number, begins with these draws.

        One that is cut short passes if what is left of it agrees.
        """
        raise NotImplementedError

    def check_format(self) -> None:
        """Fail now, if its format cannot hold such mazes."""

    def finish(self) -> None:
        """Write the files that belong to no single maze."""

    def _list_names(self, first: int, count: int) -> list[str]:
        """List the names that these mazes' files may have, in any split."""
        raise NotImplementedError

    def _make_contents(self, first: int, draws: Draws) -> Iterator[Content]:
        raise NotImplementedError

    def _find_intact(self, first: int, draws: Draws, checksum: bytes) -> Part | None:
        if not checksum:
            return None
        sums, splits, names = {}, set(), self._list_names(first, len(draws))
        for split, folder in self.get_folders().items():
            for path in filter(Path.exists, map(folder.joinpath, names)):
                sums[path] = checksums.hash_file(path)
                splits.add(split)
        is_intact = checksums.combine(sums, self.folder) == checksum
        return Part(len(draws), [*sums], splits, checksum, []) if is_intact else None

    def _write(self, first: int, draws: Draws) -> Part:
        sums, splits, replaced = {}, set(), []
        for split, path, pieces in self._make_contents(first, draws):
            before = checksums.hash_file(path) if path.exists() else None
            sums[path] = checksums.write_and_hash(path, pieces)
            splits.add(split)
            replaced += [path] * (before not in (None, sums[path]))
        return Part(len(draws), [*sums], splits, checksums.combine(sums, self.folder), replaced)

    def _build_layout(self, draw: int) -> Layout:
        return self.series.builder.build(derive_seed(self.series.seed, draw))

    def _assign_splits(self, layouts: list[Layout]) -> list[str]:
        if self.series.split is None:
            return [""] * len(layouts)
        if self.series.builder.spec.is_logic:
            shares = [int.from_bytes(hash_maze(each, True)[:4]) / 2**32 for each in layouts]
        else:
            shares = [*map(compute_fingerprint, layouts)]
        names: list[str] = self.series.split.assign(np.array(shares)).tolist()
        return names


class Shards(Writer):
    extension = ""

    def _list_names(self, first: int, count: int) -> list[str]:
        return [f"mazes-{first:0{self.digits}}{self.extension}"]

    def _get_paths(self, first: int) -> dict[str, Path]:
        (name,) = self._list_names(first, 1)
        return {split: folder / name for split, folder in self.get_folders().items()}


class ArrayShards(Shards):
    """An .npz file is a ZIP archive, so it holds its own checksums."""

    extension = ".npz"

    def can_remake(self, path: Path, number: int, draws: Draws) -> bool:
        if (shard := _read_arrays(path)) is None:
            return True
        sample = zip(shard["seeds"][: len(draws)].tolist(), shard["walls"], strict=False)
        make = self.series.builder.build
        return all(np.array_equal(Maze(make(seed)).tiles(), walls) for seed, walls in sample)

    def _find_intact(self, first: int, draws: Draws, checksum: bytes) -> Part | None:
        paths, indices, splits = self._get_paths(first), [], set()
        for split, path in paths.items():
            if (shard := self._read_own(path, first, draws)) is None:
                return None
            indices.append(shard["indices"])
            splits |= {split} if len(shard["indices"]) else set()
        has_all = np.array_equal(np.sort(np.concatenate(indices)) - first, np.arange(len(draws)))
        return Part(len(draws), [*paths.values()], splits, b"", []) if has_all else None

    def _read_own(self, path: Path, first: int, draws: Draws) -> dict[str, Array] | None:
        """Return the shard's arrays, if it has them all and its first maze belongs here."""
        shard = _read_arrays(path)
        if shard is None or (self.series.solutions and not {"solutions", "steps"} <= shard.keys()):
            return None
        for index, seed in zip(shard["indices"][:1] - first, shard["seeds"], strict=False):
            if not 0 <= index < len(draws) or int(seed) != derive_seed(
                self.series.seed, draws[index]
            ):
                return None
        return shard

    def _write(self, first: int, draws: Draws) -> Part:
        arrays, paths = self.series.make_batch(first, draws).arrays(), self._get_paths(first)
        splits, part = arrays.pop("splits", None), Part(len(draws), [], set(), b"", [])
        for split, path in paths.items():
            chosen, content = slice(None) if splits is None else splits == split, BytesIO()
            np.savez(content, **{k: v[chosen] for k, v in arrays.items()})  # type: ignore[arg-type]
            if path.exists() and path.read_bytes() != content.getbuffer():
                part.replaced.append(path)
            with files.write_atomically(path) as file:
                file.write(content.getbuffer())
            part.paths.append(path)
            if len(arrays["seeds"][chosen]):
                part.splits.add(split)
        return part


def _read_arrays(path: Path) -> dict[str, Array] | None:
    """Return the shard's arrays, or None if it is missing or damaged."""
    try:
        with path.open("rb") as file, np.load(file) as shard:
            is_whole = shard.zip.testzip() is None and set(shard) >= _ARRAYS
            return dict(shard) if is_whole else None
    except Exception:  # damage raises many kinds, from zipfile, zlib and NumPy
        return None


@dataclass
class Files(Writer):
    """Writes a file for each maze; with `in_pairs`, one for the puzzle and one for its answer."""

    format: str | Formatter
    options: Mapping[str, Any]
    extension: str
    in_pairs: bool

    def can_remake(self, path: Path, number: int, draws: Draws) -> bool:
        layout = self._build_layout(draws[0])
        options = dict(self._list_drawings(layout))["-answer" * path.stem.endswith("-answer")]
        return b"".join(self._encode_file(layout, path, options)).startswith(path.read_bytes())

    def check_format(self) -> None:
        if not callable(self.format) and formats.load_writer(self.format).describe_file:
            raise OptionError(
                f"the format {self.format} writes two files for each maze, and a batch allows only "
                "one: save each maze with `clew generate`"
            )
        layout = self._build_layout(0)
        for _, options in self._list_drawings(layout):
            b"".join(self._encode_file(layout, self.folder / "maze", options))

    def finish(self) -> None:
        """Write the sidecars that the files share. One that is damaged is drawn again."""
        if callable(self.format) or not (lister := formats.load_writer(self.format).list_sidecars):
            return
        layout = self._build_layout(0)
        sidecars = lister(layout, formats.make_writer_settings(layout, self.format, self.options))
        for folder in self.get_folders().values():
            for path in map(folder.joinpath, sidecars):
                if path.exists() and not _is_whole_picture(path):
                    path.unlink()
            formats.save_sidecars(folder, sidecars)

    def _format_name(self, index: int, suffix: str) -> str:
        return f"maze-{index:0{self.digits}}{suffix}{self.extension}"

    def _list_names(self, first: int, count: int) -> list[str]:
        suffixes = ("", "-answer")[: 1 + self.in_pairs]
        return [
            self._format_name(index, end)
            for index in range(first, first + count)
            for end in suffixes
        ]

    def _make_contents(self, first: int, draws: Draws) -> Iterator[Content]:
        folders = self.get_folders()
        for index, draw in enumerate(draws, first):
            layout = self._build_layout(draw)
            (split,) = self._assign_splits([layout])
            for suffix, options in self._list_drawings(layout):
                path = folders[split] / self._format_name(index, suffix)
                yield split, path, self._encode_file(layout, path, options)

    def _list_drawings(self, layout: Layout) -> list[tuple[str, Mapping[str, Any]]]:
        """List each file's suffix and options. A maze with no route has none drawn."""
        options = self.options
        if not self.series.solutions:
            return [("", options)]
        if callable(self.format):
            return [("", {**options, "solution": solve(Maze(layout))})]
        route = solvers.search(layout)
        if not self.in_pairs:
            return [("", {**options, "solution": route})]
        # Blocks mark the usual ends only with a route, so the puzzle gets one of no steps.
        is_blocks = formats.make_writer_settings(layout, self.format, options).style == "blocks"
        bare = vec[i32]([int(layout.start)] * is_blocks)
        return [
            ("", {**options, "solution": bare}),
            ("-answer", {**options, "solution": route or bare}),
        ]

    def _encode_file(
        self, layout: Layout, path: Path, options: Mapping[str, Any]
    ) -> Iterable[bytes]:
        if callable(self.format):
            return [run_formatter(Maze(layout), self.format, options)]
        settings = formats.make_writer_settings(layout, self.format, options)
        return formats.encode_file(layout, path, self.format, settings)


def _is_whole_picture(path: Path) -> bool:
    from PIL import Image

    try:
        with Image.open(path) as picture:
            picture.verify()
    except (OSError, SyntaxError, ValueError):
        return False
    return True
