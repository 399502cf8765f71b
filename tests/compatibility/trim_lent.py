"""usage: trim_lent.py RELEASED PRESENT

Prints the present ABI without the fields that lent structs have gained at their end since a
release. abidiff can be told to allow such fields, but then overlooks all else in those structs.
"""

import sys
from xml.etree import ElementTree

# The library lends these one at a time, so a program never depends on their size.
LENT = "fault move record step diagnosis figure label clue_kind"

released, present = (ElementTree.parse(path) for path in sys.argv[1:])
for name in LENT.split():
    definition = f".//class-decl[@name='nf_{name}'][@size-in-bits]"
    old = released.find(definition)
    if old is not None:
        for new in present.iterfind(definition):
            del new[len(old) :]
            new.set("size-in-bits", old.get("size-in-bits"))
# libabigail recognises its files by single quotes in their first line.
print(ElementTree.tostring(present.getroot(), encoding="unicode").replace('"', "'"))
