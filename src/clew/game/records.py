"""A player's stars and best times, kept between games. docs/playing.md describes the file."""

import json
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from clew import files
from clew.errors import ClewError

FORMAT, _VERSION = "clew-progress", 1
_PATIENCE = 10  # seconds to wait for another game


class Record(NamedTuple):
    """One win."""

    stars: int
    moves: int
    seconds: float

    def beats(self, other: "Record") -> bool:
        """More stars are better; among equals, less time, and then fewer moves."""
        return (-self.stars, self.seconds, self.moves) < (-other.stars, other.seconds, other.moves)


class DamagedRecords(ClewError):
    """The saved progress cannot be read."""


class Tally:
    """The best win of each level or daily game, by name. It is kept in memory only."""

    def __init__(self) -> None:
        self.best: dict[str, Record] = {}

    def add(self, name: str, record: Record) -> None:
        if name not in self.best or record.beats(self.best[name]):
            self.best[name] = record

    def get_stars(self, name: str) -> int:
        return self.best[name].stars if name in self.best else 0

    def to_json(self) -> str:
        best = {name: record._asdict() for name, record in self.best.items()}
        return json.dumps({"format": FORMAT, "version": _VERSION, "best": best}, indent=1)

    def merge_json(self, content: str | bytes, source: object) -> None:
        """Add all the records of a JSON document, or none if it is damaged."""
        try:
            document = json.loads(content)
            is_newer = document["format"] == FORMAT and document["version"] > _VERSION
            best = (
                {} if is_newer else {name: _parse_record(r) for name, r in document["best"].items()}
            )
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise DamagedRecords("the saved progress was damaged") from None
        if is_newer:
            raise ClewError(f"{source} is from a newer version of clew")
        for name, record in best.items():
            Tally.add(self, name, record)


class Records(Tally):
    """A tally that is saved in a file. If the file fails, play goes on and `notices` say why."""

    def __init__(self) -> None:
        from platformdirs import user_data_path

        super().__init__()
        self.path = user_data_path("clew", appauthor=False) / "progress.json"
        self.notices: list[str] = []
        self._sync_file(is_saved=False)

    def add(self, name: str, record: Record) -> None:
        super().add(name, record)
        self._sync_file(is_saved=True)

    def _sync_file(self, is_saved: bool) -> None:
        """The file is read again under a lock, so that two games at once lose nothing."""
        from filelock import FileLock

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_PATIENCE):
                self._read_file()
                if is_saved:
                    with files.write_atomically(self.path) as file:
                        file.write(self.to_json().encode())
        except (OSError, ClewError) as error:
            if (notice := f"progress is not saved: {error}") not in self.notices:
                self.notices.append(notice)

    def _read_file(self) -> None:
        try:
            if self.path.exists():
                self.merge_json(self.path.read_bytes(), self.path)
        except DamagedRecords as damage:
            aside = self.path.rename(_find_unused_path(self.path))
            self.notices.append(f"{damage}, so its file was renamed to {aside}")


def _parse_record(fields: Any) -> Record:
    record = Record(**fields)
    are_whole = type(record.stars) is type(record.moves) is int
    if not (
        are_whole and 1 <= record.stars <= 3 and record.moves >= 0 and 0 <= record.seconds < 1e12
    ):
        raise ValueError(record)
    return record


def _find_unused_path(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{number}.json") for number in count(1))
    return next(name for name in names if not name.exists())
