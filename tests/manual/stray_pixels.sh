#!/bin/sh
# stray_pixels.sh HITTEST: runs the shell loop in demo.md, as it stands there, on a folder of art.
program=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"

mkdir art
cp "$root/assets/rocket.png" art/clean.png
# The program goes by a file's content, so these can be written here, whatever their names.
cat >'art/my "hero".png' <<'IMAGE'
/* XPM */
static char *hero[] = {"9 5 2 1", ". c None", "# c #000000",
"####.....",
"#.##...#.",
"####.....",
"####.....",
"......##."};
IMAGE
# A 16 x 8 TGA, top row first: a 6 px block, and one texel of alpha 12.
{
    printf '\0\0\2\0\0\0\0\0\0\0\0\0\20\0\10\0\40\50'
    for i in $(seq 0 127); do
        case $((i % 16)),$((i / 16)) in
        [0-5],[0-5]) printf '\0\0\0\377' ;;
        12,3) printf '\0\0\0\14' ;;
        *) printf '\0\0\0\0' ;;
        esac
    done
} >art/faint.png
check "its stray texel has alpha 12" [ "$("$program" --report --frame-a 8,0,8,8 --pose-a 868,337 art/faint.png 2>/dev/null | jq .shared_alpha)" = 12 ]

awk '/^```sh$/ { on = 1; next } /^```/ { on = 0 } on' "$root/docs/demo.md" >loop.sh
# shellcheck disable=SC2317  # the loop calls it
hittest() { "$program" "$@"; }
# shellcheck source=/dev/null
. ./loop.sh | tr -d '\r' >listed
printf '%s\n' 'art/faint.png: 1 px at 12, 3' 'art/my "hero".png: 1 px at 7, 1' 'art/my "hero".png: 2 px at 6, 4' >expected
check "the loop lists each speck once, and neither the hole nor the bodies" cmp listed expected
finish
