#!/bin/sh
# Runs every command in the manual. Nothing else needs Python, so without it this is skipped.
set -eu

if ! command -v python3 >/dev/null; then
  echo "The manual's commands are skipped: python3 is missing."
  exit 77
fi
exec python3 -B "${srcdir:-.}/tests/docs/check.py" ./ramplab "${srcdir:-.}"
