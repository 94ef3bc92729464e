/* What must always hold in the window. It is checked after each step of a random user's. */
#include "test.h"
#include "user.h"

#include <inttypes.h>
#include <string.h>

enum { VISITS = 12, GESTURES = 150 };

typedef struct text {
    char all[1024];
} text;

/* How things stood after the step before. */
typedef struct notes {
    int step;
    text scene, command;
    bool guides, p_was_placed;
    hit_vec p;
    camera camera;
    hit_vec window_size;

    text loaded;      /* the scene just after the last load */
    int changes;      /* the gestures that have changed it since */
    bool new_gesture; /* the one under way has not changed it yet */
    bool drag_spans_load;
    uint64_t first_seed;
} notes;

/* So that no check can pass by never coming up. */
static struct { int cyan, hits, stays, pointers, deep_undos, refits; } seen;

#define always(u, condition)                                                                       \
    if (!(condition))                                                                              \
    fail_msg("seed %llu, step %d: %s", test_seed(), ((notes *)(u)->notes)->step, #condition)

/* All that undo must restore, and what follows from it. */
static text describe(const scene *s) {
    text t = {""};
    int used = snprintf(t.all, sizeof t.all, "%" PRIu64 " %d %" PRId64, s->square.seed,
                        s->alpha_above, s->results.overlap.area);
    for (const sprite *sp = s->sprites; sp < s->sprites + SPRITES; sp++) {
        const settings *v = &sp->set;
        used +=
            snprintf(t.all + used, sizeof t.all - (size_t)used,
                     ", %.17g %.17g %.17g %.17g %.17g; %d %d %d %d of %d, %d %d %d; %X %" PRId64,
                     v->pose.position.x, v->pose.position.y, v->pose.degrees, v->pose.scale.x,
                     v->pose.scale.y, v->frame.x, v->frame.y, v->frame.w, v->frame.h,
                     grid_frames(v->grid), v->grid.gap, v->grid.margin.x, v->grid.margin.y,
                     (unsigned)v->colour_key, sp->footprint.area);
    }
    return t;
}

static bool same_text(const text *a, const text *b) { return strcmp(a->all, b->all) == 0; }

static text command_of(const app *d) {
    text t;
    char *command_line = reproducing_command(d);
    snprintf(t.all, sizeof t.all, "%s", command_line);
    free(command_line);
    return t;
}

static void cyan_is_only_on_the_stage(user *u) {
    const double density = 0.25;
    image frame = render(u->d, density);
    const double per_point =
        fmax(frame.width / u->d->window_size.x, frame.height / u->d->window_size.y);
    const box stage = box_grown(stage_box(u->d), 1e-6);
    for (int i = 0; i < frame.width * frame.height; i++) {
        if (frame.pixels[i] != OVERLAP_CYAN) continue;
        const hit_vec centre = pixel_centre((hit_ivec){i % frame.width, i / frame.width});
        always(u, box_holds(stage, times(centre, 1 / per_point)));
    }
    seen.cyan += count_colour(&frame, OVERLAP_CYAN) > 0;
    image_free(&frame);
}

/* In the square's own axes. Only a point within a millionth of an edge could be misjudged. */
static bool is_inside(const square *q, hit_vec p) {
    for (int i = 0; i < 2; i++) {
        const hit_vec side = minus(q->corners[i + 1], q->corners[i]);
        const hit_vec to_p = minus(p, q->corners[i]);
        const double along = (side.x * to_p.x + side.y * to_p.y) / pow(length(side), 2);
        if (along < 0 || along > 1) return false;
    }
    return true;
}

static void the_window_judges_one_point(user *u) {
    const app *d = u->d;
    const bool hit = has_p(d) && is_inside(&d->scene.square, d->p);
    always(u, d->p_hits_square == hit);
    if (d->guides) always(u, hit == (strcmp(find_words(d, "Point in square")[1].text, "Hit") == 0));
    if (is_shown(d, &triangles_panel)) always(u, says(d, hit ? "P is inside" : "P is outside"));
    if (p_follows_mouse(d))
        always(u, length(minus(point_shown(d, d->p), d->pointer.window)) < 1e-6);
    seen.hits += hit;
}

static void looking_changes_nothing(user *u, const notes *before, const text *now) {
    const app *d = u->d;
    always(u, same_text(now, &before->scene));
    if (before->p_was_placed) always(u, has_p(d) && d->p.x == before->p.x && d->p.y == before->p.y);
    seen.stays += before->p_was_placed;
}

/* The user's view keeps its zoom and its middle. A fitted one shows what it is fitted to. */
static void a_resize_keeps_the_view(user *u, const camera *before) {
    const app *d = u->d;
    const camera *c = &d->camera;
    if (c->panels != before->panels) return; /* one that borrows the view was crowded out */
    always(u, c->fitted == before->fitted);
    const hit_vec middle = to_world(&c->view, box_centre(d->layout.stage));
    if (!c->fitted)
        always(u, c->view.zoom == before->view.zoom &&
                      length(minus(middle, to_world(&before->view, box_centre(before->stage)))) <
                          1e-6);
    const double smallest =
        fmin(sprite_box(&d->scene.sprites[SPRITE_A]).w, sprite_box(&d->scene.sprites[SPRITE_B]).w);
    const bool fits_sprites = c->fitted && (c->fitted_to || (!c->panels && smallest >= 48));
    if (!fits_sprites || c->view.zoom == MIN_ZOOM || same_box(c->stage, before->stage)) return;
    always(u, box_contains(box_grown(stage_box(d), 1), box_shown(d, scene_sprites_box(&d->scene))));
    seen.refits++;
}

static void the_command_line_gives_the_same_again(user *u, const text *command_line) {
    const app *d = u->d;
    app again;
    always(u, start_from_command(&again, reproducing_command(d)) == STATUS_DONE);
    assert_string_equal(command_of(&again).all, command_line->all);
    const hit_overlap ours = d->scene.results.overlap, theirs = again.scene.results.overlap;
    always(u, ours.area == theirs.area && same_box(box_of(ours.bounds), box_of(theirs.bounds)));
    always(u, again.scene.results.boxes_overlap == d->scene.results.boxes_overlap);
    if (strstr(command_line->all, "--pointer")) {
        always(u, again.p_hits_square == d->p_hits_square);
        seen.pointers++;
    }
    const command_list list = list_commands(d);
    for (int i = 0; i < list.count; i++) {
        const command *c = list.all[i];
        if (c->is_on) always(u, c->is_on(d) == c->is_on(&again));
    }
    for (const panel *const *p = all_panels; *p; p++)
        if (!(*p)->modal && *p != &grid_editor_panel && *p != &colour_picker_panel)
            always(u, is_open(d, *p) == is_open(&again, *p));
    always(u, again.backdrop == d->backdrop);
    finish(&again);
}

static text after_step(app *d, int direction) {
    assert_int_equal(scene_step(&d->scene, direction), HIT_OK);
    app_update(d);
    return describe(&d->scene);
}

/* It then redoes as much, so that the user can go on. */
static void undo_goes_back_to_the_last_load(user *u, const notes *n) {
    text now = n->scene;
    int undone = 0;
    for (; undone < n->changes && !same_text(&now, &n->loaded); undone++)
        now = after_step(u->d, UNDO);
    assert_string_equal(now.all, n->loaded.all);
    seen.deep_undos += undone >= 5;
    while (undone-- > 0) now = after_step(u->d, REDO);
    assert_string_equal(now.all, n->scene.all);
    settle(u->d);
}

static void count_changes(const app *d, notes *n, step_kind kind, const text *now) {
    const bool changed = !same_text(now, &n->scene);
    const bool undid_past_load =
        changed && same_text(&n->scene, &n->loaded) && scene_can_step(&d->scene, REDO);
    n->new_gesture |= kind == STEP_BEGINS_GESTURE;
    n->changes += changed && n->new_gesture;
    n->new_gesture &= !changed;
    if (kind != STEP_LOADS && !undid_past_load && !n->drag_spans_load) return;
    n->drag_spans_load = is_dragging(d); /* then it counts as made before the load */
    n->loaded = *now;
    n->changes = 0;
    n->new_gesture = true;
}

static void take_notes(const app *d, notes *n) {
    n->scene = describe(&d->scene);
    n->guides = d->guides;
    n->p_was_placed = p_is_placed(d);
    n->p = d->p;
    n->camera = d->camera;
    n->window_size = d->window_size;
    n->step++;
}

static void check_everything(user *u, step_kind kind) {
    const app *d = u->d;
    notes *n = u->notes;
    const text now = describe(&d->scene), command_line = command_of(d);
    cyan_is_only_on_the_stage(u);
    the_window_judges_one_point(u);
    always(u, u->holding || !is_dragging(d));
    if (kind == STEP_ONLY_LOOKS) looking_changes_nothing(u, n, &now);
    if (length(minus(d->window_size, n->window_size)) > 0) a_resize_keeps_the_view(u, &n->camera);
    if (kind == STEP_LOADS) always(u, d->guides == n->guides);
    if (!same_text(&command_line, &n->command) || kind == STEP_LOADS)
        the_command_line_gives_the_same_again(u, &command_line);
    n->command = command_line;
    count_changes(d, n, kind, &now);
    take_notes(d, n);
}

/* Loads keep the earlier history: the first square is still at the end of it. */
static void undo_everything(user *u, const notes *n) {
    while (scene_can_step(&u->d->scene, UNDO)) after_step(u->d, UNDO);
    always(u, u->d->scene.square.seed == n->first_seed);
    always(u, u->d->scene.alpha_above == DEFAULT_ALPHA_ABOVE);
}

TEST(a_random_user_breaks_no_rule) {
    rng r = seeded(90);
    for (int visit = 0; visit < VISITS; visit++) {
        const hit_ivec size = any_window_size(&r);
        const char *art = visit % 4 ? any_user_file(&r) : BUILT_IN_NAME;
        app d;
        write_user_files();
        START(&d, "--size", formatted("%dx%d", size.x, size.y).text, art,
              visit % 2 ? "--pointer=300,300" : "--seed=7", visit % 3 ? "--" : "--no-guides");
        settle(&d);
        notes n = {.step = 10000 * visit, .loaded = describe(&d.scene)};
        n.first_seed = d.scene.square.seed;
        take_notes(&d, &n);
        user u = {&d, &r, .after_step = check_everything, .notes = &n};
        for (int i = 0; i < GESTURES; i++) {
            act_at_random(&u);
            if (i % 5 == 4) undo_goes_back_to_the_last_load(&u, &n);
        }
        undo_everything(&u, &n);
        finish(&d);
    }
    assert_true(seen.cyan > 50 && seen.hits > 20 && seen.stays > 100 && seen.pointers > 100);
    assert_true(seen.deep_undos > 10 && seen.refits > 0);
}

RUN_TESTS(cmocka_unit_test(a_random_user_breaks_no_rule))
