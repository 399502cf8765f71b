#!/usr/bin/env python3
"""Keeps the catalogues in src/base/translations/ in step with the English in the source.

It adds an empty entry for each new text, drops those that the source no longer has, and sorts the
rest, so that changes merge well. With --check it only lists what is wrong. Either way it fails if
a translation is missing or has other slots than its English.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STRING = r'"(?:[^"\\\n]|\\.)*"'
TEXT = rf"((?:{STRING}\s*)+)"
ARGUMENTS = r'(?:[^"();]|\([^"();]*\))*'  # those before a call's first string

# Where the English is: files, and a pattern whose group is one text.
TEXTS = [
    ("src/**/*.[ch]", rf"(?:SAY|NUDGE|PHRASE|WRITE)\({ARGUMENTS}{STRING},\s*{TEXT}"),
    ("src/**/*.[ch]", rf"(?:TRANSLATABLE|PUT_WORDS|DESCRIBE|TELL)\({ARGUMENTS}{TEXT}"),
    ("src/**/*.[ch]", rf"\.(?:last_)?separator =\s*{TEXT}"),
    ("cli/**/*.c", rf"put_translated\({ARGUMENTS}{TEXT}"),
    ("src/puzzle/rules/*.c", rf"\.(?:name|title|rule|rule_on_9x9|sentence) =\s*{TEXT}"),
    ("src/logic/technique_table.h", rf"\b(?:TECHNIQUE|NAMES)\(\w+,\s*{STRING},\s*{TEXT}"),
    ("src/logic/names.c", rf"\] = \{{{STRING},\s*{TEXT}"),
]

# Functions whose every string is a text.
NAME_TABLES = r"\*nf_(?:house_kind|verdict)_name\(\w+ \w+\) \{(.*?)\n\}"


def joined(strings: str) -> str:
    """The text of adjacent strings. Escapes stay as they are, since C and gettext share them."""
    return "".join(string[1:-1] for string in re.findall(STRING, strings))


@cache
def without_comments(path: Path) -> str:
    return re.sub(r"(?m)^ */\*(?s:.*?)\*/", "", path.read_text("utf-8"))


def sources(pattern: str) -> Iterator[str]:
    return map(without_comments, ROOT.glob(pattern))


def english() -> set[str]:
    texts = [
        text
        for files, where in TEXTS
        for code in sources(files)
        for text in re.findall(where, code)
    ]
    for code in sources("src/**/*.c"):
        for table in re.findall(NAME_TABLES, code, re.S):
            texts += re.findall(STRING, table)
    return {text for text in map(joined, texts) if not re.fullmatch(r"(\{\w+\})?", text)}


def slots(text: str) -> set[str]:
    """A language may join a list by commas where English has "and", but "or" must stay."""
    return set(re.findall(r"\{[^{}]*\}|[{}]", text.replace("|comma}", "}")))


def update(catalogue: Path, wanted: set[str], check_only: bool) -> Iterator[str]:
    """Yields what is wrong with a catalogue."""
    header, _, body = catalogue.read_text("utf-8").partition("\n\n")
    found: dict[str, str] = {}
    for source, target in re.findall(rf"^msgid {TEXT}^msgstr {TEXT}", body, re.M):
        text = joined(source)
        if text in found and check_only:
            yield f'"{text}" is there twice'
        found[text] = found.get(text) or joined(target)
    for text in sorted(found.keys() - wanted):
        if check_only:
            yield f'"{text}" is no longer in the source'
        else:
            print(f'{catalogue.name}: dropped "{text}": "{found[text]}"')
    for text in sorted(wanted):
        if not found.get(text):
            yield f'"{text}" has no translation'
        elif slots(found[text]) != slots(text):
            yield f'"{text}" has other slots than "{found[text]}"'
    if not check_only:
        entries = (f'\nmsgid "{text}"\nmsgstr "{found.get(text, "")}"\n' for text in sorted(wanted))
        catalogue.write_text(header.rstrip() + "\n" + "".join(entries), "utf-8")


def main() -> int:
    wanted, check_only = english(), "--check" in sys.argv
    problems = [
        f"{catalogue.name}: {problem}"
        for catalogue in sorted(ROOT.glob("src/base/translations/*.po"))
        for problem in update(catalogue, wanted, check_only)
    ]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
