# Prints C for src/modes/targeting/world.h, from cities.tsv and then coast.txt.
BEGIN {
    FS = "\t"
    print "#include \"modes/targeting/world.h\""
    print "const City world_cities[] = {"
}
/^#/ { next }
FILENAME ~ /cities/ {
    printf "{\"%s\", \"%s\", {%s, %s}, %s, %s, \"%s\", \"%s\"},\n", $1, $2, $3, $4, $5, $6, $7, $8
    cities++
    next
}
{
    if (!points)
        print "};\nconst CoastPoint world_coast[] = {"
    count = split($0, line, " ")
    for (i = 1; i <= count; i++)
        printf "{%s,%d},", line[i], i == 1
    print ""
    points += count
}
END {
    print "};"
    printf "const int world_city_count = %d;\nconst int world_coast_count = %d;\n", cities, points
    printf "_Static_assert(%d <= MOST_CITIES && %d <= MOST_COAST_POINTS, \"raise the limits\");\n", cities, points
}
