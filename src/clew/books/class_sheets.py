"""What a list of `names` supplies wherever the author gives no key: one loose sheet for a pupil."""

from collections.abc import Mapping
from typing import Any

from clew.books.ages import parse_ages
from clew.books.class_lists import Pupil, load_pupils
from clew.books.class_lists.pupils import BLANK
from clew.books.settings import BookSettings
from clew.books.wording import Wording
from clew.building.options import can_fit
from clew.errors import OptionError
from clew.render import fonts

_NO_PAGES = ("title_page", "copyright", "instructions", "contents", "bookplate", "certificate")
_LOOSE_SHEETS = {**dict.fromkeys((*_NO_PAGES, "openers"), False), "gutter": "0mm"}


def supply_book_keys(given: Mapping[str, Any]) -> dict[str, Any]:
    return {**given, **{key: own for key, own in _LOOSE_SHEETS.items() if given[key] is None}}


class Register:
    """It reads each list once, however many chapters share it."""

    def __init__(self, settings: BookSettings, wording: Wording) -> None:
        self._font, self._wording = settings.font, wording
        self._lists: dict[int, tuple[Pupil, ...]] = {}

    def supply_chapter_keys(self, keys: dict[str, Any]) -> dict[str, Any]:
        """Turn `names` into pupils, and words with a blank into one turn for each of them."""
        if (names := keys.get("names")) is None:
            for key in filter(lambda key: _has_blank(keys.get(key)), ("text", "caption")):
                raise OptionError(
                    f"`{key}` has a placeholder for a pupil's name, so it needs `names`"
                )
            return keys
        for key in filter(lambda key: keys.get(key) is not None, ("count", "files")):
            raise OptionError(f"`names` makes one new maze for each pupil, so leave out `{key}`")
        ages = None if keys.get("age") is None else parse_ages(keys["age"])
        if ages and ages.youngest < ages.oldest and "same_difficulty" not in keys:
            raise OptionError(
                "`names` makes every sheet equally hard, so give a single `age`, not a range"
            )
        if id(names) not in self._lists:
            self._lists[id(names)] = tuple(load_pupils(names))
        pupils = self._lists[id(names)]
        for pupil in pupils:
            self._wording.validate_text(f"name {pupil.name}", pupil.label)
        keys = {"same_difficulty": True, **keys, "names": pupils, "count": len(pupils)}
        return self._spell_names(keys, pupils) if _has_blank(keys.get("text")) else keys

    def _spell_names(self, keys: dict[str, Any], pupils: tuple[Pupil, ...]) -> dict[str, Any]:
        """A name that the display font lacks is set in the book's own."""
        turns, display = _list_texts(keys["text"]), fonts.load(fonts.DISPLAY)
        texts = [pupil.fill_blanks(turns[n % len(turns)]) for n, pupil in enumerate(pupils)]
        own = [None if display.can_print(str(text)) else self._font for text in texts]
        is_cut = can_fit(keys) and keys.get("rule") is None and keys.get("follow") is None
        return {"fit": is_cut or None, "font": own, **keys, "text": texts}


def _list_texts(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _has_blank(value: Any) -> bool:
    return any(isinstance(text, str) and BLANK.search(text) for text in _list_texts(value))
