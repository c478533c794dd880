"""Read TOML files that people write by hand. They are data: nothing in one is run or fetched."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from clew import checks, files
from clew.errors import FileError, OptionError, ReadError

_LARGEST = 1 << 20


def read(path: files.PathLike) -> dict[str, Any]:
    import tomllib

    data = files.read(path)
    if len(data) > _LARGEST:
        raise ReadError(f"{path} is larger than the limit of 1 MiB")
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ReadError(f"{path} is not TOML: save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        is_bare = str(error).startswith(("Invalid value", "Expected newline"))
        hint = "; put text in quotes, and write yes and no as true and false" * is_bare
        raise ReadError(f"{path} is not TOML: {error}{hint}") from None


def normalize_key(typed: object) -> str:
    """A key may have capitals, hyphens for underscores, and either spelling of colour."""
    return str(typed).lower().replace("-", "_").replace("colour", "color")


def check_keys(table: object, known: Collection[str], place: str) -> dict[str, Any]:
    """Return the table with its keys normalized. Refuse a key that is unknown or repeated."""
    if not isinstance(table, Mapping):
        raise OptionError(f"{place} must be a table of keys, not {checks.format_value(table)}")
    found: dict[str, Any] = {}
    for typed, value in table.items():
        key = normalize_key(typed)
        if key not in known:
            from difflib import get_close_matches

            near = get_close_matches(key, known, 1, 0.55)
            hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(known)}"
            raise OptionError(f"{place}: unknown key {checks.format_value(typed)}; {hint}")
        if key in found:
            raise OptionError(f"{place}: {key} is given twice")
        found[key] = value
    return found


@contextmanager
def prefix_errors(place: str) -> Iterator[None]:
    """Put `place` before an error's message, and name options as the file does, not as flags."""
    try:
        yield
    except (OptionError, ReadError, FileError) as error:
        raise type(error)(f"{place}: {error}") from None
