#include "search.h"

static const int WIDEST_GAP = 16384; /* a wider one between huge sprites would stall the window */
static const double BUDGET_MS = 8, PAUSED_BUDGET_MS = 30; /* between one redraw and the next */

alpha_search alpha_search_begin(const sprite pair[SPRITES]) {
    const bool near = boxes_meet(sprite_box(&pair[SPRITE_A]), sprite_box(&pair[SPRITE_B]));
    return (alpha_search){.high = near ? UINT8_MAX : 0};
}

/* Binary search, as lowering the threshold only ever adds solid texels. It tries 0 first, which
 * settles a clear miss in one step. */
bool alpha_search_step(alpha_search *search, const sprite pair[SPRITES]) {
    const int threshold = search->low == 0 ? 0 : (search->low + search->high) / 2;
    sprite trials[SPRITES];
    bool made = true;
    for (int i = 0; i < SPRITES; i++)
        made &= sprite_variant(&trials[i], &pair[i], pair[i].set.frame, threshold) == HIT_OK;
    const hit_shape *a = &trials[SPRITE_A].shape, *b = &trials[SPRITE_B].shape;
    if (made && hit_overlaps(a, b))
        *search = (alpha_search){threshold + 1, search->high, first_shared_pixel(a, b)};
    else
        search->high = made ? threshold : search->low;
    for (int i = 0; i < SPRITES; i++) hit_mask_destroy(trials[i].mask);
    return made;
}

static void frames_begin(frame_search *f, const sprite *sheet) {
    const int frames = grid_frames(sheet->set.grid);
    f->count = frames < MOST_FRAMES_TESTED ? frames : MOST_FRAMES_TESTED;
    f->first = (int)clamp(sprite_frame_index(sheet) - f->count / 2.0, 0, frames - f->count);
    f->tested = f->hits = 0;
}

static void frames_step(frame_search *f, const sprite *sheet, const hit_shape *other) {
    sprite trial;
    verdict result = VERDICT_UNKNOWN;
    const hit_rect frame = grid_frame(sheet->set.grid, f->first + f->tested);
    if (sprite_variant(&trial, sheet, frame, sheet->alpha_above) == HIT_OK)
        result = hit_overlaps(&trial.shape, other) ? VERDICT_HIT : VERDICT_MISS;
    hit_mask_destroy(trial.mask);
    f->verdicts[f->tested++] = (uint8_t)result;
    f->hits += result == VERDICT_HIT;
}

verdict frame_verdict(const frame_search *f, int index) {
    index -= f->first;
    return index >= 0 && index < f->tested ? (verdict)f->verdicts[index] : VERDICT_UNKNOWN;
}

void searches_restart(searches *all, const sprite pair[SPRITES], wanted_answers wanted,
                      bool sprites_changed, bool masks_changed) {
    /* The shared alpha does not depend on the threshold in force. */
    if (sprites_changed) all->shared_alpha = alpha_search_begin(pair);
    const bool changed = sprites_changed || masks_changed;
    if (changed) {
        all->gap_done = all->gap.found = false;
        all->spent_ms = 0;
    }
    if (wanted.frames_of != NO_SPRITE && (changed || wanted.frames_of != all->wanted.frames_of))
        frames_begin(&all->frames, &pair[wanted.frames_of]);
    all->wanted = wanted;
}

static bool needs_gap(const searches *all) { return all->wanted.gap && !all->gap_done; }

static bool needs_frames(const searches *all) {
    return all->wanted.frames_of != NO_SPRITE && all->frames.tested < all->frames.count;
}

bool searches_finished(const searches *all) {
    return !needs_gap(all) && !needs_frames(all) && all->shared_alpha.low == all->shared_alpha.high;
}

void searches_advance(searches *all, const sprite pair[SPRITES], clock_fn *now, bool input_paused) {
    if (searches_finished(all) || (all->slow && !input_paused)) return;
    const int sheet = all->wanted.frames_of;
    const double start = now(), budget = input_paused ? PAUSED_BUDGET_MS : BUDGET_MS;
    do {
        if (needs_gap(all)) {
            all->gap = hit_nearest(&pair[SPRITE_A].shape, &pair[SPRITE_B].shape, WIDEST_GAP);
            all->gap_done = true;
        } else if (needs_frames(all)) {
            frames_step(&all->frames, &pair[sheet], &pair[!sheet].shape);
        } else {
            alpha_search_step(&all->shared_alpha, pair);
        }
    } while (!searches_finished(all) && now() - start < budget);
    all->spent_ms += now() - start;
    all->slow = all->spent_ms >= BUDGET_MS;
}
