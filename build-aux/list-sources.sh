#!/bin/sh
# Prints build-aux/sources.am from the files in the tree. Automake has no wildcards, so ./run
# refreshes that list with this script, and a new file needs no other mention.
set -eu
cd "$(dirname "$0")/.."

list() {
  printf '\n%s =' "$1"
  LC_ALL=C sort | while read -r path; do printf ' \\\n\t%s' "$path"; done
  echo
}

programs() {
  find "$@" -name '*.c' ! -path '*/support/*' | sed 's/\.c$//'
}

echo '# Made by build-aux/list-sources.sh. Do not edit.'
find src -name '*.[ch]' ! -name main.c | list library_files
find src/ramp -name '*.[ch]' | list ramp_files
find src/export/templates -name '*.in' | list export_templates
find src/cli/commands -name '*.c' | sed 's|.*/||; s/\.c$//' | list command_names
find conf -name '*.ini' -o -name '*.lua' | list shipped
find conf -maxdepth 1 -name '*.conf' | list keymaps
find doc -name '*.md' -o -name '*.gif' | list manual_pages
find tests/support -name '*.[ch]' | list test_support_files
programs tests/browser/*.c tests/commands tests/e2e tests/formats tests/ssh tests/unit | list test_programs
find tests/docs tests/export tests/unit -name '*.sh' 2>/dev/null | list test_scripts
find tests/cases tests/docs tests/export tests/fuzz tests/released -type f ! -name '*.pyc' \
  2>/dev/null | list test_files
find tests/browser -maxdepth 1 -type f ! -name '*.c' | list browser_test_files
find tests/bench/support -name '*.[ch]' | list bench_support_files
programs tests/bench | list bench_programs
