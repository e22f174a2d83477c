#!/bin/sh
# Usage: update-docs.sh FROM TO, in the build folder.
# Writes the pages of the manual that come from the program's tables into the folder TO.
set -eu
from=$1 to=$2

# whole PAGE COMMAND...
whole() {
  page=$1
  shift
  text=$("$@")
  printf '%s\n' "$text" >"$to/$page"
}

# between_markers PAGE COMMAND... prints the page with the command's output as its generated part.
between_markers() {
  sed '/begin generated/q' "$from/$1"
  (shift && "$@") || exit
  sed -n '/end generated/,$p' "$from/$1"
}

whole keys.md build-aux/key-reference
whole keyboard.md build-aux/keyboard-reference
whole commands.md between_markers commands.md build-aux/command-reference markdown
whole ramplab.6 between_markers ramplab.6 build-aux/command-reference mdoc
