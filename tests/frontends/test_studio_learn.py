"""What the studio's Learn page asks for. studio/tests drives the page itself."""

from asking import ask, values


def test_watching_can_go_back():
    given = values("watch=solving&rival_solver=greedy&width=6&braid=1")
    early, late, again = (ask("watch", values=given, step=n)["result"] for n in (3, 999, 3))
    assert early == again != late
    assert [pane["result"].split(" of ")[0] for pane in late["panes"]] == ["found a route"] * 2
