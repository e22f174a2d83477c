#!/bin/sh
# Builds the libFuzzer targets with clang and runs both at once. Fails on a finding, and leaves
# the input that caused it in BUILD_DIR. The corpus there is kept from one run to the next.
set -eu

if [ $# -lt 1 ] || [ $# -gt 2 ]; then
  echo "usage: $0 SECONDS [BUILD_DIR]" >&2
  exit 2
fi
seconds=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "${2:-$root/build/fuzz}"
cd "${2:-$root/build/fuzz}"

compile() {
  # shellcheck disable=SC2046 # pkg-config prints several words.
  $(command -v ccache || true) clang -std=c11 -g -O1 -D_DEFAULT_SOURCE -I"$root/src" \
    $(pkg-config --cflags ncursesw inih cminpack) -fsanitize=fuzzer,address,undefined \
    -fno-sanitize-recover=all "$@"
}

build() {
  (cd "$root" && LC_ALL=C awk -f build-aux/embed-world.awk \
    conf/world/cities.tsv conf/world/coast.txt) >world.c
  rm -rf objects
  mkdir objects
  count=0
  for source in world.c "$root"/src/base/*.c "$root"/src/canvas/*.c "$root"/src/engine/*.c \
    "$root"/src/ramp/*.c "$root"/src/ramp/rules/*.c \
    "$root"/src/curve/*.c "$root"/src/modes/*.c "$root"/src/modes/*/*.c "$root"/src/design/*.c; do
    case $source in */draft.c | */source.c | */watch.c) continue ;; esac
    count=$((count + 1))
    compile -c "$source" -o "objects/$count.o"
  done
  ar rcs objects/all.a objects/*.o
  for target in ini csv; do
    # shellcheck disable=SC2046
    compile "$root/tests/fuzz/$target.c" objects/all.a $(pkg-config --libs inih cminpack) -lm \
      -o "$target"
  done
}

plant_seeds() {
  mkdir -p ini-corpus csv-corpus
  for design in "$root"/conf/*.ini "$root"/conf/examples/*.ini; do
    sed -e 's/ *;.*//' -e '/^$/d' "$design" >"ini-corpus/${design##*/}"
  done
  printf '\357\273\277[game]\r\n mode: "stars" # a\r\ntitle = \047b;c\047\rgap=5' >ini-corpus/untidy
  sed -n 's/^\([0-9][0-9]*\) = /\1,/p' "$root/conf/progression.ini" >csv-corpus/anchors
  printf 'Title\r\n\r\n"x";"y"\r\n1;0,5\r\n2;"1,5"\r\n3;4' >csv-corpus/spreadsheet
  printf '1\t1e-99\n1.000000001\t1e99\n3\t-2\n1e99\t7\n' >csv-corpus/extremes
  iconv -f UTF-8 -t UTF-16 ini-corpus/untidy >ini-corpus/wide
  iconv -f UTF-8 -t UTF-16 csv-corpus/spreadsheet >csv-corpus/wide
}

fuzz() {
  if "./$1" -max_total_time="$seconds" -max_len=2048 -timeout=60 -artifact_prefix="$PWD/$1-" \
    "$1-corpus" >"$1.log" 2>&1; then
    echo "$1: $(tail -n 1 "$1.log")"
  else
    grep -v '^#[0-9]' "$1.log" >&2
    return 1
  fi
}

build
plant_seeds
status=0
fuzz ini &
ini=$!
fuzz csv || status=1
wait "$ini" || status=1
exit "$status"
