#!/usr/bin/env python3
"""Draws the examples of the pages on techniques, and links each picture below its example.

    tools/pictures.py build/checked/tests/draw/draw_step [--check]

The first example of each technique gets a picture. With --check, nothing is written. It fails if
a technique has no example or, with --check, if anything is out of date.
"""

import re
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from itertools import groupby
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / f"docs/{name}.md" for name in ("techniques", "chains", "variant-techniques")]
FOLDER = ROOT / "docs/images/techniques"
BLOCK = r"(```console\n.*?```\n)(?:\n(?:!\[[^\n]*\]\(images/techniques/[^\n]*\n)+)?"
PLACE = r' (?:x|y|cx|cy|r|d)="[^"]*"'

EXAMPLE = ArgumentParser(prog="an example")
EXAMPLE.add_argument("--ladder", default="explainer")
EXAMPLE.add_argument("--technique")
EXAMPLE.add_argument("words", nargs="+")


def compact(svg: str) -> str:
    """Neighbouring elements that look alike state their look once, which saves over half."""

    def look(element: str) -> str:
        return "".join(re.findall(r' (?!class)[\w-]+="[^"]*"', re.sub(PLACE, "", element)))

    first, *elements, last = svg.splitlines()
    lines = [first]
    for is_text, run in groupby(elements, lambda element: element.startswith("<text")):
        for attributes, alike in groupby(sorted(run, key=look) if is_text else run, look):
            bare = (re.sub(rf'(?!{PLACE}) [\w-]+="[^"]*"', "", element) for element in alike)
            lines.append(f"<g{attributes}>{''.join(bare)}</g>")
    return "\n".join([*lines, last, ""])


def draw(program: str, command: str) -> list[str]:
    """The name, the title and the picture of the step that `hint`, `step` or `first` prints."""
    example = EXAMPLE.parse_intermixed_args(shlex.split(command))
    kind, *operands = example.words
    which, puzzle = ("0", *operands) if kind == "hint" else operands
    ladder = "human" if kind == "first" else example.ladder
    arguments = [program, puzzle, ladder, which, *filter(None, [example.technique])]
    return subprocess.check_output(arguments, encoding="utf-8").split("\n", 2)


def main() -> int:
    files: dict[Path, str] = {}
    variables: dict[str, str] = {}

    def with_pictures(block: re.Match[str]) -> str:
        variables.update(re.findall(r"^\$ (\w+)='?([^'\n]*)", block[1], re.M))
        links = ""
        for command in re.findall(r"^\$ ((?:hint|step|first) [^|\n]*)", block[1], re.M):
            name, title, svg = draw(sys.argv[1], Template(command).substitute(variables))
            if FOLDER / f"{name}.svg" not in files:
                files[FOLDER / f"{name}.svg"] = compact(svg)
                links += f'![{title}](images/techniques/{name}.svg "{title}")\n'
        return f"{block[1]}\n{links}" if links else block[1]

    for page in PAGES:
        files[page] = re.sub(BLOCK, with_pictures, page.read_text("utf-8"), flags=re.S)
    table = (ROOT / "src/logic/technique_table.h").read_text("utf-8")
    problems = [
        f"{name} has no example"
        for name in re.findall(r'^TECHNIQUE\(\w+,\s*"([^"]+)"', table, re.M)
        if FOLDER / f"{name}.svg" not in files
    ]
    for path in sorted({*files, *FOLDER.glob("*.svg")}):
        if files.get(path) == (path.read_text("utf-8") if path.exists() else None):
            continue
        if "--check" in sys.argv:
            problems.append(f"{path.name} is out of date; run tools/pictures.py {sys.argv[1]}")
        elif path in files:
            path.write_text(files[path], "utf-8")
        else:
            path.unlink()
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
