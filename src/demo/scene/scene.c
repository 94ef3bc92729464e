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

/* Both new masks are made before either is used, so that a failure leaves the sprites alike. */
static bool remake_masks(scene *s) {
    sprite remade[SPRITES];
    bool made = true;
    for (int i = 0; i < SPRITES; i++)
        made &= sprite_variant(&remade[i], &s->sprites[i], s->sprites[i].set.frame,
                               s->alpha_above) == HIT_OK;
    for (int i = 0; i < SPRITES; i++) {
        hit_mask_destroy(made ? s->sprites[i].mask : remade[i].mask);
        if (made) s->sprites[i] = remade[i];
        forget_outline(s, i);
    }
    if (!made) s->alpha_above = s->sprites[SPRITE_A].alpha_above;
    return made;
}

bool scene_update(scene *s, wanted_answers wanted) {
    sprite *a = &s->sprites[SPRITE_A];
    sprite *b = &s->sprites[SPRITE_B];
    const bool masks_outdated =
        a->alpha_above != s->alpha_above || b->alpha_above != s->alpha_above;
    const bool made = !masks_outdated || remake_masks(s);
    if (s->sprites_changed || masks_outdated) {
        sprite_measure(a);
        sprite_measure(b);
        s->results.boxes_overlap =
            boxes_meet(box_of(a->footprint.bounds), box_of(b->footprint.bounds));
        s->results.overlap = sprites_overlap(&a->shape, &b->shape);
        if (s->results.overlap.area > 0)
            s->results.first_pixel = first_shared_pixel(&a->shape, &b->shape);
    }
    for (int i = 0; i < SPRITES; i++)
        if (wanted.outlines && !s->tracings[i].tried) trace(s, i);
    wanted.gap = wanted.gap && s->results.overlap.area == 0;
    searches_restart(&s->searches, s->sprites, wanted, s->sprites_changed, masks_outdated);
    s->sprites_changed = s->buried = false;
    return made;
}

void scene_free(scene *s) {
    for (int i = 0; i < SPRITES; i++) scene_replace_sprite(s, i, &(sprite){0});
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

bool scene_overlaps_at(const scene *s, hit_ivec pixel) {
    return hit_shape_covers(&s->sprites[SPRITE_A].shape, pixel.x, pixel.y) &&
           hit_shape_covers(&s->sprites[SPRITE_B].shape, pixel.x, pixel.y);
}

box scene_sprites_box(const scene *s) {
    return box_union(sprite_box(&s->sprites[SPRITE_A]), sprite_box(&s->sprites[SPRITE_B]));
}

contact scene_contact(const scene *s) {
    const hit_ivec first = s->results.first_pixel;
    const alpha_search faint = s->searches.shared_alpha;
    const hit_gap gap = s->searches.gap;
    if (s->results.overlap.area > 0) return (contact){CONTACT_HIT, {first, first}};
    if (faint.low > 0 && faint.low == faint.high)
        return (contact){CONTACT_FAINT, {faint.pixel, faint.pixel}};
    return (contact){gap.found ? CONTACT_GAP : CONTACT_NONE, {gap.a, gap.b}};
}

/* The sprites begin round this point, and never further left than the square reaches. */
static const double MIDDLE_X = 840, MIDDLE_Y = 312, LEFT_LIMIT = 570;

static hit_vec starting_centre(const sprite pair[SPRITES], int index) {
    static const hit_vec built_in[SPRITES] = {{720, 318}, {868, 337}};
    if (!pair[SPRITE_A].path && !pair[SPRITE_B].path) return built_in[index];

    const hit_rect a = pair[SPRITE_A].set.frame;
    const hit_rect b = pair[SPRITE_B].set.frame;
    double shared = ceil(fmin(a.w, b.w) / 3);
    double left = fmax(MIDDLE_X - floor((a.w + b.w - shared) / 2), LEFT_LIMIT);
    if (index == SPRITE_B) left += a.w - shared;
    /* Corners on whole pixels, so that texels and pixels are the same squares. */
    const hit_rect own = pair[index].set.frame;
    return (hit_vec){left + own.w / 2.0, MIDDLE_Y + own.h % 2 / 2.0};
}

pose starting_pose(const scene *s, int index) {
    const sprite *own = &s->sprites[index];
    const hit_vec to_pivot = minus(sprite_pivot(own), frame_centre(own->set.frame));
    return (pose){plus(starting_centre(s->sprites, index), to_pivot), 0, {1, 1}};
}

bool scene_is_unposed(const scene *s) {
    return same_pose(s->sprites[SPRITE_A].set.pose, starting_pose(s, SPRITE_A)) &&
           same_pose(s->sprites[SPRITE_B].set.pose, starting_pose(s, SPRITE_B));
}

/* ---- Changes */

enum { WALLS = 2 }; /* for a sliding sprite: the other, and the square */

void scene_set_square(scene *s, uint64_t seed) { s->square = square_from_seed(seed); }

void scene_set_alpha_above(scene *s, int alpha_above) {
    s->alpha_above = (int)clamp(alpha_above, 0, MAX_ALPHA_ABOVE);
}

void scene_replace_sprite(scene *s, int index, const sprite *fresh) {
    forget_outline(s, index);
    sprite_free(&s->sprites[index]);
    s->sprites[index] = *fresh;
    s->sprites_changed = true;
}

hit_status scene_set_sprite(scene *s, int index, settings wanted) {
    sprite *own = &s->sprites[index];
    if (!same_texels(&own->set, &wanted)) forget_outline(s, index);
    s->sprites_changed = true;
    return sprite_apply(own, wanted, own->alpha_above);
}

void scene_lay_out_pair(scene *s) {
    for (int i = 0; i < SPRITES; i++) {
        settings laid_out = s->sprites[i].set;
        laid_out.pose = starting_pose(s, i);
        scene_set_sprite(s, i, laid_out); /* which cannot fail: the mask stays, at its own size */
    }
}

/* Iterative deepening. The cost of hit_separate grows with the square of its reach, so it looks a
 * little further each time, and gives up when the next look would keep the window waiting. */
bool scene_push_out(scene *s, int index) {
    static const double SLOW_MS = 12;
    const hit_shape walls[WALLS] = {s->sprites[!index].shape, scene_square_shape(s)};
    s->sprites_changed = true;
    for (int reach = 4; !s->buried; reach = (int)fmin(reach * 1.5, FULL_REACH)) {
        const double start = s->clock();
        hit_ivec move;
        if (hit_separate(&s->sprites[index].shape, walls, WALLS, reach, &move))
            return sprite_move(&s->sprites[index], move) == HIT_OK;
        s->buried = reach == FULL_REACH || s->clock() - start > SLOW_MS;
    }
    return false;
}

/* A slide must start clear of its walls. A sweep with no walls just rounds to whole pixels. */
hit_status scene_move_sprite(scene *s, int index, hit_vec motion, bool slide) {
    sprite *mover = &s->sprites[index];
    const hit_shape walls[WALLS] = {s->sprites[!index].shape, scene_square_shape(s)};
    const hit_move move = slide && scene_push_out(s, index)
                              ? hit_slide(&mover->shape, motion, walls, WALLS)
                              : hit_sweep(&mover->shape, motion, NULL, 0);
    s->carry = move.carry;
    s->sprites_changed = true;
    return sprite_move(mover, move.moved);
}
