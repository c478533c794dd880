"""A round is what a front end plays: one maze, or a scored level that may lead on to another."""

from datetime import date
from functools import cached_property

from clew import checks
from clew.building import make_builder
from clew.core.bits import UP
from clew.errors import OptionError
from clew.game import campaign, chase
from clew.game.campaign import LEVELS, Level
from clew.game.records import Record, Tally
from clew.game.session import Session, format_clock
from clew.game.stairs import find_hinted_stairs

LOOKS = ("brick", "hedge", "ice")
_STEPS_WITH_A_TIP = 12


class Round:
    """A front end sets `is_blind` once the player has walked in first person."""

    title = tip = ""
    look = LOOKS[0]
    stars: int | None = None
    leads_on = is_scored = False
    way_out = "quit"  # or "back", if leaving leads to the map

    def __init__(self, session: Session) -> None:
        self.session = session
        self.is_blind = session.fog

    def get_remark(self) -> str:
        """Return the text for the status line: advice, a tip or the title."""
        session = self.session
        if session.advice:
            return session.advice
        if way := find_hinted_stairs(session).get(session.cell):
            return f"Take the stairs {'up' if way == UP else 'down'}."
        is_new = session.steps_taken < _STEPS_WITH_A_TIP
        if is_new and session.layout.rule and not self.title and not session.is_puzzle:
            return session.layout.rule.explanation
        return f"{self.title}. {self.tip}" if self.tip and is_new else self.title

    def get_heading(self) -> str:
        """Return the words that head the outcome."""
        session = self.session
        return "Caught!" if session.caught else "Solved!" if session.solved else "You made it!"

    def report_outcome(self) -> list[str]:
        """Return sentences on how the round stands. A scored round also records its win."""
        return self.session.outcome().replace(". ", ".\n", 1).split("\n")

    def format_for_sharing(self) -> str | None:
        """Only the win of a daily game has a line to share."""
        return None

    def make_next_round(self) -> "Round | None":
        return None

    def make_retry(self) -> "Round | None":
        return None


class ChaseRound(Round):
    title = "The chase"
    leads_on = True

    @staticmethod
    def make(seed: int) -> "ChaseRound":
        return ChaseRound(Session(make_builder(**chase.MAZE).build(seed), chase=True))

    def get_remark(self) -> str:
        session = self.session
        return session.chase.get_remark() if session.chase and not session.over else ""

    def make_next_round(self) -> Round | None:
        return self.make_retry()

    def make_retry(self) -> Round:
        return ChaseRound(Session(self.session.maze, self.session.fog, chase=True))


class ScoredRound(Round):
    is_scored = True

    def __init__(
        self, name: str, level: Level, records: Tally, speed: float, has_window: bool
    ) -> None:
        level = level.adapt_to_window() if has_window else level
        options = dict(level.options)
        seed = options.pop("seed")
        super().__init__(Session(make_builder(**options).build(seed), level.fog, speed))
        self.session.has_fixed_fog = True
        self.title, self.tip = level.title, level.tip
        self._name, self._records = name, records
        self._arguments = (records, speed, has_window)

    def report_outcome(self) -> list[str]:
        return [*super().report_outcome(), *(self._verdict if self.session.won else ())]

    @cached_property
    def _verdict(self) -> list[str]:
        session, before = self.session, self._records.best.get(self._name)
        self.stars = campaign.count_stars(session, self.is_blind)
        self._win = Record(self.stars, session.moves, int(100 * session.seconds) / 100)
        self._records.add(self._name, self._win)
        if before is None:
            return []
        words = "A new best! It was" if self._win.beats(before) else "Your best is"
        return [f"{words} {format_stars(before.stars)} in {format_clock(before.seconds)}."]


class CampaignLevel(ScoredRound):
    world, way_out = "campaign", "back"
    leads_on = True

    def __init__(self, number: int, records: Tally, speed: float, has_window: bool) -> None:
        level, self.number = LEVELS[number - 1], number
        # A window's own maze has its own best time.
        name = f"level {number}" + " in a window" * (has_window and level.in_a_window is not None)
        super().__init__(name, level, records, speed, has_window)
        self.title = f"Level {number}: {self.title}"
        self.look = LOOKS[(number - 1) // 5 % len(LOOKS)]

    @staticmethod
    def choose(
        number: int | None, records: Tally, speed: float, has_window: bool
    ) -> "CampaignLevel":
        number = choose_level(number, list_level_stars(records))
        return CampaignLevel(number, records, speed, has_window)

    def report_outcome(self) -> list[str]:
        lines = super().report_outcome()
        if self.session.won and self.number == len(LEVELS):
            lines.append(describe_triumph("The campaign", list_level_stars(self._records)))
        return lines

    @property
    def next_number(self) -> int | None:
        """A level that the solver finished is played again."""
        number = self.number + self.session.won
        return number if number <= len(LEVELS) else None

    def make_next_round(self) -> "Round | None":
        return CampaignLevel(self.next_number, *self._arguments) if self.next_number else None

    def make_retry(self) -> "Round":
        return CampaignLevel(self.number, *self._arguments)


class Daily(ScoredRound):
    def __init__(self, day: date, records: Tally, speed: float) -> None:
        super().__init__(f"daily {day}", campaign.make_daily_level(day), records, speed, False)
        self.title, self.look = f"Daily {day}", LOOKS[day.toordinal() % len(LOOKS)]
        self._day = day

    def format_for_sharing(self) -> str | None:
        self.report_outcome()
        return self.format_win(self._win) if self.session.won else None

    def format_win(self, win: Record) -> str:
        moves = f"{checks.format_count(win.moves, 'move')} (shortest {self.session.shortest})"
        clock = format_clock(win.seconds)
        return f"clew daily {self._day} {format_stars(win.stars)} {moves} in {clock}"


def list_level_stars(records: Tally) -> list[int]:
    return [
        max(records.get_stars(f"level {number}{where}") for where in ("", " in a window"))
        for number in range(1, len(LEVELS) + 1)
    ]


def count_open_levels(earned: list[int]) -> int:
    """Levels are open as far as the first that has no stars."""
    return earned.index(0) + 1 if 0 in earned else len(earned)


def choose_level(number: int | None, earned: list[int]) -> int:
    """Check that a level is open. By default, take the last one that is."""
    reached = count_open_levels(earned)
    if number is not None and checks.check_integer("`level`", number, 1, len(earned)) > reached:
        raise OptionError(f"level {number} is locked: win level {reached} first")
    return number or reached


def describe_triumph(subject: str, earned: list[int]) -> str:
    return f"{subject} is won, with {sum(earned)} of {3 * len(earned)} stars."


def format_stars(stars: int) -> str:
    return "★" * stars + "☆" * (3 - stars)
