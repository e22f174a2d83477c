#!/usr/bin/env bash
# Checks that the man page and the completion have all that --help lists. Run by `make check`.
set -u

program=$PWD/ramplab
root=$(cd "${srcdir:?}" && pwd)
page=$root/doc/ramplab.6
failures=0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state
mkdir -p config/ramplab
touch config/ramplab/own.ini local.ini points.csv

# shellcheck source=build-aux/ramplab.bash
. "$root/build-aux/ramplab.bash"

fail() {
  echo "$*" >&2
  failures=$((failures + 1))
}

# Prints what Tab offers for the last of its arguments, one a line.
offers() {
  COMP_WORDS=("$program" "$@")
  COMP_CWORD=$#
  _ramplab "$program" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
  printf '%s\n' ${COMPREPLY[@]+"${COMPREPLY[@]}"}
}

expect_exactly() {
  local wanted=$1 found
  shift
  found=$(offers "$@" | xargs)
  [[ $found == "$wanted" ]] || fail "completing '$*' gives '$found', not '$wanted'"
}

commands=$("$program" --help | awk '/^  [a-z]/ { print $1 }')
[[ $commands == *play*sim*tour* ]] || fail "--help lists these commands: $commands"
expect_exactly "$(xargs <<<"$commands")" ''

for command in $commands; do
  grep -qE "^\.It Cm $command( |$)" "$page" || fail "the man page lacks the command $command"
  flags=$("$program" "$command" --help | awk '$1 ~ /^--/ { print $1 }')
  expect_exactly "$(xargs <<<"$flags")" "$command" --
  for flag in $flags; do
    grep -qE "^\.It Fl ${flag#-}( |$)" "$page" || fail "the man page lacks $flag"
  done
done

# The program lists the choices when it refuses a value.
for flag in --format --by; do
  choices=$("$program" sim stars "$flag" '?' 2>&1 | sed -n 's/,//g; s/ or / /; s/.*; use //p')
  expect_exactly "$choices" sim "$flag" ''
done

designs=$(offers play '')
for file in "$root"/conf/*.ini "$root"/conf/examples/*.ini; do
  name=$(basename "$file" .ini)
  grep -qx "$name" <<<"$designs" || fail "the completion lacks the design $name"
done

expect_exactly 'dodger dodger-table' dod
expect_exactly tetris tet
expect_exactly own play ow
expect_exactly local.ini check lo
expect_exactly points.csv fit p
expect_exactly expert play --bot = e
expect_exactly local.ini show stars --output l
expect_exactly config scores --board c
expect_exactly sim help si
expect_exactly '' sim --games ''
expect_exactly progression check --strict pr

if command -v mandoc >/dev/null; then
  mandoc -Tlint -Wwarning "$page" || fail "mandoc finds faults in the man page"
fi

((failures == 0))
