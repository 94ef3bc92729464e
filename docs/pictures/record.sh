#!/bin/sh
# Renews the pictures in this folder from the real program. Needs ImageMagick, gifsicle and optipng:
#
#     xvfb-run -s '-screen 0 1280x800x24' docs/pictures/record.sh build/hittest
set -eu
here=$(dirname "$0")
frames=$(mktemp -d)
hittest=$1
trap 'kill $demo; rm -r "$frames"' EXIT

start() {
    "$hittest" --seed 12 "$@" &
    demo=$!
    window=$(xdotool search --sync --onlyvisible --pid $demo)
    xdotool windowfocus --sync "$window" mousemove 1270 790 sleep 0.5
}

x=0 y=0 count=100
move() { x=$1 y=$2 && xdotool mousemove --window "$window" "$x" "$y" sleep 0.1; }
press() { xdotool "$@" sleep 0.1; }

# still NAME GEOMETRY
still() { xdotool sleep 0.3 && import -window "$window" -crop "$2" +repage "$here/$1.png"; }

# Screenshots lack the pointer, so one is drawn in.
frame() {
    count=$((count + 1))
    import -window "$window" miff:- | convert - -fill black -stroke white \
        -draw "translate $x,$y polygon 0,0 0,19 5,15 8,22 11,21 8,14 14,14" "$frames/$count.miff"
}

# glide X Y FRAMES
glide() {
    for left in $(seq "$3" -1 1); do
        move $((x + ($1 - x) / left)) $((y + ($2 - y) / left))
        frame
    done
}

start
still first-frame 1120x640+0+0
move 540 120 && glide 330 280 7 && glide 330 280 2
press click 1 && glide 330 280 5 && glide 870 330 8
press mousedown 1 && glide 900 310 4 && glide 832 310 7 && glide 832 310 8
still boxes 440x340+570+140
glide 880 210 9 && press mouseup 1 && glide 878 136 4
press mousedown 1 && glide 820 150 7 && press mouseup 1 && glide 820 150 4
glide 878 217 3 && press mousedown 1 && glide 910 290 5 && press mouseup 1
glide 835 616 6 && press click 1 && glide 668 190 6
press mousedown 1 && glide 628 190 9 && press mouseup 1 && glide 628 190 10
glide 765 616 5 && press click 1 && glide 590 290 6 && glide 720 150 12 && glide 720 150 8
convert -delay 9 "$frames"/*.miff +dither gif:- | gifsicle -O3 --colors 255 >"$here/demo.gif"
kill $demo

start
press key v
still steps 1120x186+0+382
press key t && move 640 220
still inside 510x440+300+52
move 780 150
still outside 510x440+300+52
press key t m && move 805 346 && press click --repeat 12 --delay 30 4
still pixels 440x340+590+200
kill $demo

start --pose-b 830,317
move 800 15 && press click 1 && move 800 600
still texel 1120x568+0+0
kill $demo

# A sheet of the rocket at twelve angles.
for degrees in $(seq 0 30 330); do
    convert "$here/../../assets/rocket.png" -background none -rotate "$degrees" +repage -gravity center \
        -extent 260x260 miff:-
done | convert - +append "$frames/spin.png"
start --frame-b 0,0,260,260 --pose-a 720,318 --pose-b 885,320 built-in "$frames/spin.png"
still filmstrip 700x102+0+466
# The examples play themselves. They are built beside the demo, by ./run test.
for run in 'platformer 116' 'rooms 110' 'dig 280' 'swarm 10'; do
    "$(dirname "$hittest")/docs/examples/example_${run% *}" "${run#* }" "$frames/${run% *}.png"
done
(cd "$frames" && montage platformer.png rooms.png dig.png swarm.png -tile 4x -geometry 400x225+3+0 png24:-) >"$here/examples.png"

for name in first-frame boxes steps inside outside texel pixels filmstrip examples; do
    optipng -quiet -strip all "$here/$name.png"
done
