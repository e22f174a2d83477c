#!/bin/sh
# Usage: record-demo.sh PROGRAM OUTPUT.gif
# Films the real program in an 80x24 xterm: bots play two games, a scripted game is opened and tuned,
# and a class joins a host on 127.0.0.1 by SSH.
# Needs Xvfb, xterm, xdotool, ImageMagick, OpenSSH's client and the DejaVu Sans Mono font.
set -eu

if [ $# != 2 ]; then
  echo "usage: $0 PROGRAM OUTPUT.gif" >&2
  exit 2
fi
program=$(readlink -f "$1")
if [ -z "${DEMO_FOLDER-}" ]; then
  DEMO_FOLDER=$(mktemp -d)
  export DEMO_FOLDER
  trap 'rm -rf "$DEMO_FOLDER"' EXIT
  # The screen is kept in a file, so a frame costs only a copy.
  xvfb-run -a -s "-screen 0 816x496x24 -nocursor -fbdir $DEMO_FOLDER" "$0" "$@"
  exit
fi

work=$DEMO_FOLDER
children=
# shellcheck disable=SC2086 # One word a process.
trap 'kill $children 2>/dev/null || true' EXIT

# An empty home keeps the caller's designs and scores out of the picture.
start() {
  env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" PATH="$PATH" HOME="$work" LANG=C.UTF-8 \
    TERM=xterm-256color "$@" &
  children="$children $!"
}

# With no window manager, keys go to the newest window, which is under the pointer.
show() {
  start xterm -geometry 80x24+0+0 -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 12 -b 8 -bw 0 \
    -bg '#14161c' -fg '#d8dce4' -e "$program" "$@"
  timeout 20 xdotool search --sync --onlyvisible --pid $! >/dev/null
  xdotool mousemove 2 2 sleep 1
}

# Takes a frame that is shown for $1 hundredths of a second.
frame=1000
shoot() {
  frame=$((frame + 1))
  cp "$work/Xvfb_screen0" "$work/$frame.xwd"
  echo "-delay $1 $work/$frame.xwd" >>"$work/frames"
}

film() {
  for _ in $(seq "$1"); do
    shoot 10
    sleep 0.09
  done
}

# Runs the game at eight times the speed for $1 seconds, to pass its quiet start.
skip() {
  xdotool key plus plus plus sleep "$1" key minus minus minus sleep 4.5
}

film_games() {
  show play stars rhythm dodger targeting --bot expert --seed 7
  skip 2
  film 18
  xdotool key 3
  skip 2
  film 18
}

film_tuning() {
  xdotool key slash sleep 0.5
  shoot 150
  xdotool type hop
  sleep 0.5
  shoot 100
  xdotool key Return b b
  skip 1
  film 15
  xdotool key t
  for _ in 1 2 3 4 5 6 7 8; do
    xdotool key Left
    film 3
  done
  xdotool key g sleep 10
  shoot 350
  xdotool key g p
}

film_class() {
  start "$program" host --headless --board "$work/class" --ssh-port 0 --web-port 0 \
    >"$work/doors" 2>/dev/null
  timeout 20 sh -c "until grep -q '^code' '$work/doors'; do sleep 0.1; done"
  printf '#!/bin/sh\necho %s\n' "$(sed -n 's/^code //p' "$work/doors")" >"$work/code"
  chmod +x "$work/code"
  show teach "$work/class" hop
  shoot 150
  for student in Ada Bo Cy; do
    start SSH_ASKPASS="$work/code" SSH_ASKPASS_REQUIRE=force ssh -ttn -F none \
      -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null \
      -p "$(sed -n 's/^ssh .*://p' "$work/doors")" "$student@127.0.0.1" >/dev/null 2>&1
    sleep 2
    shoot 80
  done
  shoot 200
}

film_games
film_tuning
film_class

# One small palette, and only the pixels that change, keep the file small.
convert "$work"/*[05].xwd -sample 50% -append +dither -colors 64 -unique-colors "$work/palette.png"
# shellcheck disable=SC2046 # The list holds options and files.
convert -loop 0 $(cat "$work/frames") +dither -remap "$work/palette.png" -layers optimize "$2"
