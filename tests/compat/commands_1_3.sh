#!/bin/sh
# commands_1_3.sh HITTEST: the flags and report keys that version 1.3 added, with what they gave. They
# must go on giving it. Do not edit: for later versions, write another.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
cp "$tests/images/24.bmp" block.bmp # 37 x 29, and opaque: 401 texels of art, on white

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

check "the threshold is reported" reports '.alpha_above == 134 and .tolerance == 120'
check "and can be set" reports '.alpha_above == 4 and .tolerance == 250' --alpha-above 4
check "from either end" reports '.alpha_above == 0 and .tolerance == 255' --tolerance 255
check "but not from both" exits 2 --report --alpha-above 4 --tolerance 250
check "a threshold that nothing is above" exits 2 --report --alpha-above 255
check "the shared alpha of a hit" reports '.shared_alpha == 255' --pose-a 0,0 --pose-b 9,9
check "and of a clear miss" reports '.shared_alpha == 0' --pose-a 0,0 --pose-b 99,0
check "a key for A" reports '[.a.area, .b.area] == [401, 1073]' --key-a FFFFFF
check "a key for B" reports '[.a.area, .b.area] == [1073, 401]' --key-b=ffffff
check "panels to show" exits 0 --screenshot shot.png --show triangles,steps,masks
check "one that is not ours" exits 2 --report --show nothing
finish
