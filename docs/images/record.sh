#!/usr/bin/env bash
# Records screen.gif, the picture at the top of the README, from the lifelens on the PATH.
#
#     xvfb-run -a -s '-screen 0 1280x720x24' docs/images/record.sh
#
# It needs kitty, xdotool, ffmpeg, Xvfb and the DejaVu fonts.
set -euo pipefail
output=$(realpath "$(dirname "$0")")/screen.gif

# An empty home keeps the user's config and autosaves out of the recording.
home=$(mktemp -d)
cd "$home"
HOME=$home XDG_CONFIG_HOME=$home XDG_STATE_HOME=$home LANG=C.UTF-8 kitty --config NONE \
  -o 'font_family=DejaVu Sans Mono' -o background=#101014 -o window_padding_width=6 \
  -o remember_window_size=no -o initial_window_width=92c -o initial_window_height=26c \
  -o cursor_blink_interval=0 lifelens &
terminal=$!
trap 'kill $terminal; wait; rm -rf "$home"' EXIT
window=$(xdotool search --sync --onlyvisible --class kitty)
xdotool windowfocus "$window" sleep 3

ffmpeg -loglevel error -f x11grab -window_id "$window" -draw_mouse 0 -framerate 10 -t 22 -i "$DISPLAY" \
  -codec:v utvideo -pix_fmt gbrp recording.mkv &
recorder=$!

# Read the welcome, watch the oscillators, draw an R-pentomino and run it, and then open a glider gun
# from the gallery.
xdotool sleep 2 key Return
xdotool sleep 3 key n sleep 0.1 type $'endless\n'
xdotool sleep 0.5 key --delay 250 space Up space Right space Down Down Left space Up Left space Left Left
xdotool sleep 2 key Return
xdotool sleep 3 key slash sleep 2 key Return
wait $recorder

ffmpeg -loglevel error -y -i recording.mkv \
  -filter_complex 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none' "$output"
