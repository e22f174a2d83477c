#!/bin/sh
# Runs the exported JavaScript and C against `trace`. Without node this is skipped.
set -eu

if ! command -v node >/dev/null; then
  echo 'The exported files are not checked: node is missing.'
  exit 77
fi
exec node "${srcdir:-.}/tests/export/compare.mjs" ./ramplab
