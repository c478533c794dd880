"""The words that a book prints, such as its title, headings and labels, and their fonts."""

import re
from typing import Any, NamedTuple

from clew import toml_files
from clew.books.settings import BookSettings
from clew.building.grades import GRADES
from clew.checks import format_count
from clew.core.layout import Layout
from clew.core.rule import Rule
from clew.errors import OptionError
from clew.render import fonts
from clew.render.typography.directions import is_right_to_left
from clew.rules import LOGIC_RULES

ENGLISH = {
    "maze": "Maze {number}",
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "expert": "Expert",
    "age": "Age {number}",
    "cover_ages": "Ages",
    "cover_count": "mazes",
    "chapter": "Chapter {number}",
    "contents": "Contents",
    "instructions": "How to play",
    "answers": "Answers",
    "name": "Name",
    "belongs_to": "This book belongs to",
    "well_done": "Well done!",
    "finished": "has finished every maze in this book",
    "date": "Date",
    "one_way": "One way",
    "no_left_turn": "No left turn",
    "colors": "Colours",
    "jumps": "Jumps",
    "ice": "Ice",
    "portals": "Portals",
    "minotaur": "The Minotaur",
    "follow": "Stepping stones",
}
# With none of these, a rule's own sentence is printed.
_SENTENCE_KEYS = {name: f"{name.replace('-', '_')}_rule" for name in LOGIC_RULES}
# Under a title in another script, English would be out of place.
_SIGNS = dict.fromkeys(ENGLISH, "") | {"maze": "{number}", "chapter": "{number}", "answers": "✓"}
_SIGNS |= {"name": "✎"}
_SIGNS |= {"easy": "★", "medium": "★★", "hard": "★★★", "expert": "★★★★", "age": "{number}+"}
_INSTRUCTIONS = (
    "Go in where the arrow points into the maze, and find your way to the finish. "
    "You may not cross a wall.\n\n"
    "If you come to a dead end, go back to the last fork and try another way. "
    "A pencil makes that easier."
)
_CHILDREN_INSTRUCTIONS = (
    "Put your pencil on the arrow that points into the maze.\n\n"
    "Draw along the path. If you get stuck, go back and try another way.\n\n"
    "Come out at the other arrow. You did it!"
)
_LOGIC_INSTRUCTIONS = (
    "Start at the dot, the ring or the arrow, and reach the star. Obey the rule that stands above "
    "the puzzle, and never cross a wall. The way may cross itself, so use a pencil.\n\n"
    "The answers show the shortest way. Where one lists its moves, an arrow with a 3 means three "
    "moves in that direction."
)

_LONGEST_PAGE, _LONGEST_SENTENCE = 4000, 300

Level = str | int  # a grade, or an age


class RuleWords(NamedTuple):
    """What a book prints about a logic rule."""

    sample: Layout  # any puzzle of this kind
    name: str
    sentence: str

    @property
    def rule(self) -> Rule:
        assert self.sample.rule is not None
        return self.sample.rule


