#!/bin/sh
# With the ncurses that macOS ships, ./run installs a newer one and configure refuses to go on.
set -eu

source=$(cd "${srcdir:-.}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir -p bin system build-aux src/engine
cp "$source/run" "$source/configure" .
cp -RL "$source/build-aux/autotools" build-aux
chmod -R u+w build-aux
touch src/engine/game.c

fail() {
  echo "$1" >&2
  cat log >&2
  exit 1
}

describe_ncurses() {
  mkdir -p "$1"
  printf 'Name: ncursesw\nDescription: for a test\nVersion: %s\n' "$2" >"$1/ncursesw.pc"
}

# The only package manager on this path is a Homebrew that notes what it is asked for.
for tool in cat cc dirname find make mkdir pkg-config readlink sed tail; do
  ln -s "$(command -v $tool)" bin
done
cat >bin/brew <<END
#!/bin/sh
if [ "\$1" = --prefix ]; then echo "$scratch/brew"; else echo "\$*" >"$scratch/asked"; fi
END
chmod +x bin/brew

export PKG_CONFIG_PATH="$scratch/system${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"

# This copy has no sources, so it stops after installing.
installs_ncurses() {
  : >asked
  PATH=$scratch/bin ./run setup >log 2>&1 || true
  grep -q 'list-sources' log || fail "./run did not get past installing"
  grep -qx 'install ncurses' asked
}

for version in 5.7.20081102 6.0.20150808; do
  describe_ncurses system $version
  installs_ncurses || fail "./run took ncurses $version"
done

./configure >log 2>&1 && fail "configure took ncurses 6.0"
grep -q 'ncursesw >= 6.1' log || fail "configure did not name the version that it needs"

describe_ncurses brew/opt/ncurses/lib/pkgconfig 6.1.20180127
if installs_ncurses; then fail "./run overlooked Homebrew's ncurses"; fi
