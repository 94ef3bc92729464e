#!/bin/sh
# stray_pixels.sh HITTEST: runs the shell loop in demo.md, as it stands there, on a folder of art.
program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"

mkdir art
cp "$root/assets/rocket.png" art/clean.png
# SDL2_image goes by a file's content, so these can be text, whatever their names.
cat >'art/my "hero".png' <<'IMAGE'
/* XPM */
static char *hero[] = {"9 5 2 1", ". c None", "# c #000000",
"####.....",
"#.##...#.",
"####.....",
"####.....",
"......##."};
IMAGE

awk '/^```sh$/ { on = 1; next } /^```/ { on = 0 } on' "$root/docs/demo.md" >loop.sh
# shellcheck disable=SC2317  # the loop calls it
hittest() { "$program" "$@"; }
# shellcheck source=/dev/null
. ./loop.sh | tr -d '\r' >listed
printf '%s\n' 'art/my "hero".png: 1 px at 7, 1' 'art/my "hero".png: 2 px at 6, 4' >expected
check "the loop lists both specks, and neither the hole nor the bodies" cmp listed expected
finish
