#!/bin/sh
# real_window.sh HITTEST X11_PROBE: the program in a real window on a private X server.
# shellcheck disable=SC2317  # most functions are called through `check`
hittest=$1
probe=$2
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
# shellcheck source=tests/support/display.sh
. "$tests/support/display.sh"

xdotool mousemove 1590 990
"$hittest" --seed 7 >commands 2>errors &
demo=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --pid $demo) || exit 1
xdotool windowmove "$window" 20 20 windowfocus --sync "$window"

move() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.06; }
drag() { move "$1" "$2" && xdotool mousedown 1 sleep 0.06 && move "$3" "$4" && xdotool mouseup 1 sleep 0.06; }
drop() { timeout 20 "$probe" drop "$window" "$(printf 'file://%s\r\n' "$@")"; }
shows() { test "$("$probe" count "$window" "$1")" "$2" "$3"; }
lines_over() { [ "$(wc -l <commands)" -gt "$1" ]; }

# says TEXT: asks for the command line, and looks for the text in it.
says() {
    lines=$(wc -l <commands)
    xdotool key c && soon lines_over "$lines" && tail -n 1 commands | grep -qF -- "$1"
    result=$?
    [ $result = 0 ] || tail -n 1 commands
    xdotool key Escape
    return $result
}

# painted_as_reported ZOOM_SQUARED: runs the copied command, and compares its area with the screen.
hittest() { "$hittest" --report "$@"; }
painted_as_reported() {
    says hittest || return
    area=$(eval "$(tail -n 1 commands)" 2>/dev/null | jq '.overlap.area // 0')
    soon shows 00FFFF -eq $((area * $1))
}

check "the title" [ "$(xdotool getwindowname "$window")" = hittest ]
check "the first overlap is painted" painted_as_reported 1
if [ -r /proc/$demo/status ]; then
    sleep 1
    before=$(grep ctxt_switches /proc/$demo/status)
    sleep 1
    check "idle, with no file to watch, it never wakes" [ "$before" = "$(grep ctxt_switches /proc/$demo/status)" ]
fi
move 290 312
check "hover" soon shows FF0000 -gt 1000
xdotool mousemove 1590 990
check "hover ends outside the window" soon shows FF0000 -eq 0
move 560 100 && xdotool click 1
check "a click makes a new square" says '--seed 8 '
drag 850 330 830 350
check "a drag moves a sprite, and makes no square" says '--seed 8 --alpha-above 134 --pose-a 720,318,0,1,1 --pose-b 848,357,0,1,1'
drag 848 276 948 357
check "the handle rotates it" says '848,357,90,1,1'
xdotool key shift+q w x ctrl+Right d
check "keys" says '--alpha-above 139 --pose-a 720,318,0,1,1 --pose-b 848.25,357,75,-1.05,1.05'
check "the rotated overlap is painted" painted_as_reported 1
xdotool key ctrl+s ctrl+w ctrl+w ctrl+d alt+e ctrl+z ctrl+z ctrl+shift+z
check "Ctrl with a letter changes no pose, but undoes" says '--alpha-above 139 --pose-a 720,318,0,1,1 --pose-b 848.25,357,75,-1.05,1.05'
xdotool key alt+e
check "Alt is fine" says ',75.1,'
xdotool key BackSpace ctrl+Left && drag 830 350 850 330
move 850 330 && xdotool mousedown 1 sleep 0.06 && move 900 400 && xdotool key Escape mouseup 1
check "Escape cancels a drag" says '--pose-b 868,337,'
hittest_code() { "$hittest" --code "$@"; }
eval "$(tail -n 1 commands | sed 's/^hittest/hittest_code/')" >expected.c
clipboard_is() { timeout 20 "$probe" paste "$window" UTF8_STRING | cmp -s - "$1"; }
move 940 616 && xdotool click 1
check "the button copies what --code prints" soon clipboard_is expected.c
xdotool key Escape
drag 850 330 1300 330 && move 700 500
check "a release outside the window ends the drag" says '--pose-b 1318,337,'

