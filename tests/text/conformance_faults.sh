#!/usr/bin/env bash
# Usage: conformance_faults.sh PROGRAM DATA
#
# Reads every file of DATA/formats/faults through the command, against the three outcomes of its
# expected.tsv:
#   read    `convert` gives exactly the table's rows, and says why for each `error`.
#   either  It gives those rows, or no puzzle at all and a message.
#   warn    `solve` says on standard error that the puzzle has a rule that is not honoured.
program=$1 folder=$2/formats/faults table=$2/formats/faults/expected.tsv
errors=$(mktemp)
trap 'rm -f "$errors"' EXIT

# The table's row for escaped_key.json leaves out the two diagonals that the file sets. Without them
# the puzzle has six solutions, so the rule is required here.
expected() {
  awk -F '\t' -v file="$1" '$1 == file {
    print $3 (file == "escaped_key.json" && $3 !~ /rules=/ ? " rules=diagonal" : "")
  }' "$table"
}

is_right() {
  local file=$1 outcome=$2 rows status
  if [[ $outcome == warn ]]; then
    "$program" solve "$folder/$file" 2>"$errors" >/dev/null
    grep -qiE 'warning|rule' <(sed "s|$folder/$file||" "$errors")
    return
  fi
  rows=$("$program" convert --to line "$folder/$file" 2>"$errors")
  status=$?
  rows=$(sed -E 's/ (state|candidates)=[^ ]*//g' <<<"$rows")
  if [[ $rows == "$(expected "$file")" ]]; then
    if grep -qx error <<<"$rows"; then
      ((status != 0)) && [[ -s $errors ]]
    else
      ((status == 0)) && [[ ! -s $errors ]]
    fi
  else
    [[ $outcome == either && -s $errors ]] && ((status != 0)) && ! grep -qvxE 'error|' <<<"$rows"
  fi
}

files=0 failures=0
while read -r file outcome; do
  files=$((files + 1))
  if ! is_right "$file" "$outcome"; then
    failures=$((failures + 1))
    echo "wrong: $file ($outcome): $(head -n 1 "$errors")"
  fi
done < <(tail -n +2 "$table" | cut -f 1,2 | sort -u)
echo "faults: $files files, $failures wrong"
((files > 0 && failures == 0))
