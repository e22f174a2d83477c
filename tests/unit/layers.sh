#!/bin/sh
# A folder of src/ includes only itself and the folders before it in this list, and nothing
# outside src/modes includes the header of a single mode.
set -eu

layers='base canvas curve ramp engine modes design lab report scores term ui cli'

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