xdotool key ctrl+z windowsize --sync "$window" 1320 840 sleep 0.3
move 390 412
check "hover after a resize" soon shows FF0000 -gt 1000
move 905 447 && xdotool click --repeat 8 --delay 30 4
check "zoomed four times, a pixel is sixteen device pixels" painted_as_reported 16
drag 905 400 925 400
check "a drag at that zoom" says '--pose-b 873,337,'
xdotool key 0 o
check "slide mode pushes out" soon shows 00FFFF -eq 0
drag 870 322 100 322
check "and holds against a jerk" says '--pose-b 8'
xdotool key o

xdotool key 0
for view in m:F2B01E t:1F7A4D b:B0287D v:23253A; do
    move 736 250
    xdotool sleep 0.2
    before=$("$probe" count "$window" "${view#*:}")
    xdotool key "${view%:*}"
    check "the view of key ${view%:*}" soon shows "${view#*:}" -gt $((before + 10))
    xdotool key "${view%:*}"
done
xdotool key g
check "no guides" soon shows FFFFFF -lt 2000
xdotool key h
check "help" soon shows FFFFFF -gt 100000
xdotool key Escape Return Return
check "Enter opens the menu, and runs its first item" soon shows FFFFFF -lt 2000
xdotool key Left
check "which selects the station" says '--pose-a 719,318,'
xdotool key Right g

cp "$tests/images/rgba_soft.png" "it's \$(art).png"
move 660 335 && drop "$scratch/it's%20\$(art).png"
check "a drop replaces the sprite under it" says "-- '$scratch/it'\\''s \$(art).png'"
drop "$scratch/missing.png"
check "a failed drop says why" soon grep -q 'missing.png: No such file' errors
drop "$tests/images/24.bmp" "$scratch/it's%20\$(art).png"
check "two files replace both" says "24.bmp' '$scratch/it"
xdotool key 0
check "and the copied command reproduces them" painted_as_reported 1
before=$("$probe" count "$window" 00FFFF)
head -c 500 "$tests/images/24.tga" >"it's \$(art).png"
check "a half-written file is noticed" soon grep -q 'cut off' errors
check "and leaves the old picture" shows 00FFFF -eq "$before"
rm "it's \$(art).png" && sleep 0.5 && cp "$tests/images/24.tga" "it's \$(art).png"
check "an edit shows by itself" soon shows 00FFFF -eq $((13 * 29))

echo precious >hittest-1.png
xdotool key p
check "a screenshot takes a free name" soon "$hittest" --report hittest-2.png >/dev/null 2>&1
check "and spares the one in use" grep -q precious hittest-1.png

if [ -r /proc/$demo/stat ]; then
    ticks() { awk '{ print $14 + $15 }' /proc/$demo/stat; }
    sleep 1
    before=$(ticks)
    sleep 2
    check "watching files takes next to no CPU" [ "$(ticks)" -le $((before + 2)) ]
fi
kill $demo
check "it quits cleanly" wait $demo

# No event comes to wake it, so it must be watching the file, though only B has one.
cp "$tests/images/rgba_soft.png" only_b.png
xdotool mousemove 1590 990
"$hittest" --pose-a 300,300,0,4 --pose-b 30,300 built-in only_b.png 2>>errors &
demo=$!
window=$(timeout 20 xdotool search --sync --onlyvisible --pid $demo) || exit 1
check "a second image alone" soon shows 00FFFF -gt 0
sleep 1 && cp "$tests/images/24.tga" only_b.png
check "is watched too" soon shows 00FFFF -eq 688
kill $demo && wait $demo

mkfifo pipe
"$hittest" >pipe 2>>errors &
demo=$!
: <pipe # its only reader comes and goes
window=$(timeout 20 xdotool search --sync --onlyvisible --pid $demo) || exit 1
xdotool windowfocus --sync "$window" key c
check "C into a closed pipe says so" soon grep -q 'cannot print the command: Broken pipe' errors
kill $demo
check "and the window lives on" wait $demo
[ "$failed" = 0 ] || cat errors
finish
