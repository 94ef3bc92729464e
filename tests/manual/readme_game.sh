# shellcheck shell=sh
# shellcheck disable=SC2154  # the caller sets $root, the top of the repository
# For the scripts that build the README's program, which is a game that includes hit_sdl.h.

# write_readme_game FILE
write_readme_game() { awk '/^```c$/ { on = 1; next } /^```/ { on = 0 } on' "$root/README.md" >"$1"; }

sdl_flags() { pkg-config --cflags --libs SDL2_image | sed 's/-I/-isystem /g'; }

# readme_game_is_right PROGRAM: all but the rocket are palette images. The first pair share 30
# pixels, and none without the flip. The second would share 745 if they were opaque.
readme_game_is_right() (
    verdict=$("$1" "$root/docs/examples/art/sheet.png" "$root/assets/rocket.png") && [ "$verdict" = hit ] &&
        verdict=$("$1" "$root/tests/images/pal8_one.png" "$root/tests/images/pal8_several.png") &&
        [ "$verdict" = miss ] &&
        ! complaint=$("$1" "$root/assets/rocket.png" missing.png 2>&1) &&
        echo "$complaint" | grep -q '^missing.png: .*open'
)
