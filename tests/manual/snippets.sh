#!/bin/sh
# snippets.sh COMPILER HIT_LIBRARY [FLAGS]: the code in the README, module.md and moving.md is code that runs.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"
# shellcheck source=tests/manual/readme_game.sh
. "$root/tests/manual/readme_game.sh"

# blocks PAGE: writes each block of C on the page to PAGE's name and a number.
blocks() {
    awk -v name="$(basename "$1")" '/^```c$/ { file = name (++n); next } /^```/ { file = "" } file { print >file }' "$root/$1"
}

blocks docs/moving.md
cat >walk.c <<'CODE'
#include "platforms.h"
#include "walking.h"
int main(void) {
#include "moving.md1"
    int highest = 0;
    for (int frame = 0; frame < 100; frame++) {
        const int way = frame < 10, jump_pressed = frame == 30, down_pressed = frame == 90;
#include "moving.md2"
        const int height = hit_shape_bounds(lift).y - hit_shape_bounds(&hero->shape).y - 26;
        if (height > highest) highest = height;
        if (frame == 89 && !(hero->is_standing && height == 0)) return 1;
    }
    const hit_rect end = hit_shape_bounds(&hero->shape);
    return !(highest > 25 && end.x > 20 && end.y + end.h > hit_shape_bounds(lift).y + 9);
}
CODE
# shellcheck disable=SC2086  # the flags are meant to split
check "the code for walking compiles" "$1" ${3-} -I"$root/src/hit" -I"$root/docs/examples/recipes" walk.c "$2" -lm -o walk
check "and the hero runs, jumps, rides and drops" ./walk

write_readme_game game.c
# shellcheck disable=SC2046,SC2086  # the flags are meant to split
check "the README's program compiles" "$1" ${3-} -I"$root/src/hit" game.c "$2" $(sdl_flags) -lm -o game
check "and tells a hit from a miss" readme_game_is_right ./game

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
