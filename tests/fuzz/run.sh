#!/bin/sh
# Builds each tests/fuzz/NAME.c as a libFuzzer target, and runs them two at a time, starting from
# any files in tests/fuzz/seeds/NAME. Fails on a finding, and leaves the input that caused it in
# BUILD_DIR. The corpus there is kept from one run to the next. FUZZ_SEED fixes the random choices.
# FUZZ_LIBRARY names a libramplab.a that is already built for fuzzing.
set -eu

if [ $# -lt 1 ] || [ $# -gt 2 ]; then
  echo "usage: $0 SECONDS [BUILD_DIR]" >&2
  exit 2
fi
seconds=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "${2:-$root/build/fuzz}"
cd "${2:-$root/build/fuzz}"

libraries='inih cminpack libutf8proc muparser luajit'
flags='-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all'

# Runs a function on every second line of a file. The first argument is 0 or 1.
run_half() {
  awk -v half="$1" 'NR % 2 == half' "$3" | (
    failed=0
    while read -r item; do "$2" "$item" </dev/null || failed=1; done
    exit "$failed"
  )
}

two_at_a_time() {
  run_half 1 "$@" &
  other=$!
  status=0
  run_half 0 "$@" || status=1
  wait "$other" && [ "$status" = 0 ]
}

build_library() {
  "$root/run" setup
  [ -f Makefile ] || "$root/configure" -q CC=clang CFLAGS="$flags -fsanitize=fuzzer-no-link"
  make -s -j 2 libramplab.a
}

build_target() {
  # shellcheck disable=SC2046,SC2086 # The flags are several words.
  clang -std=c11 -pthread -ffp-contract=off -D_DEFAULT_SOURCE -I"$root/src" $flags \
    -fsanitize=fuzzer -no-pie "$root/tests/fuzz/$1.c" "${FUZZ_LIBRARY:-libramplab.a}" \
    $(pkg-config --cflags --libs "$libraries") -lm -o "$1"
}

plant_seeds() {
  mkdir -p ini-corpus csv-corpus scores-corpus board-corpus
  cp -f "$root"/tests/released/1.3.0/lesson/*.bulletin "$root"/tests/released/1.1.0/board/*.guess \
    "$root"/tests/released/1.2.0/board/*.round board-corpus
  cp -f "$root"/tests/released/1.0.0/board/*.csv scores-corpus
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
  mkdir -p "$1-corpus"
  if [ -d "$root/tests/fuzz/seeds/$1" ]; then
    cp -Rf "$root/tests/fuzz/seeds/$1/." "$1-corpus"
  fi
  if "./$1" -max_total_time="$seconds" -max_len=2048 -timeout=60 -seed="${FUZZ_SEED:-0}" \
    -artifact_prefix="$PWD/$1-" "$1-corpus" >"$1.log" 2>&1; then
    echo "$1: $(tail -n 1 "$1.log")"
  else
    grep -v '^#[0-9]' "$1.log" >&2
    return 1
  fi
}

for source in "$root"/tests/fuzz/*.c; do basename "$source" .c; done >targets
[ -n "${FUZZ_LIBRARY-}" ] || build_library
two_at_a_time build_target targets
plant_seeds
two_at_a_time fuzz targets