class Wording:
    """A book's texts. Each is checked against the fonts at once, so no page can fail to print."""

    def __init__(
        self, settings: BookSettings, is_described: bool, is_illustrated: bool = False
    ) -> None:
        self.regular = fonts.load(settings.font or fonts.REGULAR)
        self.bold = fonts.load_bold(settings.bold_font or settings.font)
        self.title = fonts.validate_text("title", settings.title, self.bold)
        self.first_side = int(is_right_to_left(self.title))  # where a row begins: 0 is the left
        self.subtitle = self.validate_text("subtitle", settings.subtitle)
        self.author = self.validate_text("author", settings.author)
        self.blurb = self.validate_text("blurb", settings.blurb, _LONGEST_PAGE)
        given = toml_files.check_keys(
            settings.words or {}, [*ENGLISH, *_SENTENCE_KEYS.values()], "words"
        )
        is_latin = fonts.is_latin(self.title)
        usual = ENGLISH if is_latin else _SIGNS
        self._words = {key: self._choose_word(key, given.get(key), usual[key]) for key in ENGLISH}
        self._sentences = {
            name: self._check_sentence(key, given[key])
            for name, key in _SENTENCE_KEYS.items()
            if key in given
        }
        self._is_latin = is_latin
        self._usual_instructions = _CHILDREN_INSTRUCTIONS if is_illustrated else _INSTRUCTIONS
        self.is_english = is_latin and not given  # so English sentences may be added
        self.has_bookplate = self._choose_page(
            settings.bookplate, is_illustrated, "belongs_to" in given
        )
        self.has_certificate = self._choose_page(
            settings.certificate, is_illustrated, "finished" in given
        )
        self.has_name_line = settings.name_line
        self._has_summary = is_latin and not given and settings.subtitle is None

        notice = f"© {self.author or self.title}"
        if is_latin and not given:
            notice = f"Copyright {notice}\nAll rights reserved."
        self.copyright = self._choose_page_text(
            "copyright", settings.copyright, notice, bool(self.author)
        )
        self._is_described, self._are_instructions_asked = (
            is_described or is_illustrated,
            settings.instructions is not None,
        )
        is_usual = is_latin and not given
        self._instructions = self._choose_page_text(
            "instructions", settings.instructions, self._usual_instructions, is_usual
        )

    def format_word(self, key: str, number: int = 0) -> str:
        return self._words[key].replace("{number}", str(number))

    def format_level(self, level: Level) -> str:
        return self.format_word("age", level) if isinstance(level, int) else self.format_word(level)

    def format_rule(self, sample: Layout) -> RuleWords:
        """Under a title in another script there is no English, but a pattern must be told."""
        rule = sample.rule
        assert rule is not None
        sentence = rule.explanation if self._is_latin else rule.setting
        if rule.name in self._sentences:
            number = "".join(re.findall(r" (\d+)$", rule.setting))
            sentence = self._sentences[rule.name].replace("{number}", number)
            sentence = sentence.replace("{pattern}", rule.setting.replace(",", ", "))
        sentence = self.validate_text(f"sentence of {rule.name}", sentence, _LONGEST_PAGE)
        return RuleWords(sample, self._words[rule.name.replace("-", "_")], sentence)

    def join_words(self, *words: str) -> str:
        return " · ".join(filter(None, words))

    def format_subtitle(self, levels: list[Level]) -> str:
        if not self._has_summary:
            return self.subtitle
        count = format_count(len(levels), "maze")
        ages = sorted({level for level in levels if isinstance(level, int)})
        grades = [grade for grade in GRADES if grade in levels]
        if not grades:
            return (
                f"{count} for ages {ages[0]} to {ages[-1]}"
                if ages[1:]
                else f"{count} for age {ages[0]}"
            )
        first, last = f"age {ages[0]}" if ages else grades[0], grades[-1]
        return f"{count}, from {first} to {last}" if first != last else f"{count}, {last}"

    def validate_text(self, role: str, text: Any, longest: int = 200) -> str:
        """Return the text if both fonts can print it, or "" if it is absent or blank."""
        if text is None or text is False or (isinstance(text, str) and not text.strip()):
            return ""
        text = text.replace("\t", " ") if isinstance(text, str) else text
        fonts.validate_text(role, text, self.bold, longest)
        return fonts.validate_text(role, text, self.regular, longest).strip("\n")

    def _choose_word(self, key: str, given: Any, usual: str) -> str:
        text = usual if given is None else given
        if isinstance(text, str) and (stray := re.search(r"\{(?!number\}).*?\}", text)):
            raise OptionError(
                f"words: {key} has the unknown placeholder {stray[0]!r}; "
                "only {number} is filled in"
            )
        return " ".join(self.validate_text(f"word {key}", text, 60).split())

    def _check_sentence(self, key: str, given: Any) -> str:
        text = " ".join(self.validate_text(f"word {key}", given, _LONGEST_SENTENCE).split())
        blanks = {"{number}", "{pattern}"} if key == "follow_rule" else set()
        for stray in sorted({*re.findall(r"\{.*?\}", text)} - blanks):
            raise OptionError(
                f"words: {key} has the unknown placeholder {stray!r}; "
                f"only follow_rule has placeholders, which are {{number}} and {{pattern}}"
            )
        return text

    def get_instructions(self, needs_explaining: bool, is_all_logic: bool) -> str:
        """Return that page's text, if it has one. A book of plain mazes from flags does without."""
        is_wanted = self._is_described or self._are_instructions_asked or needs_explaining
        if is_all_logic and self.can_explain():
            return _LOGIC_INSTRUCTIONS
        return self._instructions if is_wanted else ""

    def can_explain(self) -> bool:
        """Whether English may be added to the instructions. An author's own stand alone."""
        return self._instructions == self._usual_instructions

    def _choose_page(self, given: bool | None, is_illustrated: bool, is_worded: bool) -> bool:
        return is_illustrated and (self.is_english or is_worded) if given is None else given

    def _choose_page_text(
        self, key: str, given: str | bool | None, usual: str, is_usual: bool
    ) -> str:
        text = is_usual if given is None else given
        return self.validate_text(key, usual if text is True else text, _LONGEST_PAGE)
