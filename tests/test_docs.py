"""The examples in the README and under docs/ are true."""

import doctest
import re
from pathlib import Path

import pytest

import muggins

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
RECORDS = {
    f"{name}-{number}": record
    for name, page in PAGES.items()
    for number, record in enumerate(re.findall(r"(?ms)^```dom\n(.*?)^```", page), 1)
}


@pytest.mark.parametrize("name", sorted(name for name in PAGES if ">>> " in PAGES[name]))
def test_the_python_examples_give_what_they_show(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would be read as part of the output above it.
    page = re.sub(r"(?m)^ *```.*$", "", PAGES[name])
    examples = doctest.DocTestParser().get_doctest(page, {}, name, name, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


@pytest.mark.parametrize("name", sorted(RECORDS))
def test_an_example_record_loads(name):
    match = muggins.loads(RECORDS[name])
    assert muggins.loads(muggins.dumps(match)) == match


@pytest.mark.parametrize("name", muggins.__all__)
def test_every_export_is_documented(name):
    assert re.search(rf"`{name}\b", PAGES["python.md"])
