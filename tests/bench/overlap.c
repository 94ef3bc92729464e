/* The rows for overlap: on a real game's art, and on made-up sprites of chosen sizes. */
#include "pairs.h"
#include "sections.h"

#include <stdio.h>

static void race_row(const char *title, matchup m, bool detail) {
    mean means[2] = {0};
    race_pairs(m, detail, means);
    print_pair_rows(title, means);
}

void bench_real_translated(const gallery *sets, bool detail) {
    const source frame = {&sets[FRAMES], POSE_TRANSLATED}, flipped = {&sets[FRAMES], POSE_FLIPPED};
    const source either = {&sets[FRAMES], POSE_EITHER_WAY};
    const source object = {&sets[OBJECTS], POSE_TRANSLATED},
                 ground = {&sets[GROUND], POSE_TRANSLATED};
    const struct {
        const char *title;
        source a, b;
        placing placed;
    } rows[] = {
        {"frame, frame", frame, frame, PLACE_NEITHER},
        {"frame, object", frame, object, PLACE_NEITHER},
        {"frame, ground", frame, ground, PLACE_NEITHER},
        {"object, object", object, object, PLACE_NEITHER},
        {"ground, ground", ground, ground, PLACE_NEITHER},
        {"frames, one or both flipped", either, either, PLACE_NEITHER},
        {"ground, flipped frame", ground, flipped, PLACE_NEITHER},
        {"frames, one placed in the loop", frame, frame, PLACE_ONE_AT},
        {"frames, one flipped and placed in the loop", frame, flipped, PLACE_ONE_FLIPPED},
        {"ground, frame placed in the loop", ground, frame, PLACE_ONE_AT},
        {"ground, frame flipped and placed in the loop", ground, flipped, PLACE_ONE_FLIPPED},
    };
    print_heading("Real art, translated and flipped", "pygame, ns");
    for (int i = 0; i < COUNT(rows); i++)
        race_row(rows[i].title,
                 (matchup){rows[i].a, rows[i].b, rows[i].placed, PEER_PYGAME,
                           rows[i].a.style == POSE_EITHER_WAY},
                 detail);
}

void bench_real_rotated(const gallery *sets, bool detail) {
    static const char *const titles[] = {"frames", "objects", "ground"};
    print_heading("Real art, rotated and scaled, placing included", "plain loop, ns");
    for (int set = 0; set < ART_SETS; set++) {
        const source rotated = {&sets[set], POSE_ROTATED};
        race_row(titles[set], (matchup){rotated, rotated, PLACE_BOTH, PEER_PLAIN_LOOP, false},
                 detail);
    }
    race_row("object, rotated hitbox of a frame's size",
             (matchup){{&sets[OBJECTS], POSE_TRANSLATED},
                       {&sets[FRAMES], POSE_HITBOX},
                       PLACE_ONE,
                       PEER_PLAIN_LOOP,
                       false},
             detail);
    if (sets[OBJECTS].count > 0) bench_rays_across(&sets[OBJECTS]);
}

/* The mean over blobs, stars, rings and combs. */
static void race_made_up(const char *title, hit_ivec a_size, hit_ivec b_size, pose_style style,
                         peer against, bool detail) {
    mean means[2] = {0};
    for (art_kind kind = ART_BLOB; kind <= ART_COMB; kind++) {
        rng r = {(uint64_t)kind};
        gallery a, b;
        gallery_make(&a, &r, kind, a_size);
        gallery_make(&b, &r, kind, b_size);
        const placing placed = style == POSE_TRANSLATED ? PLACE_NEITHER : PLACE_BOTH;
        race_pairs((matchup){{&a, style}, {&b, style}, placed, against, false}, detail, means);
        gallery_free(&a);
        gallery_free(&b);
    }
    print_pair_rows(title, means);
}

static void race_sizes(pose_style style, peer against, bool detail) {
    static const int sides[] = {32, 64, 256, 1024};
    for (int i = 0; i < COUNT(sides); i++) {
        char title[32];
        snprintf(title, sizeof title, "%d px", sides[i]);
        const hit_ivec size = {sides[i], sides[i]};
        race_made_up(title, size, size, style, against, detail);
    }
    race_made_up("301 x 77 and 23 x 131", (hit_ivec){301, 77}, (hit_ivec){23, 131}, style, against,
                 detail);
}

void bench_translated(bool detail) {
    print_heading("Made-up art, translated", "pygame, ns");
    race_sizes(POSE_TRANSLATED, PEER_PYGAME, detail);
    race_made_up("65 px", (hit_ivec){65, 65}, (hit_ivec){65, 65}, POSE_TRANSLATED, PEER_PYGAME,
                 detail);
}

void bench_rotated(bool detail) {
    print_heading("Made-up art, rotated and scaled, placing included", "plain loop, ns");
    race_sizes(POSE_ROTATED, PEER_PLAIN_LOOP, detail);
    race_made_up("256 px shrunk to a quarter", (hit_ivec){256, 256}, (hit_ivec){256, 256},
                 POSE_SHRUNK, PEER_PLAIN_LOOP, detail);
}

void bench_poses(bool detail) {
    static const char *const styles[] = {[POSE_RIGHT_ANGLES] = "right angles",
                                         [POSE_DIAGONAL] = "45 degrees",
                                         [POSE_ANY_ANGLE] = "any angle",
                                         [POSE_TRIPLED] = "scale 3",
                                         [POSE_TRIPLED_ANY_ANGLE] = "scale 3, any angle"};
    const hit_ivec size = {64, 64};
    print_heading("Round poses beside random ones, 64 px", "");
    for (pose_style style = POSE_RIGHT_ANGLES; style <= POSE_TRIPLED_ANY_ANGLE; style++)
        race_made_up(styles[style], size, size, style, PEER_NONE, detail);

    rng r = {1};
    gallery blobs;
    gallery_make(&blobs, &r, ART_BLOB, size);
    race_row(
        "any angle, one in mid card-flip",
        (matchup){{&blobs, POSE_ANY_ANGLE}, {&blobs, POSE_CARD_FLIP}, PLACE_BOTH, PEER_NONE, false},
        detail);
    gallery_free(&blobs);
}
