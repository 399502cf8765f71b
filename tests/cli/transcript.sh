#!/usr/bin/env bash
# Usage: transcript.sh PROGRAM PAGE.md
#
# Runs a page's ```console blocks, in one shell in an empty folder, with PROGRAM as `ninefold`.
# A command starts with "$ " and may go on in lines that start with "> ". The lines after it are
# what it must print, standard error included. There, a line of just "..." stands for any lines,
# "…" for any text within a line, and empty lines at the end do not count.

# Whether the lines of `printed` from $2 on fit those of `expected` from $1 on.
fits() {
  local want=$1 got=$2 pattern
  for (( ; want < ${#expected[@]}; want++, got++)); do
    if [[ ${expected[want]} == ... ]]; then
      ((want + 1 == ${#expected[@]})) && return 0
      for (( ; got < ${#printed[@]}; got++)); do fits $((want + 1)) "$got" && return 0; done
      return 1
    fi
    pattern=${expected[want]//\\/\\\\}
    for special in '*' '?' '[' '('; do pattern=${pattern//"$special"/\\$special}; done
    # shellcheck disable=SC2053 # it is meant as a pattern
    ((got < ${#printed[@]})) && [[ ${printed[got]} == ${pattern//…/*} ]] || return 1
  done
  ((got == ${#printed[@]}))
}

restore_status() { return "$last_status"; }

run_command() {
  [[ -n $command ]] || return 0
  restore_status
  eval "$command" >"$scratch/printed" 2>&1 </dev/null
  last_status=$?
  local printed=() text
  # Whether a puzzle is named for being slow depends on the machine.
  text=$(sed '/^ninefold: .* has run for [0-9]* s; --timeout/d' "$scratch/printed")
  [[ -z $text ]] || mapfile -t printed <<<"$text"
  while ((${#expected[@]})) && [[ -z ${expected[-1]} ]]; do unset 'expected[-1]'; done
  if ! fits 0 0; then
    failures=$((failures + 1))
    printf '%s:%d: $ %s\n' "$page" "$command_line" "$command"
    diff <(printf '%s\n' "${expected[@]}") "$scratch/printed" | head -n 40
  fi
  command=''
}

[[ -x $1 ]] || { echo "$0: no program $1" >&2 && exit 2; }
page=$2
mapfile -t page_lines <"$page" || exit 2
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin" "$scratch/work" "$scratch/work/build"
ln -s "$(realpath "$1")" "$scratch/bin/ninefold"
ln -s "$scratch/bin/ninefold" "$scratch/work/build/ninefold"
SOURCE=$(realpath "$(dirname "$0")/../..")
export SOURCE PATH=$scratch/bin:$PATH LC_ALL=C.UTF-8
# shellcheck source=/dev/null
source "$SOURCE/tests/cli/puzzles.sh"
cd "$scratch/work" || exit 2

failures=0 last_status=0 line_number=0 in_block=false command=''
for page_line in "${page_lines[@]}"; do
  line_number=$((line_number + 1))
  if ! $in_block; then
    [[ $page_line == '```console' ]] && in_block=true
  elif [[ $page_line == '```' ]]; then
    run_command
    in_block=false
  elif [[ $page_line == '$ '* ]]; then
    run_command
    command=${page_line:2} command_line=$line_number expected=()
  elif [[ $page_line == '> '* && ${#expected[@]} == 0 ]]; then
    command+=$'\n'${page_line:2}
  else
    expected+=("$page_line")
  fi
done
((failures == 0))
