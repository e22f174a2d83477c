# Bash completion for ramplab. Commands, options, choices and designs are read from its --help.
# shellcheck shell=bash

_ramplab_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$current")
}

# Offers folders, and the files whose names match the pattern $1 if it is given.
_ramplab_offer_paths() {
  compopt -o filenames 2>/dev/null
  _ramplab_offer -d
  [[ -z ${1-} ]] || _ramplab_offer -f -X "!$1"
}

_ramplab_offer_designs() {
  local file name
  _ramplab_offer -W "$("$program" play --help | sed -n '/^Built-in designs/,/^$/s/^  //p')"
  # Compared here, since compgen -W would expand a file's name as shell code.
  for file in "${XDG_CONFIG_HOME:-$HOME/.config}"/ramplab/*.ini; do
    name=${file##*/}
    [[ -f $file && $name == "$current"* ]] && COMPREPLY+=("${name%.ini}")
  done
  _ramplab_offer_paths '*.ini'
}

# $1 is what the help calls the value, such as FILE.csv or table|csv|json.
_ramplab_offer_value() {
  case $1 in
  *\|*) _ramplab_offer -W "$(tr '|' '\n' <<<"$1" | grep -x '[[:lower:][:digit:]_-]*')" ;;
  *DESIGN* | 'A [B]') _ramplab_offer_designs ;;
  *CHAPTER*) _ramplab_offer_paths '*.ini' ;;
  FILE.[[:lower:]]*) _ramplab_offer_paths "*${1#FILE}" ;;
  *FILE*) _ramplab_offer_paths '*' ;;
  *DIR* | *BOARD*) _ramplab_offer_paths ;;
  esac
}

_ramplab() {
  local program=${1/#\~\//$HOME/} current=$2 previous=$3 commands command=play help word value=
  COMPREPLY=()
  # Bash splits --bot=expert into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

  commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word && break
  done
  help=$("$program" "$command" --help 2>/dev/null)
  if [[ $previous == --* && $help == *$'\n'"  $previous "* ]]; then
    value=${help#*$'\n'"  $previous "}
    value=${value%%[[:space:]]*}
  fi

  if [[ -n $value ]]; then
    _ramplab_offer_value "$value"
  elif [[ $current == -* ]]; then
    _ramplab_offer -W "$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")"
  elif ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} == help ]]; then
    _ramplab_offer -W "$commands"
    # A design plays without the word "play".
    [[ -z $current || $previous == help ]] || _ramplab_offer_designs
  else
    _ramplab_offer_value "$(sed -n '1s/^Usage: ramplab [a-z]* \(.*\) \[OPTION.*/\1/p' <<<"$help")"
  fi
}

complete -F _ramplab ramplab
