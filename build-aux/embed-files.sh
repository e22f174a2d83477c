#!/bin/sh
# Prints C that holds the named files of conf/, for src/design/shipped.h.
set -eu

echo '#include "design/shipped.h"'
echo 'const ShippedFile shipped_files[] = {'
for file in "$@"; do
  echo "{\"${file#conf/}\", (const unsigned char[]){"
  od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
  echo '0}},'
done
echo '{0, 0}};'
