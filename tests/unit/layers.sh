#!/bin/sh
# A folder of src/ includes only itself and the folders before it in this list, and nothing
# outside src/modes includes the header of a single mode. src/ramp is exported as it stands, so
# it includes only headers that need nothing else, allocates nothing, does no I/O and never aborts.
set -eu

layers='base canvas curve ramp engine script modes design lab report export recording scores profile class term host ui cli'

cd "${srcdir:-.}/src"
find . -name '*.[ch]' -exec awk -v layers="$layers" '
    function complain(what) {
        print "src/" substr(FILENAME, 3) ":" FNR ": " what
        failed = 1
    }
    BEGIN {
        for (count = split(layers, names, " "); count > 0; count--)
            rank[names[count]] = count
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        folder = path[2]
        if (!(folder in rank))
            complain(folder " is not in the list of layers")
    }
    /^[ \t]*#[ \t]*include[ \t]*"/ {
        split($0, quoted, "\"")
        header = quoted[2]
        depth = split(header, parts, "/")
        if (!(parts[1] in rank) || header ~ /\.\./)
            complain(header " is not a path from src/")
        else if (folder in rank && rank[parts[1]] > rank[folder])
            complain(folder " may not include " header)
        else if (parts[1] == "modes" && depth > 2 && folder != "modes")
            complain(header " belongs to one mode; go through engine/mode.h")
    }
    END { exit failed }
' {} +

standalone='base/maths.h base/option_row.h curve/sigmoid.h'
allowed="\"ramp/|\"($(echo "$standalone" | tr ' ' '|'))\"|<(math|std(arg|bool|def|io|lib)|string)\.h>"
forbidden='(m|c|re|aligned_)alloc|free|strn?dup|abort|assert|_?[eE]xit|f?(printf|puts|open|read|write)|getenv'
# shellcheck disable=SC2086 # a list of paths.
if grep -rnE '^[[:space:]]*#[[:space:]]*include' ramp $standalone | grep -vE "$allowed" ||
  grep -rnE "(^|[^_[:alnum:]])($forbidden)\(" ramp $standalone; then
  echo 'These lines would not work in an exported file.'
  exit 1
fi
