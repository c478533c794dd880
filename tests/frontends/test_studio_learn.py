"""What the studio's Learn page asks for. studio/tests drives the page itself."""

import re

import pytest
from asking import ask, values

from clew.generators import ALGORITHMS
from clew.solvers import SOLVERS


def watch(query, step):
    return ask("watch", values=values(query), step=step)["result"]


def test_watching_can_go_back_and_the_verdict_waits_for_both():
    query = "watch=solving&rival_solver=greedy&width=6&braid=1&seed=1"
    early, late, again = (watch(query, step) for step in (3, 999, 3))
    assert early == again != late
    slow, quick = (pane["steps"] for pane in late["panes"])
    assert late["verdict"].startswith(f"Greedy won, in {quick} steps against {slow} for Breadth")
    assert watch(query, slow - 1)["verdict"] == early["verdict"]


def test_with_no_seed_both_panes_share_a_fresh_one():
    mazes = set()
    for query in ("algorithm=prim&rival=prim", "algorithm=prim&rival=prim&width=14"):
        first, second = watch(query, 999)["panes"]
        assert first == second
        mazes.add(first["svg"])
    assert len(mazes) == 2


@pytest.mark.parametrize(
    "query",
    [f"algorithm={name}" for name in ALGORITHMS] + [f"watch=solving&solver={n}" for n in SOLVERS],
)
def test_the_legend_has_every_colour_on_the_board(query):
    for step in (0, 5, 11, 9999):
        [pane] = watch(f"{query}&width=4&seed=1", step)["panes"]
        explained = {*dict(pane["legend"]), pane["numbers"] and "numbers"}
        assert set(re.findall(r'class="(\w+)"', pane["svg"])) <= explained


def test_a_rival_that_does_not_suit_the_shape_is_the_one_named():
    reply = ask("watch", values=values("rival=eller&shape=hex&seed=1"))
    assert "“Beside it” set to Eller" in reply["refusal"]
    assert "rival" in reply["fields"]
