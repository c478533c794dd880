"""Limits and links in a user's SVG, PDFs in threads, and HEIC photographs."""

import io
import struct
import sys
import threading
import time
import zlib
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pypdfium2
import pytest
from helpers import DATA
from PIL import Image

import clew
from clew.render.raster import vector_files
from clew.render.raster.decoding import open_picture

SQUARE = '<rect x="2" y="2" width="6" height="6"/>'
HEIC = DATA / "sideways.heic"  # stored on its side, as a phone does
USES = {
    "solve": clew.load,
    "mask": lambda path: clew.generate(8, mask=path, seed=1),
    "portrait": lambda path: clew.generate(8, portrait=path, seed=1),
    "icon": lambda path: clew.generate(3, 3).format("svg", start_icon=path),
}


@pytest.fixture(autouse=True)
def small_drawings(monkeypatch):
    monkeypatch.setattr(vector_files, "LONGER_SIDE", 100)


def make_svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 10 10">{body}</svg>'.encode()


def chain(template, count):
    """Each link names the one before it."""
    links = "".join(template.format(n + 1, n) for n in range(count))
    return f'<defs><rect id="n0" width="5" height="5"/>{links}</defs>'


def embed_png(side, kind="image/png"):
    """A black pixel whose header claims that size."""
    Image.new("L", (1, 1)).save(file := io.BytesIO(), "PNG")
    data = bytearray(file.getvalue())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return (
        f'<image id="p" width="9" height="9" href="data:{kind};base64,{b64encode(data).decode()}"/>'
    )


PAST_A_LIMIT = {
    "groups": ("<g>" * 400 + SQUARE + "</g>" * 400, "64 deep"),
    "use": (chain('<use id="n{}" xlink:href="#n{}"/>', 400) + '<use href="#n400"/>', "64 deep"),
    "masks": (chain('<mask id="n{}"><rect mask="url(#n{})"/></mask>', 400), "64 deep"),
    "styles": (
        chain(
            '<style>.c{0}{{fill:url(#n{1})}}</style><pattern id="n{0}"><g class="c{0}"/></pattern>',
            99,
        ),
        "64 deep",
    ),
    "inherited": (chain('<g fill="url(#n{1})"><pattern id="n{0}"/></g>', 400), "64 deep"),
    "circle": ('<g id="a"><g id="b"><use href="#a"/></g></g>', "64 deep"),
    "doubling": (
        chain('<g id="n{0}"><use href="#n{1}"/><use href="#n{1}"/></g>', 25) + '<use href="#n25"/>',
        "1,000,000 elements",
    ),
    "pixels": (embed_png(25_000), "120,000,000 pixels"),
    "mislabelled": (embed_png(25_000, "image/jpeg"), "120,000,000 pixels"),
    "repeated": (embed_png(5_000) + '<use href="#p"/>' * 5, "120,000,000 pixels"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_an_svg_past_a_limit_is_refused(case, tmp_path):
    body, limit = PAST_A_LIMIT[case]
    (path := tmp_path / "drawing.svg").write_bytes(make_svg(body))
    for use in USES.values():
        with pytest.raises(clew.ReadError, match=limit):
            use(path)


@pytest.mark.parametrize(
    "body",
    [
        "<g>" * 62 + SQUARE + "</g>" * 62,
        chain('<use id="n{}" href="#n{}"/>', 50) + '<use href="#n50" x="3" y="3"/>',
        f'<a id="top" href="#top"><a href="page.html">{SQUARE}</a></a>',
        '<g fill="url(#p)"><pattern id="p" width="1" height="1">'
        f'<g fill="red">{SQUARE}</g></pattern><rect width="10" height="10"/></g>',
        embed_png(1),
    ],
    ids=["groups", "use", "hyperlinks", "pattern", "embedded"],
)
@pytest.mark.filterwarnings("error")
def test_an_svg_within_the_limits_is_drawn(body):
    assert open_picture(make_svg(body)).alpha[50, 50] == 255


@pytest.mark.parametrize("name", ["b.png", "#b.png", "data:image/png"])
@pytest.mark.parametrize(
    "template",
    [
        '<image href="{}" width="10" height="10"/>',
        '<image xlink:href="{}" width="10" height="10"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
    ],
    ids=["href", "xlink", "filter"],
)
def test_a_linked_file_is_left_out_with_a_warning(template, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for local in ("b.png", "#b.png"):
        Image.new("RGB", (4, 4), "red").save(local)
    with pytest.warns(UserWarning, match=f"without the picture '{name}'"):
        assert not open_picture(make_svg(template.format(name))).alpha.any()


def test_drawing_the_route_does_not_repeat_the_warning(monkeypatch):
    monkeypatch.setattr(vector_files, "LONGER_SIDE", 300)
    text = clew.generate(6, 6, seed=1).format("svg")
    text = text.replace("</svg>", '<image href="logo.png"/></svg>')
    with pytest.warns(UserWarning, match="logo.png") as warned:
        clew.solve(clew.loads(text)).on_picture()
    assert len(warned) == 1


def test_one_thread_at_a_time_uses_pdfium(monkeypatch):
    inside, most = set(), []

    class Watched(pypdfium2.PdfDocument):
        def __init__(self, data):
            inside.add(threading.get_ident())
            time.sleep(0.01)
            most.append(len(inside))
            super().__init__(data)

        def __exit__(self, *error):
            super().__exit__(*error)
            inside.remove(threading.get_ident())

    monkeypatch.setattr(pypdfium2, "PdfDocument", Watched)
    data = clew.generate(4, 4, seed=1).format("pdf")
    with ThreadPoolExecutor(4) as pool:
        counts = [pool.submit(vector_files.count_pages, data) for _ in range(4)]
        pages = [*pool.map(lambda _: vector_files.rasterise_pdf(data, 1, 100), range(4))]
    assert most == [1] * 8 and [count.result() for count in counts] == [1] * 4
    assert all(np.array_equal(page, pages[0]) for page in pages)


def test_a_heic_photograph_is_read_upright():
    pytest.importorskip("pi_heif")
    assert clew.solve(clew.load(HEIC)).cells == clew.solve(clew.generate(8, 5, seed=3)).cells
    assert USES["mask"](HEIC) and USES["portrait"](HEIC)
    with pytest.raises(clew.ReadError, match="damaged or cut short"):
        clew.loads(HEIC.read_bytes()[:-500])


@pytest.mark.parametrize("use", USES)
def test_without_pi_heif_the_message_says_how_to_read_heic(use, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    with pytest.raises(clew.ReadError, match=r"HEIC.*pip install pi-heif"):
        USES[use](HEIC)
