#!/usr/bin/env python3
"""Cut GeoNames and Natural Earth down to the two files in conf/world/.

Usage: cut-world-data.py cities15000.txt countryInfo.txt land-110m.json DIR

The first two come with Debian's libtimezonemap-data, the third with npm's
world-atlas. The results are committed, so a build needs neither package.
DIR/names.tsv brings the names up to date.
"""

import json
import math
import re
import sys
import unicodedata
from pathlib import Path

SMALLEST_CITY = 300_000
CAPITAL = "PPLC"
# Parts of cities that are listed as well. GeoNames' own mark for those also takes in real cities.
DISTRICTS = {
    "Bochum-Hordel", "Borough of Queens", "Grand Dakar", "Islington", "Kalininskiy",
    "Khabarovsk Vtoroy", "Krasnogvargeisky", "New Kingston", "New South Memphis", "Ra's Bayrut",
    "South Boston", "Wandsbek", "West Raleigh", "Zagreb - Centar",
}
SAME_PLACE_KM = 2
KM_A_DEGREE = 111.2
# The screen can spell letters up to here in ASCII.
LAST_LATIN_LETTER = "\u017f"
# GeoNames marks long vowels there, and English does not.
UNACCENTED_COUNTRIES = {"Afghanistan", "Bangladesh", "India", "Iran", "Japan", "Pakistan"}

Names = dict[tuple[str, str], list[str]]

CITIES_HEADER = """\
# Capitals, and cities of over 300,000 people, largest first.
# From GeoNames (https://www.geonames.org), licensed CC BY 4.0; cut down.
# name, country, latitude, longitude, people, 1 for a capital, other|names, other|countries
"""
COAST_HEADER = """\
# Coastlines from Natural Earth (public domain), 1:110m, by way of world-atlas.
# A line is one stretch of coast: latitude,longitude in hundredths of a degree.
"""


def read_table(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line[:1] not in ("", "#")]


def is_beside(row: list[str], other: list[str]) -> bool:
    north = float(row[4]) - float(other[4])
    east = (float(row[5]) - float(other[5])) * math.cos(math.radians(float(row[4])))
    return row[8] == other[8] and math.hypot(north, east) * KM_A_DEGREE < SAME_PLACE_KM


def read_names(path: Path) -> Names:
    return {(row[0], row[1]): row[2:] for row in read_table(path)}


def unaccented(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))


def current_name(names: Names, country: str, city: str = "") -> tuple[str, str]:
    """The name to show, and the others that are accepted, among them the one it replaces."""
    former = city or country
    shown, others, *_ = [*names.get((country, city), []), "", ""]
    if shown:
        return shown, "|".join(filter(None, [former, others]))
    return unaccented(former) if country in UNACCENTED_COUNTRIES else former, others


def city_line(names: Names, city: str, country: str, row: list[str]) -> str:
    shown_city, other_cities = current_name(names, country, city)
    shown_country, other_countries = current_name(names, country)
    line = (
        f"{shown_city}\t{shown_country}\t{float(row[4]):.4f}\t{float(row[5]):.4f}\t{row[14]}\t"
        f"{int(row[7] == CAPITAL)}\t{other_cities}\t{other_countries}"
    )
    return line.rstrip("\t") + "\n"


def cut_cities(cities: Path, countries: Path, names: Names) -> str:
    country_names = {row[0]: row[4].strip() for row in read_table(countries)}
    kept: dict[tuple[str, str], list[str]] = {}
    for row in sorted(read_table(cities), key=lambda row: -int(row[14])):
        name = row[1] if max(row[1]) <= LAST_LATIN_LETTER else row[2]
        name = re.sub(r"[- ][Ss]hi$", "", name)  # Japanese for "city"
        if row[7] != CAPITAL and (
            int(row[14]) <= SMALLEST_CITY
            or name in DISTRICTS
            or any(is_beside(row, other) for other in kept.values())
        ):
            continue
        # A player could not tell two namesakes apart, so the larger stays.
        kept.setdefault((name, country_names[row[8]]), row)
    return CITIES_HEADER + "".join(
        city_line(names, name, country, row) for (name, country), row in kept.items()
    )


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
    names = read_names(out / "names.tsv")
    (out / "cities.tsv").write_text(cut_cities(cities, countries, names), "utf-8")
    (out / "coast.txt").write_text(cut_coast(land), "utf-8")


if __name__ == "__main__":
    main()
