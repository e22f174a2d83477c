#!/usr/bin/env python3
"""Cut GeoNames and Natural Earth down to the two files in conf/world/.

Usage: cut-world-data.py cities15000.txt countryInfo.txt land-110m.json DIR

The first two come with Debian's libtimezonemap-data, the third with npm's
world-atlas. The results are committed, so a build needs neither package.
"""

import json
import sys
from pathlib import Path

SMALLEST_CITY = 300_000
# The screen can spell letters up to here in ASCII.
LAST_LATIN_LETTER = "\u017f"

CITIES_HEADER = """\
# Capitals, and cities of over 300,000 people, largest first.
# From GeoNames (https://www.geonames.org), licensed CC BY 4.0; cut down.
# name, country, latitude, longitude, people, 1 for a capital
"""
COAST_HEADER = """\
# Coastlines from Natural Earth (public domain), 1:110m, by way of world-atlas.
# A line is one stretch of coast: latitude,longitude in hundredths of a degree.
"""


def read_table(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line[:1] not in ("", "#")]


def cut_cities(cities: Path, countries: Path) -> str:
    country_names = {row[0]: row[4].strip() for row in read_table(countries)}
    kept: dict[tuple[str, str], str] = {}
    for row in sorted(read_table(cities), key=lambda row: -int(row[14])):
        capital = row[7] == "PPLC"
        if not capital and int(row[14]) <= SMALLEST_CITY:
            continue
        name = row[1] if max(row[1]) <= LAST_LATIN_LETTER else row[2]
        country = country_names[row[8]]
        place = f"{float(row[4]):.4f}\t{float(row[5]):.4f}"
        # A player could not tell two namesakes apart, so the larger stays.
        kept.setdefault(
            (name, country),
            f"{name}\t{country}\t{place}\t{row[14]}\t{int(capital)}\n",
        )
    return CITIES_HEADER + "".join(kept.values())


def cut_coast(land: Path) -> str:
    topology = json.loads(land.read_text(encoding="utf-8"))
    scale_x, scale_y = topology["transform"]["scale"]
    shift_x, shift_y = topology["transform"]["translate"]
    lines = []
    for arc in topology["arcs"]:
        x = y = 0
        points = []
        for step_x, step_y in arc:
            x += step_x
            y += step_y
            lat = round((y * scale_y + shift_y) * 100)
            lon = round((x * scale_x + shift_x) * 100)
            points.append(f"{lat},{lon}")
        lines.append(" ".join(points) + "\n")
    return COAST_HEADER + "".join(lines)


def main() -> None:
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    cities, countries, land, out = map(Path, sys.argv[1:])
    (out / "cities.tsv").write_text(cut_cities(cities, countries), "utf-8")
    (out / "coast.txt").write_text(cut_coast(land), "utf-8")


if __name__ == "__main__":
    main()
