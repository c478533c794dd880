"""Shaping, the kinds of font, choosing one, and text in a PDF."""

import io
import sys

import measuring
import numpy as np
import pypdfium2
import pytest
from font_making import build_font, save_font
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

import clew
from clew import OptionError, ReadError
from clew.plane.figures import rasterise_area
from clew.render import fonts
from clew.render.pages.box import Box
from clew.render.pages.document import Document, Page
from clew.render.pages.typesetting import fit_text
from clew.render.typography import catalogue
from clew.render.words import Words

KINDS = ("truetype", "opentype", "variable", "variable-opentype", "collection")
DEJAVU = TTFont(fonts.REGULAR, lazy=True)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The machine has only these fonts, and a file that is none."""
    folder = tmp_path / "fonts"
    (folder / "deep").mkdir(parents=True)
    save_font(folder / "deep" / "bars.ttc", "collection")
    build_font("variable", "Sliding Sans").save(folder / "sliding.TTF")
    (folder / "broken.ttf").write_text("nothing")
    monkeypatch.setattr(catalogue, "_list_system_folders", lambda: [str(folder)])


def list_glyphs(text, font=fonts.REGULAR):
    return [glyph.number for each in fonts.load(font).shape_text(text) for glyph in each.glyphs]


def look_up(letters, tables=DEJAVU):
    return [tables.getGlyphID(tables.getBestCmap()[ord(letter)]) for letter in letters]


def measure_bar(font, is_bold=False):
    return round(1000 * np.ptp(fonts.load(font, is_bold).outline_text("A")[:, 0]))


def name_faces(text, font):
    return [each.face.name for each in fonts.load(font).shape_text(text)]


def read_text(pdf, page=0):
    return pypdfium2.PdfDocument(pdf)[page].get_textpage().get_text_range()


def test_pairs_are_kerned_as_the_font_says():
    font, kern = fonts.load(fonts.REGULAR), DEJAVU["kern"].kernTables[0]["A", "V"]
    apart = DEJAVU["hmtx"]["A"][0] + DEJAVU["hmtx"]["V"][0]
    assert kern and font.measure("AV") * 2048 == apart + kern
    assert font._replace(is_kerned=False).measure("AV") * 2048 == apart


@pytest.mark.parametrize(
    "typed, seen",
    [
        ("fi", "\ufb01"),
        ("سلام", "\u0645\ufefc\ufeb3"),  # Unicode's own letters for the joined forms
        ("ب\u200cب", "بب"),
        ("אבג 12", "12 גבא"),
        ("אב (cd) 3.5%!", "!3.5% (cd) בא"),
        ("אב (גד)", "(דג) בא"),
        ("ab אב 12 גד, cd", "ab דג 12 בא, cd"),
        ("אב 4-8", "4-8 בא"),
        ("د 4-8", "8-4 د"),
        ("ab (אב) גד", "ab (בא) דג"),
    ],
)
def test_letters_are_joined_and_ordered(typed, seen):
    assert list_glyphs(typed) == look_up(seen)


def test_a_devanagari_vowel_stands_before_its_consonant():
    (ka,) = look_up("क", TTFont(fonts.DISPLAY, lazy=True))
    assert list_glyphs("कि", fonts.DISPLAY)[1:] == [ka] == list_glyphs("की", fonts.DISPLAY)[:1]
    assert len(list_glyphs("क्ष", fonts.DISPLAY)) == 1


def test_the_display_font_leaves_other_scripts_whole_to_dejavu():
    assert name_faces("Ő★", fonts.DISPLAY) == ["Baloo2-Bold", "DejaVuSans-Bold"]
    assert name_faces("π", fonts.DISPLAY) == ["Baloo2-Bold"]
    assert {*name_faces("4 παιδιά!", fonts.DISPLAY)} == {"DejaVuSans-Bold"}


def test_japanese_breaks_anywhere_but_at_its_stops(tmp_path):
    font, text = (
        fonts.load(save_font(tmp_path / "a.ttf", "truetype")),
        "ほんを「迷路」のー、かったよ。" * 3,
    )
    for width in range(4, 12):
        lines = fonts.wrap_text(text, font, width)
        assert "".join(lines) == text
        assert all(width - 3 <= len(line) <= width for line in lines[:-1])
        assert not any(line[0] in "」、。ーっ" or line[-1] == "「" for line in lines)
    assert fonts.wrap_text("迷路の ほんを かいたよ", font, 6) == ["迷路の", "ほんを", "かいたよ"]


def test_a_broken_word_keeps_its_syllables():
    assert fonts.wrap_text("क्षत्रिय", fonts.load(fonts.DISPLAY), 0.1, True) == ["क्ष", "त्रि", "य"]


def test_every_line_of_a_right_to_left_paragraph_is_on_the_right():
    font = fonts.load(fonts.REGULAR)
    text = fit_text("אבגדהוזחט abcdef!\nab", font, 10, 60, 100, 1.5)
    first, second, latin = text.make_labels(Box(0, 0, 200, 100), 0)
    for label in (first, second):
        assert label.to_area().lines[:, 0].max() == pytest.approx(200, abs=2)
    assert list_glyphs(second.text) == look_up("!abcdef")
    assert latin.to_area().lines[:, 0].min() == pytest.approx(0, abs=2)


def test_installed_fonts_are_found_by_name(installed):
    names = ("bars", "BARS bold", "Posts", "sliding sans", "Sliding-Sans Heavy", "Baloo 2, Bars")
    assert [*map(measure_bar, names[:-1])] == [100, 300, 200, 400, 900]
    assert [measure_bar(name, True) for name in names[:-1]] == [300, 300, 200, 700, 900]
    assert name_faces("A迷Ж", names[-1]) == ["Baloo2-Bold", "BarsRegular", "DejaVuSans-Bold"]


@pytest.mark.parametrize(
    "system, variable, folder",
    [
        ("linux", "XDG_DATA_HOME", "fonts"),
        ("darwin", "HOME", "Library/Fonts"),
        ("win32", "LOCALAPPDATA", "Microsoft/Windows/Fonts"),
    ],
)
def test_each_system_has_its_folders(system, variable, folder, tmp_path, monkeypatch):
    (tmp_path / folder).mkdir(parents=True)
    save_font(tmp_path / folder / "a.otf", "opentype")
    with monkeypatch.context() as patch:
        patch.setenv(variable, str(tmp_path))
        patch.setenv("USERPROFILE", str(tmp_path))  # what Windows has in place of HOME
        patch.setenv("XDG_DATA_DIRS", str(tmp_path / "none"))
        patch.setattr(sys, "platform", system)
        assert measure_bar("Bars") == 100


def test_a_file_may_have_commas_and_name_a_member(tmp_path):
    path = save_font(tmp_path / "Bars, all[wdth,wght].ttc", "collection")
    assert [measure_bar(each) for each in (path, f"{path}#posts, Baloo 2")] == [100, 200]
    assert measure_bar(path, is_bold=True) == 300


def test_a_font_that_is_saved_again_is_read_again(tmp_path):
    assert measure_bar(save_font(tmp_path / "a.ttf", "truetype")) == 100
    assert measure_bar(save_font(tmp_path / "a.ttf", "variable")) == 400


@pytest.mark.parametrize(
    "options, message",
    [
        ({"title": "迷"}, r"lacks '迷' \(U\+8FF7\) in the title; .* such as 'Sliding Sans'$"),
        ({"title": "漢"}, "lacks '漢' .*; choose another font$"),
        ({"trail": "迷路"}, "lacks '迷' .* in the trail"),
        ({"trail": "\u0301"}, "without a letter"),
        ({"trail_font": "Bars"}, "requires trail"),
        ({"title": "A", "title_font": "Bars, Slidin"}, "'Slidin'; did you mean Sliding Sans"),
        ({"title": "A", "title_font": " , "}, "names no font"),
        ({"title": "A", "title_font": f"{fonts.BOLD}#x"}, "it has DejaVu Sans Bold"),
    ],
)
def test_refusals(options, message, installed):
    with pytest.raises(OptionError, match=message):
        clew.generate(5, 5, seed=1).format("pdf", **options)


@pytest.mark.parametrize(
    "size, start, message",
    [(0, b"", "not a TrueType"), (300_000, b"", "cut short"), (99, b"wOF2", "web font")],
)
def test_a_damaged_font_is_refused(size, start, message, tmp_path):
    (tmp_path / "a.ttf").write_bytes(start + fonts.DISPLAY.read_bytes()[:size])
    with pytest.raises(ReadError, match=message):
        fonts.load(tmp_path / "a.ttf")


def check_printed_line(text, font):
    """PDFium draws from the embedded subset what clew's own outlines show, and reads it back."""
    document = Document("")
    page = Page(document, 700, 120)
    page.draw_text(text, (10, 80), font, 60)
    document.add_page(page)
    pdf = document.to_bytes()
    printed = np.asarray(pypdfium2.PdfDocument(pdf)[0].render(2, grayscale=True).to_pil()) < 128
    drawn = rasterise_area(2 * (60 * font.outline_text(text) + (10, 80, 10, 80)), 1400, 240) > 127
    assert (printed != drawn).sum() < 0.15 * drawn.sum()
    assert len(pdf) < 12_000
    return read_text(pdf)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_font_is_embedded(kind, tmp_path):
    font = fonts.load(save_font(tmp_path / "font", kind), is_bold=True)
    assert check_printed_line("B迷路Ж。A", font) == "B迷路Ж。A"


