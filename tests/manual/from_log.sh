#!/bin/sh
# from_log.sh HITTEST COMPILER HIT_LIBRARY [FLAGS]: the pose that module.md gives for a logged call of
# SDL_RenderCopyEx makes the demo count what the game does.
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"
# shellcheck source=tests/manual/readme_game.sh
. "$root/tests/manual/readme_game.sh"

cat >game.c <<'CODE'
#include <SDL_image.h>
#include <hit_sdl.h>
#include <stdio.h>
int main(int argc, char **argv) {
    SDL_Surface *image = IMG_Load(argv[argc - 1]);
    hit_mask *mask;
    hit_shape a, b;
    if (hit_mask_from_surface(&mask, image, NULL, 127) != HIT_OK) return 1;
    hit_shape_from_copy(&a, mask, &(SDL_Rect){100, 80, 160, 64}, 0, NULL, SDL_FLIP_NONE);
    hit_shape_from_copy(&b, mask, &(SDL_Rect){40, 50, 320, 128}, 30, NULL, SDL_FLIP_HORIZONTAL);
    printf("%d\n", (int)hit_overlap_measure(&a, &b).area);
    hit_mask_destroy(mask);
    SDL_FreeSurface(image);
    return 0;
}
CODE
image=$root/docs/examples/art/rooms.png # 160 x 64
# shellcheck disable=SC2046,SC2086  # the flags are meant to split
check "the game compiles" "$2" ${4-} -I"$root/src/hit" game.c "$3" $(sdl_flags) -lm -o game
area=$(./game "$image")
pose=$(sed -n 's/.*--pose-b \([-0-9,]*\).*/\1/p' "$root/docs/module.md")
"$1" --report --alpha-above 127 --pose-a 180,112 --pose-b "$pose" "$image" "$image" >report
check "its sprites overlap" [ "$area" -gt 0 ]
check "by as much as in the demo" [ "$(jq .overlap.area report)" = "$area" ]
finish
