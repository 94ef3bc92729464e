#!/bin/sh
# commands_1_1.sh HITTEST: the flags that version 1.1 added, with what they gave. They must go on
# giving it. Do not edit: for later versions, write another.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
cp "$tests/images/24.bmp" block.bmp

exits() {
    status=$1
    shift
    "$hittest" "$@" >out 2>/dev/null
    [ $? = "$status" ]
}

# cyan COUNT ARGS...: a screenshot of 200 x 100 has so many pixels of the overlap's colour.
cyan() {
    count=$1
    shift
    "$hittest" --no-guides --size 200x100 --screenshot shot.png "$@" 2>/dev/null &&
        "$hittest" --report --key 00FFFF shot.png 2>/dev/null | jq -e ".a.area == 20000 - $count" >/dev/null
}

# Two blocks that share the pixels from 5008, 2986 to 5018, 3014.
set -- --seed 7 --pose-a 5000.5,3000.5 --pose-b 5026.5,3000.5 block.bmp block.bmp
check "--view puts a point in the middle, at a zoom" cyan $((11 * 29 * 9)) --view 5013,3000,3 "$@"
check "so half can be out of view" cyan $((5 * 29 * 4)) --view=4963,3000,2 "$@"
"$hittest" --report "$@" >plain 2>/dev/null
check "--view with --report" exits 0 --report --view 0,0,32 "$@"
check "changes nothing" cmp -s plain out
check "the least zoom" exits 0 --report --view 0,0,0.125
check "too little" exits 2 --report --view 0,0,0.12
check "too much" exits 2 --report --view 0,0,33
check "--code" exits 0 --code "$@"
check "prints a program" grep -q 'int main' out
check "--code with --report" exits 2 --code --report
finish
