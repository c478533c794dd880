"""Class lists, as spreadsheets save them and as people type them."""

import warnings
from pathlib import Path

import pytest

import clew
from clew.books.class_lists import load_pupils

FULL = ["Ava Smith", "Zoë Müller", "Li Wang"]
TABLE = "No,First name,Last name,Class\n1,Ava,Smith,3B\n2,Zoë,Müller,3B\n3,Li,Wang,3B\n"


def read(content):
    Path("class.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_pupils("class.csv")


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace(",", "\t").encode("utf-16"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("ë", "e\u0308"),
        "sep=;\nPupils;;;\nTeacher:;Ms Lee;;\n;;;\n" + TABLE.replace(",", ";") + "4;;;\nTotal;3",
        "Name;Vorname\nSmith;Ava\nMüller;Zoë\nWang;Li",
        "Apellido,Nombre\nSmith,Ava\nMüller,Zoë\nWang,Li",
        "Name,First name\nAva Smith,Ava\nZoë Müller,Zoë\nLi Wang,Li",
        "Student,Parent name,Student name\n7,Jo,Ava Smith\n8,Al,Zoë Müller\n9,Bo,Li Wang",
        'Name,Class\n"Smith, Ava",3B\n"Müller, Zoë",3B\n"Wang, Li",3B',
        "Smith, Ava;3B\nMüller, Zoë;3B\nWang, Li;3B",
        "Smith, Ava\nMüller, Zoë\nWang, Li",
        "Name\nSmith, Ava\n\nMüller, Zoë\nName\nLi Wang",
        "1,Ava Smith,F,Oak\n2,Zoë Müller,F,Oak\n3,Li Wang,M,Oak",
        "1. Ava Smith\n2. Zoë  Müller \n3. Li\xa0Wang",
        "Ava Smith, Zoë Müller, Li Wang",
    ],
)
def test_every_form_gives_the_same_pupils(content):
    with warnings.catch_warnings(action="error"):
        pupils = read(content)
    assert [pupil.name for pupil in pupils] == FULL
    assert [pupil.first for pupil in pupils] == ["Ava", "Zoë", "Li"]


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (TABLE.encode("cp1252"), "read as Western European, as in 'Zoë'"),
        ("Class 3B\n" + "\n".join(FULL), "'Class 3B' was read as a title"),
        ("Red Robins\n\n" + "\n".join(FULL), "'Red Robins' was read as a title"),
    ],
)
def test_a_guess_is_told(content, warning):
    with pytest.warns(UserWarning, match=warning):
        assert [pupil.name for pupil in read(content)] == FULL


def test_a_first_name_may_have_two_words_and_a_suffix_stays_last():
    assert read("Last,First\nLee,Mary Jane")[0][:2] == ("Mary Jane Lee", "Mary Jane")
    assert read('Name\n"King, Martin, Jr."')[0].name == "Martin King Jr."


def test_namesakes_are_numbered():
    with pytest.warns(UserWarning, match="'Ava' is listed more than once"):
        assert [each.label for each in read("Ava\nBen\nAva")] == ["Ava (1)", "Ben", "Ava (2)"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ava,Smith\nTom,Child\nLi,Wang", "not clear which values in line 1"),
        ("Ava, Red\nBen, Blue\nLi, Red\nJo, Blue", "not clear which values"),
        ("Nro,Oppilas\n1,Ava\n2,Ben", "line 1 could be either headings or a pupil"),
        ("Name,Pupil\nJo,Ava", "'Name' and 'Pupil' could each hold the names"),
        ("Name,Class\nSmith, Ava,3B", "line 2 has more values than there are headings"),
        ("Surname,Kutsumanimi\nSmith,Ava", "last names but none for first names"),
        ("Name,Class\nAva,3B\n,3B", "in line 3, '3B' has no name"),
        ("Name\nAva\n#REF!", "in line 3, '#REF!' is not a name"),
        ("Name\n?ukasz", "has a garbled letter"),
        ('Name\n"Ava\nBen\nLi', "line 2 opens a quotation mark"),
        ("Иван\nМария".encode("cp1251"), "save it as CSV UTF-8"),
        ("Name\n", "no names"),
        (" \n", "it is empty"),
        (b"PK\x03\x04 a workbook", "not plain text"),
        pytest.param("Ava\n" * 600_000, "the limit", id="huge"),
    ],
)
def test_what_is_unclear_is_refused(content, cause):
    with pytest.raises(clew.ReadError, match=cause):
        read(content)
