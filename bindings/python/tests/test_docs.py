"""The Python in the README and the docs runs, and a session gives what it shows."""

import doctest
import re

import pytest
from boards import ROOT

import ninefold as nf

BLOCK = re.compile(r"^```(?:python|pycon)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = {page.name: found for page in PAGES if (found := BLOCK.findall(page.read_text("utf-8")))}


@pytest.mark.parametrize("page", EXAMPLES)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in EXAMPLES[page]:
        if not block.startswith(">>>"):
            exec(block, names)
            continue
        session = doctest.DocTestParser().get_doctest(block, names, page, None, 0)
        assert not doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed
        names = session.globs


def test_the_packages_docstring():
    assert doctest.testmod(nf, verbose=False) == (0, 1)


def test_every_function_is_in_the_manual():
    manual = "".join(
        (ROOT / "docs" / page).read_text("utf-8") for page in ("python.md", "datasets.md")
    )
    functions = [name for name in nf.__all__ if name.islower()]
    assert [name for name in functions if not re.search(rf"\b{name}\b", manual)] == []
