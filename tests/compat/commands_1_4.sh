#!/bin/sh
# commands_1_4.sh HITTEST: the flags that version 1.4 added, with what they gave. They must go on
# giving it. Do not edit: for later versions, write another.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"

exits() {
    status=$1
    shift
    "$hittest" --seed 7 "$@" >out 2>/dev/null
    [ $? = "$status" ]
}

# differs ARGS...: they change the screenshot.
differs() { exits 0 --screenshot shot.png "$@" && ! cmp -s shot.png plain.png; }

exits 0 --report --screenshot plain.png && mv out plain
check "--slide" exits 0 --report --slide
check "moves nothing at the start" cmp -s out plain
check "the magnifier" differs --show magnifier
check "the ray" differs --show ray --pointer 290,312
check "a dark backdrop" differs --backdrop dark
check "a checkered one" differs --backdrop=checkered
check "a light one" exits 0 --screenshot shot.png --backdrop light
check "is the usual" cmp -s shot.png plain.png
check "one that is not ours" exits 2 --report --backdrop blue
finish
