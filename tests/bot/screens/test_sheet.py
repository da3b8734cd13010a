import csv
import io

import pytest

from bot.screens import sheet, user_text
from puzzles import language


def read_back(content):
    """As a spreadsheet would: what is not in quotes is a number."""
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return [*csv.reader(text, quoting=csv.QUOTE_NONNUMERIC)]


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "007", "+1", "-1", "@SUM(A1)", "1/2", '"Al"')),
        *((text, text) for text in ('Al "Hat" Lee', "Lee, Al", "🎩 Zoë", "李", "")),
        *((text, f"'{text}") for text in ("TRUE", "May 5")),
        *((text, text) for text in ("Truman", "May", "Mark 2")),
        ("two\r\nlines", "two lines"),
        ("\t =1+1", "'=1+1"),
        (user_text.marked("=1+1"), "'=1+1"),
    ],
)
def test_text_stays_text_in_its_own_cell(typed, cell):
    file = sheet.sheet("results", ["Name", "Score"], [[typed, 1]])
    assert read_back(file.content) == [["Name", "Score"], [cell, 1]]


def test_numbers_stay_numbers_and_excel_is_told_the_encoding():
    file = sheet.sheet("results", ["a", "b", "c"], [[-3, 0.75, None]])
    assert (file.name, file.content[:3]) == ("results.csv", b"\xef\xbb\xbf")
    assert read_back(file.content)[1] == [-3, 0.75, ""]


@pytest.mark.parametrize(("code", "date"), [("de", "Mai 5"), ("es", "ene 5"), ("pt-BR", "Out 5")])
def test_a_sheet_opens_in_a_spreadsheet_of_its_readers_language(code, date):
    with language.speaking(language.nearest(code)):
        file = sheet.sheet("results", ["a;b", "c"], [[date, 1234.5], ["Al", -1000]])
    assert file.content.decode("utf-8-sig").split("\r\n") == [
        '"a;b";"c"',
        f'"\'{date}";1234,5',
        '"Al";-1000',
        "",
    ]


def test_a_heading_cannot_become_a_line_of_its_plan():
    file = sheet.plans("plans", [("Owls\nwhite", "black\n"), ("🎩", "pass")])
    assert file.content.decode() == "# Owls white\nblack\n\n# 🎩\npass\n"
