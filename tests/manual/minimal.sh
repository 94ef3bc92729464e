#!/bin/sh
# minimal.sh EXAMPLE_MINIMAL X11_PROBE: the first example, in a real window on a private X server.
# shellcheck disable=SC2317  # most functions are called through `check`
tests=$(cd "$(dirname "$0")/.." && pwd)
probe=$2
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
# shellcheck source=tests/support/display.sh
. "$tests/support/display.sh"

export SDL_RENDER_DRIVER=software SDL_MOUSE_FOCUS_CLICKTHROUGH=1
(cd "$tests/.." && exec "$1") &
demo=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --name '^minimal') || exit 1

move() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.1; }
count() { "$probe" count "$window" "$1"; }
shows() { test "$(count "$1")" "$2" "$3"; }

move 190 225
check "the square is red under the mouse" soon shows FF0000 -gt 400
before=$(count FF0000)
xdotool click 1
check "a click makes a new one" soon shows FF0000 -ne "$before"
move 10 10
check "and it is not red elsewhere" soon shows FF0000 -eq 0
check "the overlap is painted" soon shows 00FFFF -gt 100
move 680 315 && xdotool mousedown 1 sleep 0.1 && move 850 410 && xdotool mouseup 1
check "until the rocket is dragged away" soon shows 00FFFF -eq 0
finish
