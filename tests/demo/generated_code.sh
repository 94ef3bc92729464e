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
# Leaving out the intrinsics' header makes each compile several times quicker.
sdl="-DSDL_DISABLE_IMMINTRIN_H $(pkg-config --cflags --libs SDL2_image)"

# agrees JQ_CONDITION_ON_THE_AREA ARGS...
agrees() {
    condition=$1
    shift
    "$hittest" --code "$@" >overlap.c 2>err || return
    # shellcheck disable=SC2086  # the flags are meant to split
    "$cc" -std=c11 -Wall -Wextra -Werror -I"$module" overlap.c ./*.o $sdl -lm || return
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

# These have the first colour at several alphas, or twice in a palette; the second is only near it.
for file in rgba_soft.png pal8_dup.png pal8_half.png rgb8_key_magenta.png dup.gif; do
    for key in 145AC8 145AC9 000000; do
        check "$file with the key $key" agrees true --key $key --pose-a 0,0 --pose-b 0,0 "$images/$file" "$images/$file"
    done
done

# refused TEXT ARGS...
refused() {
    text=$1
    shift
    "$hittest" --code "$@" >overlap.c 2>err
    [ $? = 1 ] && grep -qF -- "$text" err && [ ! -s overlap.c ]
}
cp "$images/rgba8.png" rocket.png
check "another image with the name of the built-in one" refused 'two different images' rocket.png

# A turned copy of each sample lies over it, so its size, its shape and its place all count.
agrees_on() { agrees '. > 0' --pivot-a 0,0 --pose-a 0,0 --pose-b 17,16,30,1.5 "$1" "$1"; }
for file in "$images"/*; do
    "$hittest" --report "$file" >/dev/null 2>&1 || continue
    case ${file##*/} in
    v5_zero.bmp) check "$file, which is wholly transparent" agrees '. == 0' "$file" "$file" ;;
    *_key_none.png) check "$file" agrees_on "$file" ;;
    grey*_key_* | greysprite_* | rgb16_key_* | cmyk_*.jpg | exif6.jpg | small_first_frame.gif | \
        32_no_alpha_bits.tga | tga* | png_named.tga) check "$file is refused" refused ': a game ' "$file" ;;
    *) check "$file" agrees_on "$file" ;;
    esac
done
finish
