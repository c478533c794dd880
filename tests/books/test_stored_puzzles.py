"""A book's pages hold the puzzles that cannot be read from their drawings."""

import pytest

import clew
from clew.render.metadata import unpack_page
from clew.render.raster.vector_files import count_pages


@pytest.mark.filterwarnings("ignore:the book is made")
def test_puzzles_and_answers_are_read_by_page_and_number(tmp_path):
    keyed, plain = clew.generate(keys=2, seed=1), clew.generate(seed=2)
    keyed.save(tmp_path / "keys.png")
    path = tmp_path / "book.pdf"
    clew.save_book(path, {"files": [str(tmp_path / "keys.png"), plain], "per_page": 2})
    data = path.read_bytes()
    pages = [page for page in range(1, count_pages(data) + 1) if unpack_page(data, page)]
    assert len(pages) == 2
    for page in pages:
        assert [clew.loads(data, page=page, maze=n) for n in (1, 2)] == [keyed, plain]
        with pytest.raises(clew.ReadError, match="2 mazes"):
            clew.loads(data, page=page)
