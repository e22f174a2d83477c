#!/bin/sh
# Runs `make check` in the current folder with any arguments, prints the log of each test program
# that failed, and ends on "N passed, N failed". Automake counts programs; this counts their cases.
set -eu

# Prints the cases passed, failed and skipped in the log $1 of a program whose result was $2.
count_cases() {
  awk -v result="$2" '
    /^\[ RUN +\]/ { begun++ }                                     # cmocka
    /^\[ +OK \]/ { passed++ }
    /^\[ +SKIPPED \] .*test\(s\), listed/ { listing = 1 }
    /^\[=+\] .*Running/ { listing = 0 }
    /^\[ +SKIPPED \]/ && !listing { skipped++ }
    /^SKIP: / { skipped++ }                                       # a part of a script
    /^Ran [0-9]+ tests? in / { begun += $2; passed += $2 }        # unittest
    /^(OK|FAILED) \(/ {
      for (i = split($0, words, /[(), =]+/); i > 1; i--) {
        if (words[i - 1] ~ /^(failures|errors|skipped)$/) passed -= words[i]
        if (words[i - 1] == "skipped") skipped += words[i]
      }
    }
    END {
      if (passed < 0) passed = 0
      failed = begun - passed - skipped
      if (result == "PASS" && !begun) passed = 1
      else if (result == "SKIP") skipped += !skipped
      else if (result != "PASS" && failed < 1) failed = 1
      print passed + 0, (failed > 0 ? failed : 0), skipped + 0
    }' "$1"
}

find . -name '*.trs' -exec rm {} +
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
rm -f check.failed
# More jobs than cores, since the tests on a terminal mostly wait.
{ make -s -j $((cores + 2)) check "$@" 2>&1 || touch check.failed; } | tee check.log |
  grep --line-buffered -E '^(PASS|FAIL|SKIP|ERROR): ' || true

find . -name '*.trs' | sort | {
  all_passed=0 all_failed=0 all_skipped=0
  while read -r record; do
    log=${record%.trs}.log
    read -r passed failed skipped <<END
$(count_cases "$log" "$(sed -n 's/^:global-test-result: //p' "$record")")
END
    if [ "$failed" -gt 0 ]; then
      printf '\n--- %s\n' "$log"
      cat "$log"
    elif [ "$passed" = 0 ]; then
      head -n 1 "$log" # why it was skipped
    else
      grep '^SKIP: ' "$log" || true
    fi
    all_passed=$((all_passed + passed))
    all_failed=$((all_failed + failed))
    all_skipped=$((all_skipped + skipped))
  done
  if [ -e check.failed ] && [ $all_failed = 0 ]; then
    tail -n 40 check.log
    all_failed=1
  fi
  [ $all_skipped = 0 ] || echo "$all_skipped skipped"
  echo "$all_passed passed, $all_failed failed"
  [ $all_failed = 0 ]
}