@pytest.mark.parametrize("text", ["AVATAR office", "السلام للأطفال", "מבוך 12 קל", "बच्चों की किताब"])
def test_shaped_text_prints_and_copies(text):
    assert check_printed_line(text, fonts.load(fonts.DISPLAY)) == text


def test_marks_stand_where_they_were_shaped():
    check_printed_line("مَتَاهَة שָׁלוֹם", fonts.load(fonts.REGULAR))


def test_a_trail_takes_a_font(installed):
    maze, options = clew.generate(6, 6, seed=1), {"trail": "迷路", "trail_font": "Bars"}
    assert {*read_text(maze.format("pdf", **options))} >= {"迷", "路"}
    bold, thin = (
        np.asarray(Image.open(io.BytesIO(maze.format("png", **each))).convert("L")).sum()
        for each in (options, options | {"trail_font": "Posts"})
    )
    assert bold < thin


@pytest.mark.parametrize("typed, seen", [("سلام", "\ufeb3\ufefc\u0645"), ("בוא", "בוא")])
def test_carved_words_are_shaped(typed, seen):
    """Pillow's basic layout puts letters in a row from the left, just as they are given."""
    page = Image.new("L", (600, 300))
    font = ImageFont.truetype(fonts.BOLD, 160, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(page).text((20, 20), seen[::-1], 255, font, stroke_width=3)
    carved = Words(typed, None, False).rasterise()
    drawn = np.asarray(page.crop(page.getbbox()).resize(carved.shape[::-1])) > 127
    assert (carved != drawn).sum() < 0.15 * drawn.sum()


@pytest.mark.filterwarnings("ignore:the book is made")
def test_a_book_in_several_scripts_is_fit_to_print(tmp_path, installed):
    save_font(tmp_path / "own.otf", "opentype")
    (tmp_path / "book.toml").write_text(
        'title = "مَتَاهَات 迷路"\nfont = "own.otf, baloo 2"\ntrail_font = "Bars"\n'
        'difficulty = "easy"\n[[chapter]]\ntitle = "किताब"\ncount = 1\ntrail = "迷路"\n'
        '[[chapter]]\ntitle = "ים"\ncount = 1\n',
        "utf-8",
    )
    clew.save_book(tmp_path / "book.pdf", tmp_path / "book.toml", seed=1)
    measuring.check_type_and_lines(tmp_path / "book.pdf")
    measuring.check_layout(tmp_path / "book.pdf")
    assert "迷路" in read_text(tmp_path / "book.pdf")
