#!/bin/sh
# commands_1_2.sh HITTEST: the flags and report keys that version 1.2 added, with what they gave. They
# must go on giving it. Do not edit: for later versions, write another.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
cp "$tests/images/24.bmp" block.bmp # 37 x 29, and all solid

exits() {
    status=$1
    shift
    "$hittest" "$@" >out 2>/dev/null
    [ $? = "$status" ]
}

# reports JQ_CONDITION ARGS...
reports() {
    condition=$1
    shift
    exits 0 --report "$@" block.bmp block.bmp && jq -e "$condition" out >/dev/null
}

set -- --pivot-a 0,0 --pivot-b=0,0
check "a pivot is what the pose places" reports '.a.bounds == [5, 7, 37, 29]' "$@" --pose-a 5,7
check "rotates about" reports '.b.bounds == [-29, 0, 29, 37]' "$@" --pose-b 0,0,90
check "and scales about" reports '.b.bounds == [-20, -58, 74, 58]' --pivot-b 10,29 --pose-b 0,0,0,2
check "it is measured in the frame" reports '.a.bounds == [-1, -2, 8, 9]' --frame-a 10,10,8,9 --pivot-a 1,2 --pose-a 0,0
check "texels" reports '.overlap.texels == {"a": [30, 20], "b": [0, 0]} and .gap == null' "$@" --pose-a 0,0 --pose-b 30,20
check "are measured in the file" reports '.overlap.texels == {"a": [13, 12], "b": [9, 4]}' "$@" \
    --frame-a 10,10,8,9 --frame-b 5,4,5,5 --pose-a 0,0 --pose-b 8,2,0,-1,1
check "the gap" reports '.gap == {"distance": 5, "a": [36, 28], "b": [39, 32]}' "$@" --pose-a 0,0 --pose-b 39,32
check "of pixels side by side" reports '.gap == {"distance": 1, "a": [36, 0], "b": [37, 0]}' "$@" --pose-a 0,0 --pose-b 37,0
check "an outline lies in the file, whatever the pose" reports \
    '.b.outline | map(.corners |= sort) == [{"area": 72, "bounds": [10, 11, 8, 9], "corners": [[10, 11], [10, 20], [18, 11], [18, 20]]}]' \
    --outline 0 --frame-b 10,11,8,9 --pose-b 500,500,33,2
check "both sprites have one" reports '[.a, .b | .outline[].area] == [1073, 1073]' --outline=1.5
check "a negative simplification" exits 2 --report --outline -1
check "half a pivot" exits 2 --report --pivot-a 1
finish
