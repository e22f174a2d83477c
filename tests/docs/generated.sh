#!/bin/sh
# Fails when a generated part of the manual is not what the program gives. Run by `make check`.
set -eu

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
sh "${srcdir:?}/build-aux/update-docs.sh" "$srcdir/doc" "$fresh"
for page in "$fresh"/*; do
  diff -u "$srcdir/doc/${page##*/}" "$page" && continue
  echo "doc/${page##*/} is stale: run 'make update-docs'" >&2
  exit 1
done
