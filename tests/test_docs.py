import doctest
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def test_the_librarys_examples_run():
    results = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0
