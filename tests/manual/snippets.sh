#!/bin/sh
# snippets.sh COMPILER HIT_LIBRARY [FLAGS]: the code in the README, module.md and moving.md is code that runs.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"

# blocks PAGE: writes each block of C on the page to PAGE's name and a number.
blocks() {
    awk -v name="$(basename "$1")" '/^```c$/ { file = name (++n); next } /^```/ { file = "" } file { print >file }' "$root/$1"
}
one_line() { tr -s ' \n' '  ' <"$1"; }

blocks docs/moving.md
one_line "$root/docs/examples/recipes.h" >recipes
check "moving.md has code" [ -s moving.md1 ]
for block in moving.md*; do
    check "$block is a part of recipes.h" grep -qF -- "$(one_line "$block")" recipes
done

blocks README.md
cat >readme.c <<'CODE'
#include <hit.h>
#include <math.h>
#include <string.h>
static hit_vec blast;
static void explode(hit_vec at) { blast = at; }
int main(void) {
    static unsigned char rgba[64 * 64 * 4];
    memset(rgba, 255, sizeof rgba);
#include "README.md1"
hit_vec sum = {0, 0}; /* not indented, or it would seem to belong to the README's last `if` */
    int area = 0;
    for (int y = 0; y < 200; y++)
        for (int x = 0; x < 200; x++)
            if (hit_shape_covers(&ship, x, y) && hit_shape_covers(&rock, x, y))
                sum = (hit_vec){sum.x + x + 0.5, sum.y + y + 0.5}, area++;
    hit_mask_destroy(mask);
    return !(fabs(blast.x - sum.x / area) + fabs(blast.y - sum.y / area) < 1e-9);
}
CODE
# shellcheck disable=SC2086  # the flags are meant to split
check "the README's code compiles" "$1" ${3-} -I"$root/src/hit" readme.c "$2" -lm -o readme
check "and finds where its two squares meet" ./readme

blocks docs/module.md
cat >bake.c <<'CODE'
#include <hit.h>
int main(void) {
    const hit_vec corners[] = {{-30.2, 7}, {55, -41.5}, {20, 90}};
    hit_shape rotated;
    hit_shape_from_polygon(&rotated, corners, 3);
    const hit_shape before = rotated;
#include "module.md1"
    int differences = !baked;
    for (int i = 0; i < 200 * 200; i++)
        differences += hit_shape_covers(&before, i % 200 - 100, i / 200 - 100) !=
                       hit_shape_covers(&rotated, i % 200 - 100, i / 200 - 100);
    hit_mask_destroy(baked);
    return differences != 0;
}
CODE
# shellcheck disable=SC2086
check "the code for baking compiles" "$1" ${3-} -I"$root/src/hit" bake.c "$2" -lm -o bake
check "and keeps the same pixels" ./bake
finish
