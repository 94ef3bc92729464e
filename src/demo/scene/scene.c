#include "scene.h"

#include "hit_tests.h"

/* ---- Outlines */

/* Tracing takes time for each run of solid texels in a row. This many take a frame or two. */
enum { MOST_SPANS_TRACED = 16000 };

static bool count_span(int y, int x_begin, int x_end, void *count) {
    (void)y, (void)x_begin, (void)x_end;
    return ++*(int *)count <= MOST_SPANS_TRACED;
}

static void trace(scene *s, int index) {
    const hit_shape shape = sprite_in_file(&s->sprites[index]);
    tracing *t = &s->tracings[index];
    *t = (tracing){.tried = true, .status = HIT_TOO_LARGE};
    if (hit_overlap_spans(&shape, &shape, count_span, &(int){0}))
        t->status = hit_outline_create(&t->outline, &shape, s->outline_tolerance);
}

static void forget_outline(scene *s, int index) {
    hit_outline_destroy(s->tracings[index].outline);
    s->tracings[index] = (tracing){0};
}

/* ---- Questions */

static bool take_first_pixel(int y, int x_begin, int x_end, void *pixel) {
    (void)x_end;
    *(hit_ivec *)pixel = (hit_ivec){x_begin, y};
    return false;
}

/* Both new masks are made before either is used, so that a failure leaves the sprites alike. */
static bool remake_masks(scene *s) {
    sprite remade[SPRITES];
    bool made = true;
    for (int i = 0; i < SPRITES; i++)
        made &= sprite_variant(&remade[i], &s->sprites[i], s->sprites[i].frame_index,
                               alpha_above_for(s->tolerance)) == HIT_OK;
    for (int i = 0; i < SPRITES; i++) {
        hit_mask_destroy(made ? s->sprites[i].mask : remade[i].mask);
        if (made) s->sprites[i] = remade[i];
        forget_outline(s, i);
    }
    if (!made) s->tolerance = MAX_TOLERANCE - 1 - s->sprites[SPRITE_A].alpha_above;
    return made;
}

bool scene_update(scene *s, wanted_answers wanted) {
    sprite *a = &s->sprites[SPRITE_A];
    sprite *b = &s->sprites[SPRITE_B];
    const int alpha_above = alpha_above_for(s->tolerance);
    const bool masks_outdated =
        s->texels_changed || a->alpha_above != alpha_above || b->alpha_above != alpha_above;
    const bool made = !masks_outdated || remake_masks(s);
    if (s->sprites_changed || masks_outdated) {
        sprite_measure(a);
        sprite_measure(b);
        s->results.boxes_overlap =
            boxes_meet(box_of(a->footprint.bounds), box_of(b->footprint.bounds));
        s->results.overlap = sprites_overlap(&a->shape, &b->shape);
        if (s->results.overlap.area > 0)
            hit_overlap_spans(&a->shape, &b->shape, take_first_pixel, &s->results.first_pixel);
    }
    for (int i = 0; i < SPRITES; i++)
        if (wanted.outlines && !s->tracings[i].tried) trace(s, i);
    wanted.gap = wanted.gap && s->results.overlap.area == 0;
    wanted.way_out = wanted.way_out && s->results.overlap.area > 0;
    searches_restart(&s->searches, s->sprites, wanted, s->sprites_changed, masks_outdated);
    s->texels_changed = !made;
    s->sprites_changed = s->buried = false;
    return made;
}

void scene_free(scene *s) {
    for (int i = 0; i < SPRITES; i++) scene_set_sprite(s, i, &(sprite){0});
}

