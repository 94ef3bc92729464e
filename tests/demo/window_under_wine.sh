#!/bin/sh
# window_under_wine.sh HITTEST_EXE: the Windows program in a real window. It needs an X display.
# shellcheck disable=SC2317  # the functions are called through `check`
program=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"

# after_key KEY COMMAND...: presses the key until the command is true, for up to a minute.
after_key() {
    key=$1
    shift
    for _ in $(seq 60); do
        xdotool key "$key" sleep 1
        "$@" && return
    done
    false
}

cp "$tests/images/rgba_soft.png" 猫.png
echo precious >hittest-1.png
wine "$program" 猫.png >commands &
window=$(timeout 60 xdotool search --sync --onlyvisible --name hittest) || exit 1
xdotool mousemove --window "$window" 290 312 windowfocus --sync "$window"

check "C prints the command" after_key c grep -q 猫.png commands
check "P takes a free name" after_key p [ -s hittest-2.png ]
check "and spares the one in use" grep -q precious hittest-1.png
finish
