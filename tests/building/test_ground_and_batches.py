"""A child's maze has pale ground where no path runs, and keeps its real size in a batch."""

import numpy as np

import clew


def test_ground_is_pale_and_lies_inside_the_outer_wall():
    greys = np.asarray(clew.generate(age=3, seed=2).to_image(dpi=40).convert("L"))
    is_ground = greys == 199
    assert is_ground.mean() > 0.15 > (greys < 60).mean()
    rows, columns = np.nonzero(is_ground)
    assert all(greys[y, :x].min() < 120 for y, x in zip(rows[::97], columns[::97], strict=True))


def test_a_batch_fits_the_page_of_its_format_options(tmp_path):
    sheet = {"paper": "a5", "title": "Hi"}
    clew.save_batch("sheets", 1, age=4, seed=1, format="pdf", format_options=sheet)
    seed = int(clew.generate_batch(1, age=4, seed=1, sheet=sheet).seeds[0])
    alone = clew.generate(age=4, seed=seed, sheet=sheet).format("pdf")
    assert (tmp_path / "sheets/maze-000000.pdf").read_bytes() == alone