/* SplitMix64's mixer: neighbouring seeds give unrelated bits. */
static uint64_t scramble(uint64_t seed) {
    uint64_t bits = seed + 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

square square_from_seed(uint64_t seed) {
    static const hit_vec unit_corners[CORNERS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    /* With 32 bits each, these two lines round nothing, so no compiler can change them. */
    uint64_t bits = scramble(seed);
    double degrees = (double)(bits >> 32) * 0x1p-32 * 360;
    double radius =
        SMALLEST_RADIUS + (double)(uint32_t)bits * 0x1p-32 * (LARGEST_RADIUS - SMALLEST_RADIUS);

    hit_transform place =
        hit_transform_make(SQUARE_CENTRE, (hit_vec){0, 0}, degrees, (hit_vec){radius, radius});
    square result = {.seed = seed};
    for (int i = 0; i < CORNERS; i++)
        result.corners[i] = hit_transform_apply(place, unit_corners[i]);
    return result;
}

hit_shape scene_square_shape(const scene *s) {
    hit_shape shape;
    hit_shape_from_polygon(&shape, s->square.corners, CORNERS);
    return shape;
}

int scene_sprite_at(const scene *s, hit_vec world) {
    for (int i = SPRITES - 1; i >= 0; i--)
        if (alpha_of(sprite_colour_at(&s->sprites[i], pixel_at(world))) > 0) return i;
    return NO_SPRITE;
}

box scene_sprites_box(const scene *s) {
    return box_union(sprite_box(&s->sprites[SPRITE_A]), sprite_box(&s->sprites[SPRITE_B]));
}

hit_vec point_in_overlap(const hit_shape *a, const hit_shape *b, hit_overlap overlap) {
    hit_ivec pixel = pixel_at(overlap.centroid);
    if (hit_shape_covers(a, pixel.x, pixel.y) && hit_shape_covers(b, pixel.x, pixel.y))
        return overlap.centroid;
    hit_overlap_spans(a, b, take_first_pixel, &pixel);
    return pixel_centre(pixel);
}

/* ---- Changes */

void scene_set_square(scene *s, uint64_t seed) { s->square = square_from_seed(seed); }

void scene_set_tolerance(scene *s, int tolerance) {
    s->tolerance = (int)clamp(tolerance, 0, MAX_TOLERANCE);
}

hit_status scene_set_colour_key(scene *s, colour colour_key) {
    if (colour_key == s->colour_key) return HIT_OK;
    if (!sprite_save_alpha(&s->sprites[SPRITE_A]) || !sprite_save_alpha(&s->sprites[SPRITE_B]))
        return HIT_NO_MEMORY;
    for (int i = 0; i < SPRITES; i++) {
        sprite_apply_colour_key(&s->sprites[i], colour_key);
        s->sprites[i].needs_colour_key = false;
    }
    s->colour_key = colour_key;
    s->sprites_changed = s->texels_changed = true;
    return HIT_OK;
}

void scene_set_sprite(scene *s, int index, const sprite *fresh) {
    forget_outline(s, index);
    sprite_free(&s->sprites[index]);
    s->sprites[index] = *fresh;
    s->sprites_changed = true;
}

hit_status scene_set_pose(scene *s, int index, pose wanted) {
    s->sprites_changed = true;
    return sprite_set_pose(&s->sprites[index], wanted);
}

hit_status scene_set_frame(scene *s, int index, grid cut, int frame_index) {
    forget_outline(s, index);
    s->sprites_changed = true;
    return sprite_set_frame(&s->sprites[index], cut, frame_index, s->sprites[index].alpha_above);
}

/* Depenetration, because a slide must start clear of its walls. False if it is in too deep. */
static bool push_out(scene *s, sprite *mover, const hit_shape *walls, size_t count) {
    way_out out = {.done = s->buried};
    while (!out.done) way_out_step(&out, &mover->shape, walls, count, s->clock);
    s->buried = !out.found;
    return out.found && sprite_move(mover, out.move) == HIT_OK;
}

hit_status scene_move_sprite(scene *s, int index, hit_vec motion, bool slide) {
    sprite *mover = &s->sprites[index];
    const hit_shape walls[] = {s->sprites[!index].shape, scene_square_shape(s)};
    const size_t count = sizeof walls / sizeof *walls;
    const hit_move move = slide && push_out(s, mover, walls, count)
                              ? hit_slide(&mover->shape, motion, walls, count)
                              : hit_sweep(&mover->shape, motion, NULL, 0);
    s->carry = move.carry;
    s->sprites_changed = true;
    return sprite_move(mover, move.moved);
}
