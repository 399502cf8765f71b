#!/bin/sh
# Reads back what `ninefold print` wrote, with Poppler as the judge. The argument is the command.
set -eux

ninefold=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$ninefold" generate -n 7 --seed 1 --level easy >puzzles.txt
title='<b>Tom & "Jerry" (100%s) \n'

"$ninefold" print puzzles.txt -o page.SVG --per-page 6
test "$(grep -c 'No\. ' page.SVG) $(grep -c 'No\. ' page-2.SVG)" = "6 1"

# A file that cannot be written is an error, and leaves nothing behind.
status=0
"$ninefold" print puzzles.txt -o missing/page.svg 2>errors || status=$?
test $status = 2
grep -q 'missing/page.svg: No such file' errors
test -z "$(find . -name '.ninefold-*')"

if ! command -v pdftotext || ! "$ninefold" --version | grep -q cairo; then
    exit 77
fi

"$ninefold" print puzzles.txt -o book.pdf --paper letter --per-page 2 --title "$title"
pdfinfo book.pdf | grep -q '^Pages: *5$'
pdfinfo book.pdf | grep -q '612 x 792'
test "$(pdftotext book.pdf - | grep -cF "$title")" = 5
test "$(pdftotext book.pdf - | grep -o Easy | wc -l)" = 14
pdftotext -f 5 book.pdf - | grep -q Solutions

head -n 1 puzzles.txt >one.txt
"$ninefold" print one.txt -o one.pdf --title 'Судоку'
pdftotext -l 1 one.pdf - | grep -q 'Судоку'
pdftotext -layout -f 2 one.pdf - | grep -v No | tr -cd 1-9 | grep -q "$("$ninefold" solve one.txt)"

# A book has its fonts embedded, and no colour. Even in a font that is wider than the library allows
# for, no ink lies in KDP's margins, which at 24 dots an inch are 9 dots inside and 6 outside.
"$ninefold" print puzzles.txt --book --font 'Liberation Mono' -o book.pdf \
    --title 'iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii' --footer "$(printf 'fill it, %.0s' 1 2 3 4 5 6 7 8 9)"
pdfinfo book.pdf | grep -q '^Pages: *10$'
pdfinfo book.pdf | grep -q '432 x 648'
test "$(pdffonts book.pdf | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" = yes
pdftoppm -r 24 -l 6 book.pdf ink
for page in ink-*.ppm; do
    tail -c $((144 * 216 * 3)) "$page" | od -An -v -tu1 -w3
done | awk '{ x = (NR - 1) % 144; y = int((NR - 1) / 144) % 216 }
    int((NR - 1) / (144 * 216)) % 2 { x = 143 - x }
    $1 != $2 || $2 != $3 || ($1 < 255 && (x < 9 || x >= 138 || y < 6 || y >= 210)) { bad++ }
    $1 < 128 { dark++ }
    END { exit bad || !dark }'

# Its greys are black ink alone, even where a shape is both filled and outlined, as a dot is.
# Poppler's PostScript keeps the colour spaces.
if "$ninefold" --version | grep -q zlib; then
    echo '.234341221434321 white-dots=r1c1,r1c2' >dot.txt
    "$ninefold" print dot.txt --book -o grey.pdf --title '1 1 1 rg too'
    pdftops -level3 grey.pdf - 2>errors | sed -n '/^%%Page:/,$p' >pages.ps
    test ! -s errors
    test "$(grep -o 'Device[A-Za-z]*' pages.ps | sort -u)" = DeviceGray
    if grep -aq Transparency grey.pdf; then exit 1; fi
    pdftotext -l 1 grey.pdf - | grep -q '1 1 1 rg too'
fi

# A font that is missing, or a character that none has, is never passed over in silence.
"$ninefold" print one.txt -o font.pdf --font 'No Such Face' 2>&1 | grep -q "no font is named 'No Such"
unassigned=$(printf 'A\361\220\200\200')
"$ninefold" print one.txt -o font.pdf --title "$unassigned" 2>&1 | grep -q 'warning: .* as boxes'
if "$ninefold" print one.txt --book -o boxes.pdf --title "$unassigned"; then exit 1; fi
test ! -e boxes.pdf

"$ninefold" print one.txt -o one.png
head -c 4 one.png | grep -q PNG
test ! -e one-2.png

# A PNG's later pages are known again, and others' files are not taken for them.
"$ninefold" print puzzles.txt -o week.png --per-page 2
test -e week-4.png
"$ninefold" print puzzles.txt -o week.png --per-page 4
test "$(echo week*)" = 'week-2.png week.png'
cp one.png week-2.png
if "$ninefold" print puzzles.txt -o week.png; then exit 1; fi
cmp one.png week-2.png
