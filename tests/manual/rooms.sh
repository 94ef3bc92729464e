#!/bin/sh
# rooms.sh EXAMPLE_ROOMS X11_PROBE: the game's keys, in a real window on a private X server.
# shellcheck disable=SC2317  # most functions are called through `check`
tests=$(cd "$(dirname "$0")/.." && pwd)
probe=$2
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
# shellcheck source=tests/support/display.sh
. "$tests/support/display.sh"

SDL_RENDER_DRIVER=software "$1" >outcome &
demo=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --name '^rooms') || exit 1
xdotool windowfocus --sync "$window"

# The hero's scarf has two texels of dark blue from behind, and one from the front.
dark_blue() { "$probe" count "$window" 2450B0; }
shows() { test "$(dark_blue)" "$1" "$2"; }

check "there is a hero" soon shows -gt 0
front=$(dark_blue)
xdotool key --delay 0 Up
check "the briefest tap turns it" soon shows -gt "$front"
xdotool key --delay 0 r
check "R starts again" soon shows -eq "$front"
finish
