# Bash completion for ramplab. Commands and options are read from the program's own --help.
# shellcheck shell=bash

_ramplab_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$current")
}

# Offers folders, and the files that end in $1 if it is given.
_ramplab_offer_paths() {
  compopt -o filenames 2>/dev/null
  _ramplab_offer -d
  [[ -z ${1-} ]] || _ramplab_offer -f -X "!*$1"
}

_ramplab_offer_designs() {
  local file name
  _ramplab_offer -W 'stars rhythm dodger targeting progression dodger-table rhythm-dense
    rhythm-flow rhythm-tiers stars-flow stars-sigmoid stars-streak targeting-classic
    targeting-streak'
  # Compared here, since compgen -W would expand a file's name as shell code.
  for file in "${XDG_CONFIG_HOME:-$HOME/.config}"/ramplab/*.ini; do
    name=${file##*/}
    [[ -f $file && $name == "$current"* ]] && COMPREPLY+=("${name%.ini}")
  done
  _ramplab_offer_paths .ini
}

# Fails if $1 is not an option that takes a value.
_ramplab_offer_value() {
  case $1 in
  --bot) _ramplab_offer -W 'novice average expert idle masher' ;;
  --format) _ramplab_offer -W 'table csv json' ;;
  --by) _ramplab_offer -W 'summary level second game' ;;
  --board) _ramplab_offer_paths ;;
  --output) _ramplab_offer_paths .ini ;;
  --svg) _ramplab_offer_paths .svg ;;
  *) [[ $1 == --* && $help == *"  $1 "[[:upper:]]* ]] ;;
  esac
}

_ramplab() {
  local program=${1/#\~\//$HOME/} current=$2 previous=$3 commands command=play help word
  COMPREPLY=()
  # Bash splits --bot=expert into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

  commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word && break
  done
  help=$("$program" "$command" --help 2>/dev/null)

  _ramplab_offer_value "$previous" && return
  if [[ $current == -* ]]; then
    _ramplab_offer -W "$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")"
  elif ((COMP_CWORD == 1)); then
    _ramplab_offer -W "$commands"
    [[ -z $current ]] || _ramplab_offer -W 'stars rhythm dodger targeting progression'
  else
    case $command in
    fit) _ramplab_offer_paths .csv ;;
    tour) _ramplab_offer_paths .ini ;;
    *) _ramplab_offer_designs ;;
    esac
  fi
}

complete -F _ramplab ramplab
