#!/bin/sh
# No two source files call each other, directly or through others. Run by `make check`.
set -eu

calls=$(
  (cd "${srcdir:?}" && find src -name '*.c') | sed 's/c$/o/' | xargs nm -A -P | awk '
    $3 == "T" { home[$2] = $1 }
    $3 == "U" { caller[NR] = $1; callee[NR] = $2 }
    END { for (call in callee) if (callee[call] in home) print caller[call], home[callee[call]] }'
)
test -n "$calls"
echo "$calls" | tsort >/dev/null
