#!/bin/sh
# Runs the export in each language against `trace` and `curve`. What has no tool here is skipped,
# unless EVERY_LANGUAGE is set.
set -eu

if [ -z "${EVERY_LANGUAGE-}" ] && ! command -v node >/dev/null; then
  echo 'The exported files are not checked: node is missing.'
  exit 77
fi
exec node "${srcdir:-.}/tests/export/compare.mjs" ./ramplab
