#!/bin/sh
# generated_code.sh HITTEST CC: what --code prints is compiled and run, and must agree with --report.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
cc=$2
tests=$(cd "$(dirname "$0")/.." && pwd)
images=$tests/images
module=$tests/../src/hit
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
unset DISPLAY WAYLAND_DISPLAY
cp "$tests/../assets/station.png" "$tests/../assets/rocket.png" .
"$cc" -c "$module"/*.c || exit 1

# agrees JQ_CONDITION_ON_THE_AREA ARGS...
agrees() {
    condition=$1
    shift
    "$hittest" --code "$@" >overlap.c 2>err && ! grep -q IMG_Load err || return
    # shellcheck disable=SC2046  # the flags are meant to split
    "$cc" -std=c11 -Wall -Wextra -Werror -I"$module" overlap.c ./*.o $(pkg-config --cflags --libs SDL2_image) -lm || return
    area=$(./a.out | cut -d ' ' -f 1)
    "$hittest" --report "$@" 2>/dev/null | jq -e ".overlap.area // 0 | . == $area and $condition" >/dev/null
}

check "the built-in art" agrees '. == 235'
check "a miss" agrees '. == 0' --pose-b 830,317
check "poses and a tolerance" agrees '. > 0' --tolerance 250 --pose-a -0.1,1e-3,33.3,1.7,-0.9 --pose-b 77.7,50,-1e17,0.7
check "frames and a key" agrees '. > 0 and . < 20 * 18' --key ff00ff --frame-a 3,2,20,18 --frame-b 1,5,30,20 \
    --pose-a 0,0 --pose-b 1,1,90 "$images/8.bmp" "$images/24.bmp"
check "pivots" agrees '. > 0' --pivot-a 140,300 --pivot-b -3.5,65 --pose-a 0,0,20 --pose-b 60,-200,-10,-1,1
name=$(printf -- '-a "b" \\ %%s%%n ??= *_ \n\t1 \303\251\347\214\253\342\200\256 \377.png')
[ "$(uname)" != Darwin ] || name=${name% *}.png # APFS refuses a name that is not UTF-8
mkdir '*' '??'
cp "$images/rgba_soft.png" "./$name"
cp "$images/pal8_half.png" '*/*.png'
check "any name stays text" agrees '. > 0' --pose-a 0,0 --pose-b 5,5 -- "$name" '??/../*//*.png'

warns() { "$hittest" --code "$images/$1" 2>&1 >/dev/null | grep -q "$1: warning: plain IMG_Load"; }
check "a file that IMG_Load cannot read earns a warning" warns tga_named.png
# Whether these need a work-around depends on the build of SDL2_image.
for file in grey8_key_mid.png rgb16_key_magenta.png cmyk_pillow.jpg 32_no_alpha_bits.tga; do
    warns $file || check "$file" agrees '. > 0' --pose-a 0,0 --pose-b 0,0 "$images/$file" "$images/24.bmp"
done
finish
