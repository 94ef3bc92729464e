#!/bin/sh
# platformer.sh EXAMPLE_PLATFORMER X11_PROBE: the game's keys, in a real window on a private X server.
# shellcheck disable=SC2317  # most functions are called through `check`
tests=$(cd "$(dirname "$0")/.." && pwd)
probe=$2
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
# shellcheck source=tests/support/display.sh
. "$tests/support/display.sh"

export SDL_RENDER_DRIVER=software
"$1" >outcome &
demo=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --name '^platformer') || exit 1
xdotool windowfocus --sync "$window"

shows() { test "$("$probe" count "$window" "$1")" "$2" "$3"; }

check "there are coins to take" soon shows 62A8DE -gt 1000
xdotool key --delay 0 Tab
check "the briefest tap on Tab shows what collides" soon shows 6B7A99 -gt 50000
xdotool key --delay 0 Tab
check "and another hides it" soon shows 6B7A99 -lt 5000
xdotool key Escape
soon false 2>/dev/null # waits for the game to end
check "Esc ends the game" grep -q 'not won' outcome
finish
