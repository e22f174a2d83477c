#!/bin/sh
# Usage: record-demo.sh PROGRAM OUTPUT.gif
# Films the real program in an 80x24 xterm: a bot plays each game, with the review and the forecast
# of the first, and then the Curve tab opens.
# Needs xvfb-run, xterm, xdotool, ImageMagick and the DejaVu Sans Mono font.
set -eu

frames_per_scene=24
hundredths_per_frame=10

if [ $# != 2 ]; then
  echo "usage: $0 PROGRAM OUTPUT.gif" >&2
  exit 2
fi
if [ -z "${ON_VIRTUAL_DISPLAY-}" ]; then
  ON_VIRTUAL_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1024x640x24' "$0" "$@"
fi

work=$(mktemp -d)
trap 'kill "$terminal" 2>/dev/null; rm -rf "$work"' EXIT

# An empty home keeps the caller's designs and scores out of the picture.
env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" PATH="$PATH" HOME="$work" LANG=C.UTF-8 \
  xterm -geometry 80x24+0+0 -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 12 -b 8 -bw 0 \
  -bg '#14161c' -fg '#d8dce4' -e "$1" play --bot expert --seed 7 &
terminal=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --class xterm)

# With no window manager, keys go to the window under the pointer.
xdotool mousemove 2 2 sleep 1

frame=1000
shoot() {
  frame=$((frame + 1))
  import -silent -window "$window" -depth 8 "$work/$frame.ppm" &
  sleep "$(printf '0.%02d' $hundredths_per_frame)"
  wait $!
}

# Opens tab $1, runs it at eight times the speed for $2 seconds to pass the quiet start, and films.
film_game() {
  xdotool key "$1" plus plus plus sleep "$2" key minus minus minus sleep 3
  for _ in $(seq $frames_per_scene); do shoot; done
}

# Goes back a few seconds, and plays them in slow motion.
film_review() {
  xdotool key p e End Left Left minus space
  for _ in $(seq $frames_per_scene); do shoot; done
  xdotool key e
}

film_forecast() {
  xdotool key g
  for _ in $(seq $frames_per_scene); do shoot; done
  xdotool key g
}

film_curve() {
  xdotool key 5 sleep 0.5
  for _ in $(seq $frames_per_scene); do
    xdotool key Right Right
    shoot
  done
}

film_game 1 5
film_review
film_forecast
film_game 2 2
film_game 3 3
film_game 4 1
film_curve

# One small palette, and only the pixels that change, keep the file under 1 MB.
convert "$work"/*0.ppm -append +dither -colors 96 -unique-colors "$work/palette.png"
convert -delay $hundredths_per_frame -loop 0 "$work"/*.ppm +dither -remap "$work/palette.png" \
  -layers optimize "$2"
