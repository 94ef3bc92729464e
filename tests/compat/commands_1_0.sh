#!/bin/sh
# commands_1_0.sh HITTEST: command lines written against version 1.0, with what they gave. They must
# go on giving it, though reports may gain keys. Do not edit: for later versions, write another.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
cp "$tests/images/24.bmp" block.bmp
cp "$tests/images/8.bmp" ./-keyed.bmp

# gives JSON ARGS...: every value in JSON is in the report, at the same place.
gives() {
    expected=$1
    shift
    "$hittest" --report "$@" 2>/dev/null | jq -e --argjson old "$expected" \
        '. as $new | [$old | paths(type != "object") as $p | getpath($p) == ($new | getpath($p))] | all' >/dev/null
}

exits() {
    status=$1
    shift
    "$hittest" "$@" >/dev/null 2>&1
    [ $? = "$status" ]
}

check "the whole report" gives '{"seed": 7, "tolerance": 120,
    "square": {"corners": [[147.70290920543175, 429.97501195895586], [172.02498804104414, 169.70290920543175],
                           [432.29709079456825, 194.02498804104414], [407.97501195895586, 454.29709079456825]],
               "under_pointer": true},
    "a": {"width": 37, "height": 29, "area": 1073, "bounds": [-19, -15, 37, 29]},
    "b": {"width": 10, "height": 5, "area": 300, "bounds": [10, -6, 15, 20]},
    "boxes_overlap": true, "overlap": {"area": 160, "bounds": [10, -6, 8, 20], "centroid": [14, 4]},
    "push_out": [8, 0]}' \
    --seed 7 --pointer 290,312 --pose-a -0.5,-0.5 --pose-b=17.5,4,90,2,-3 --frame-b 1,2,10,5 block.bmp block.bmp
check "a miss" gives '{"tolerance": 0, "square": {"under_pointer": false}, "a": {"area": 1604},
    "b": {"width": 20, "height": 9}, "boxes_overlap": false, "overlap": null, "push_out": null}' \
    --tolerance=0 --key FF00ff --pose-a 0,0,180,2 --pose-b 900,0 --frame-b=0,0,20,9 -- -keyed.bmp block.bmp
check "a frame of A" gives '{"a": {"area": 6}}' --frame-a 0,0,2,3 block.bmp
check "built-in A" gives '{"b": {"area": 1073}}' built-in block.bmp
check "a screenshot" exits 0 --no-guides --size=320x200 --screenshot shot.png
check "its size" gives '{"a": {"width": 320, "height": 200}}' shot.png
check "help" exits 0 --help
check "version" exits 0 --version
check "a missing file" exits 1 --report missing.png
check "wrong usage" exits 2 --tolerance 256
finish
