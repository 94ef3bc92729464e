#!/bin/sh
# command_line.sh HITTEST: flags, messages, exit codes, and the table of image files.
hittest=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
images=$tests/images
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
unset DISPLAY WAYLAND_DISPLAY

# reports JQ_CONDITION ARGS...
reports() {
    condition=$1
    shift
    "$hittest" --report "$@" >out 2>err && jq -e "$condition" out >/dev/null
}

# fails STATUS TEXT ARGS...
fails() {
    status=$1 text=$2
    shift 2
    "$hittest" "$@" >out 2>err
    [ $? = "$status" ] && grep -qF -- "$text" err && [ ! -s out ]
}

check "the built-in sprites start slightly overlapping" reports '.overlap.area > 0 and .overlap.area < .b.area / 20'
check "the rocket fits the bay" reports '.boxes_overlap and .overlap == null and .push_out == null' --pose-b 830,317
check "shadows do not collide at 120" reports '.overlap == null' --pose-b 740,495
check "but do at 255" reports '.overlap.area > 0' --pose-b 740,495 --tolerance 255
check "--alpha-above is the same setting" reports '.overlap.area > 0 and .alpha_above == 0 and .tolerance == 254' \
    --pose-b 740,495 --alpha-above 0
check "and is always reported" reports '.alpha_above == 134 and .tolerance == 120 and .shared_alpha == 255'
check "but not both" fails 2 'give only one' --report --alpha-above 134 --tolerance 120
shared=$("$hittest" --report --pose-b 740,495 | jq .shared_alpha)
check "they miss at the shared alpha" reports ".overlap == null and .shared_alpha == $shared" --pose-b 740,495 --alpha-above "$shared"
check "and hit just below it" reports '.overlap.area > 0' --pose-b 740,495 --alpha-above $((shared - 1))
check "far apart, they share no alpha" reports '.shared_alpha == 0' --pose-b 2000,0
check "a key for one image spares the other" reports '.a.area < 500 and .b.area == 37 * 29' --key-a FFFFFF "$images/24.bmp" "$images/24.bmp"
check "and a later key wins" reports '.a.area == 37 * 29 and .b.area < 500' --key 000001 --key-b FFFFFF "$images/24.bmp" "$images/24.bmp"
"$hittest" --report >first
check "the seed is random" reports ".seed != $(jq .seed first)"
check "and repeats a run" reports ". == $(cat first)" --seed "$(jq .seed first)"
"$hittest" --report --pose-b "$(jq -r '"\(868 + .push_out[0]),\(337 + .push_out[1])"' first)" >pushed
check "the push-out frees B" [ "$(jq .overlap pushed)" = null ]
check "a zero scale is empty" reports '.a.area == 0 and .a.bounds == [0, 0, 0, 0]' --pose-a 1,1,0,0
"$hittest" --report --seed 1 >plain
check "a pivot alone moves nothing" reports ". == $(cat plain)" --seed 1 --pivot-a 3,4 --pivot-b 0,130
check "a pivot too far off" fails 2 'with its pivot' --report --pivot-a 1e10,0 --pose-a 0,0
check "an empty sprite has no gap" reports '.gap == null and .overlap == null' --pose-a 1,1,0,0
check "the gap has no limit" reports '.gap.distance > 5e8' --pose-b 5e8,1e8
check "outlines are left out unless asked for" reports '.a | has("outline") | not'

# A bitmap of 4096 x 4096, whose black dots have some 17 million corners.
{
    echo 'P4 4096 4096'
    awk 'BEGIN { for (i = 0; i < 4096 * 512; i++) printf "%s", int(i / 512) % 2 ? "U" : "@" }'
} >dots.pbm
check "too many corners" fails 1 'dots.pbm: its outline has more than' --report --outline 1 --key FFFFFF dots.pbm

