import re

from playwright.sync_api import expect

import clew


def test_two_algorithms_with_pause_step_and_speed(studio):
    page = studio.open("#learn").page
    counts = page.locator(".count")
    expect(counts.first).not_to_have_text(re.compile("^0 "))
    studio.button("Pause").click()
    studio.button("From the start").click()
    for name in ("Step", "Step", "Step", "Step back"):
        studio.button(name).click()
    expect(counts).to_have_text([re.compile("^2 of")] * 2)
    expect(page.locator("svg .head")).to_have_count(2)
    studio.assert_usable()

    studio.choose("Watch", "Solving")
    studio.field("Beside it").select_option("a-star")
    studio.field("Speed").select_option("500")
    studio.button("Play").click()
    steps = clew.solve(clew.generate(14, 14, seed=1)).steps
    expect(page.locator(".legend")).to_have_text([f"Found a route of {steps} steps"] * 2)
    expect(page.locator("figcaption b")).to_have_text(["Breadth first", "A*"])
    expect(studio.button("Play")).to_be_visible()
