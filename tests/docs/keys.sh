#!/bin/sh
# Fails when doc/keys.md is not what the option tables give. Run by `make check`.
set -eu

build-aux/key-reference | diff -u "${srcdir:?}/doc/keys.md" - && exit
echo "doc/keys.md is stale: run 'make update-docs'" >&2
exit 1