for bad in '--seed -1' '--seed 1.5' '--seed 18446744073709551616' '--seed=' '--tolerance 256' \
    '--tolerance -1' '--tolerance 12x' '--tolerance 1.5' '--pose-a 1' '--pose-a 1,nan' '--pose-b 1,2,' \
    '--pose-b 1,2,3,4,5,6' '--pose-a 1e999,0' '--pose-a 0x1,2' '--pose-b 0,0,0,1000' '--pose-a 1e9,0' \
    '--frame-a 0,0,0,5' '--frame-a -1,0,5,5' '--frame-b 200,0,41,5' '--key fff' '--key 00gg00' \
    '--pointer inf,0' '--size 16385x100' '--size 0x0' '--size 10' '--screenshot' '--no-guides=1' '--bogus' \
    '--view 1,2' '--view 1,2,0' '--view 1,2,-1' '--view 1e13,0,1' '--view 1,2,3,4' '--code' \
    '--pivot-a 1' '--pivot-b 1,2,3' '--pivot-a nan,0' '--pivot-b 1e13,0' '--outline -0.1' '--outline inf' \
    '--outline 1,2' '--outline' '--alpha-above 255' '--alpha-above -1' '--key-a 12345' '--key-b' '--show=' \
    '--show steps,' '--show ,steps' '--show menu' '--show steps,,masks' '--show triangle' '--backdrop grey' \
    '--backdrop' '--slide=1'; do
    # shellcheck disable=SC2086  # the flag and its value are two words
    check "wrong usage: $bad" fails 2 "${bad%%[ =]*}" --report $bad
done
check "a flag is no file name" fails 2 'value is missing' --screenshot --report
check "and makes no file" [ ! -e ./--report ]
"$hittest" --screenshot=--report
check "unless it is asked for" [ -s ./--report ]
check "by either name" "$hittest" --screenshot ./--report
check "three images" fails 2 third a b c

: >empty.png
echo 'some words' >words.png
mkdir folder.png
mkfifo pipe.png
check "a missing file" fails 1 '%s%n.png: No such file' --report '%s%n.png'
check "an empty file" fails 1 'empty.png: the file is empty' --report empty.png
check "not an image" fails 1 'words.png: not an image' --report words.png
dd if=/dev/null of=film.png bs=1048576 seek=513 2>/dev/null
check "a vast file" fails 1 'film.png: the file is too large' --report film.png
check "a directory" fails 1 'folder.png: this is a directory' --report folder.png
check "a pipe" fails 1 'pipe.png: this is a pipe' --report pipe.png
check "no display" fails 1 '--screenshot FILE.png and --report'
check "a screenshot in no folder" fails 1 'nowhere/a.png: No such file' --screenshot nowhere/a.png
[ ! -w /dev/full ] || check "a full disk" fails 1 'No space' --screenshot /dev/full
cp "$images/rgba8.png" own.png
check "a screenshot over its own input" fails 2 '--screenshot' --screenshot ./own.png own.png
check "leaves it whole" cmp -s own.png "$images/rgba8.png"
check "a screenshot" "$hittest" --size 200x100 --screenshot shot.png
check "has the size asked for" reports '[.a.width, .a.height] == [200, 100]' shot.png
check "and no transparency" reports '.a.area == 200 * 100' --tolerance 0 shot.png
check "art on a plain background" reports '.a.area == 37 * 29' "$images/24.bmp"
check "earns a hint" grep -q -- '--key-a FFFFFF' err
check "a JPEG's background" reports '.a.area == 37 * 29' "$images/plain.jpg"
check "is named, but cannot be keyed" [ "$(grep 'has no transparency' err | grep -vc -- --key)" = 1 ]
printf 'P2 2 2 255 10 90 170 250\n' >tile.pgm
check "an opaque tile" reports '.a.area == 4' tile.pgm
check "earns no hint" [ ! -s err ]

# reads FILE WIDTH HEIGHT AREA_AT_255 AREA_AT_120 DEMAND
reads() {
    reports "[.a.width, .a.height, .a.area] == [$2, $3, $4]" --tolerance 255 "$images/$1" &&
        reports ".a.area == $5" "$images/$1" && ! grep -qv '^hittest: hint: ' err && return
    [ "$6" != right ] && fails 1 "$1: " --report "$images/$1" && grep -q 'save it as\|save or copy it again' err
}
tail -n +2 "$images/expected.tsv" >table
while IFS=$(printf '\t') read -r file width height faint usual demand; do
    check "$file" reads "$file" "$width" "$height" "$faint" "$usual" "$demand"
done <table
finish
