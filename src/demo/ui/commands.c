/* To add a command, write its function here, and give it a row in the table. One that only opens
 * and closes a panel is written in that panel's own file. */
#include "commands.h"

/* For four keys: left, right, up and down. For two: the first goes down, and the second up. */
static hit_vec way_of(action act) {
    const hit_ivec way = direction_of(KEY_LEFT + act.which);
    return (hit_vec){way.x, way.y};
}
static int sign_of(action act) { return act.which == 0 ? -1 : 1; }

/* ---- Sprites */

static const char *selected_name(const app *a) { return selected_sprite(a)->name; }
static const char *other_name(const app *a) { return a->scene.sprites[!a->selected].name; }

static void select_other(app *a, action act) {
    (void)act;
    select_sprite(a, !a->selected);
}

static void put_handles_away(app *a, action act) {
    (void)act;
    a->handles_pinned = false;
}

/* P stays on the stage, where it can be seen. */
static void move_p(app *a, hit_vec motion) {
    const box stage = box_grown(stage_box(a), -MARGIN);
    const hit_vec moved = plus(a->p, motion), shown = point_shown(a, moved);
    const hit_vec nearest = to_world(&a->camera.view, box_nearest(stage, shown));
    set_p(a, box_holds(stage, shown) ? moved : nearest, P_BY_KEYS);
}

static void nudge(app *a, action act) {
    const hit_vec motion = times(way_of(act), by_step(act.step, 1, 10, 0.25));
    pose moved = selected_sprite(a)->set.pose;
    moved.position = plus(moved.position, motion);
    if (p_is_held(a))
        move_p(a, motion);
    else if (act.step == STEP_FINE && !a->sliding)
        pose_selected(a, moved);
    else
        move_selected(a, a->sliding ? plus(motion, a->scene.carry) : motion);
}

static void rotate(app *a, action act) {
    rotate_selected(a, selected_sprite(a)->set.pose, sign_of(act) * by_step(act.step, 1, 15, 0.1),
                    act.step);
}

static void scale(app *a, action act) {
    const double growth = sign_of(act) * by_step(act.step, 0.05, 0.25, 0.005);
    pose from = selected_sprite(a)->set.pose;
    /* A zero scale cannot grow by multiplying, so it starts again from one step. */
    if (from.scale.x == 0 || from.scale.y == 0) from.scale = (hit_vec){fabs(growth), fabs(growth)};
    scale_selected(a, from, 1 + growth / fmax(fabs(from.scale.x), fabs(from.scale.y)), act.step);
}

static void reset_pose(app *a, action act) {
    (void)act;
    pose_selected(a, (pose){selected_sprite(a)->set.pose.position, 0, {1, 1}});
}

static bool can_step_history(const app *a, int direction) {
    return scene_can_step(&a->scene, direction);
}

static void step_history(app *a, action act) {
    if (is_dragging(a)) {
        cancel_drag(a);
        return;
    }
    const hit_status status = scene_step(&a->scene, act.which);
    if (a->camera.panels == ABOUT_SQUARE) camera_refit(a); /* it may be another square */
    if (status != HIT_OK) notify(a, "Cannot restore everything: %s.", hit_status_text(status));
}

/* ---- The tests, and your art */

static void step_threshold(app *a, action act) {
    const int step = sign_of(act) * (int)by_step(act.step, 5, 15, 1);
    scene_set_alpha_above(&a->scene, a->scene.alpha_above + step);
}

static bool is_sliding(const app *a) { return a->sliding; }

static void toggle_sliding(app *a, action act) {
    (void)act;
    a->sliding = !a->sliding;
    if (a->sliding) scene_push_out(&a->scene, a->selected);
}

static void turn_frame(app *a, action act) { step_frame(a, act, sign_of(act)); }

static bool has_colour_key(const app *a, int which) {
    (void)which;
    return selected_sprite(a)->set.colour_key != NO_COLOUR_KEY;
}

static void clear_colour_key(app *a, action act) {
    (void)act;
    set_colour_key(a, NO_COLOUR_KEY);
}

/* ---- View */

/* A point on the overlap if there is one, or else on the selected sprite. */
static hit_vec main_subject(const app *a) {
    const sprite *chosen = selected_sprite(a);
    if (a->scene.results.overlap.area > 0) return pixel_centre(a->scene.results.first_pixel);
    const hit_ivec middle = pixel_at(sprite_centre(chosen));
    const bool hollow =
        chosen->footprint.area > 0 && !hit_shape_covers(&chosen->shape, middle.x, middle.y);
    return pixel_centre(hollow ? first_shared_pixel(&chosen->shape, &chosen->shape) : middle);
}

static void zoom(app *a, action act) {
    const hit_vec target = p_is_held(a) ? a->p : main_subject(a);
    const hit_vec shown = point_shown(a, target);
    camera_show(a, target, box_holds(stage_box(a), shown) ? shown : box_centre(stage_box(a)),
                a->camera.view.zoom * pow(by_step(act.step, 2, 2, 1.1), sign_of(act)));
}

static void pan(app *a, action act) {
    const hit_vec by = times(way_of(act), -by_step(act.step, 40, 200, 4));
    camera_show(a, a->camera.view.origin, by, a->camera.view.zoom);
}

static void next_backdrop(app *a, action act) {
    (void)act;
    a->backdrop = (backdrop)((a->backdrop + 1) % BACKDROPS);
}

void say_how_to_show_guides(app *a) {
    notify(a, "%s to bring the guides back.", by_touch(a) ? "Tap anywhere" : "Press Esc or G");
}

static bool has_guides(const app *a) { return a->guides; }

static void toggle_guides(app *a, action act) {
    (void)act;
    a->guides = !a->guides;
    if (!a->guides) say_how_to_show_guides(a);
}

/* ---- The table. A row begins: group, shortcut, keys, function. app/panel.h explains the rest. */

/* clang-format off */
static const command table[] = {
    {GROUP_SPRITES, "← → ↑ ↓", {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN}, nudge, .repeats = true,
     .help = "Nudge the sprite, or P"},
    {GROUP_SPRITES, "Q  E", {'q', 'e'}, rotate, .repeats = true, .help = "Rotate"},
    {GROUP_SPRITES, "S  W", {'s', 'w'}, scale, .repeats = true, .help = "Shrink, grow"},
    {GROUP_SPRITES, "with Shift", .help = "Large steps; Ctrl with an arrow is a fine one"},
    {GROUP_SPRITES, "Tab", {'\t'}, select_other, .menu = "Select", .object = other_name},
    {GROUP_SPRITES, "X", {'x'}, flip_selected, .which = 0, .menu = "Flip left to right"},
    {GROUP_SPRITES, "Y", {'y'}, flip_selected, .which = 1, .menu = "Flip top to bottom"},
    {GROUP_SPRITES, "Backspace", {'\b'}, reset_pose, .menu = "Reset pose"},
    {GROUP_SPRITES, CTRL "Z", {WITH_CTRL + 'z'}, step_history, .which = UNDO, .menu = "Undo",
     .repeats = true, .is_enabled = can_step_history},
    {GROUP_SPRITES, CTRL "Shift+Z", {WITH_CTRL + 'Z'}, step_history, .which = REDO, .menu = "Redo",
     .repeats = true, .is_enabled = can_step_history},

    {GROUP_TESTS, "A  D", {'a', 'd'}, step_threshold, .repeats = true,
     .help = "Lower, raise the alpha threshold"},
    {GROUP_TESTS, "O", {'o'}, toggle_sliding, .menu = "Slide, never overlap", .is_on = is_sliding},
    {GROUP_TESTS, "N", {'n'}, new_square, .menu = "New square"},

    {GROUP_ART, .service = OPEN_IMAGES, .menu = "Replace", .object = selected_name},
    {GROUP_ART, "R", {'r'}, .service = RELOAD, .menu = "Reload"},
    {GROUP_ART, .run = clear_colour_key, .menu = "No transparent colour",
     .is_enabled = has_colour_key},
    {GROUP_ART, "PgUp  PgDn", {KEY_PAGE_UP, KEY_PAGE_DOWN}, turn_frame, .repeats = true,
     .help = "Previous, next frame of a sheet"},

    {GROUP_VIEW, "Wheel  −  +", {'-', '+', '='}, zoom, .repeats = true, .help = "Zoom"},
    {GROUP_VIEW, "J  L  I  K", {'j', 'l', 'i', 'k'}, pan, .repeats = true,
     .help = "Pan; or drag the background"},
    {GROUP_VIEW, "F", {'f'}, fit_view, .which = ABOUT_SPRITES, .menu = "Fit the sprites",
     .button = "Fit", .help = "Fit the sprites in the window"},
    {GROUP_VIEW, "Home", {KEY_HOME}, fit_view, .which = ABOUT_BOTH_TESTS, .menu = "Fit the square too"},
    {GROUP_VIEW, "0", {'0'}, show_actual_size, .menu = "Actual size"},
    {GROUP_VIEW, "G", {'g'}, toggle_guides, .menu = "Guides", .is_on = has_guides},
    {GROUP_VIEW, "Z", {'z'}, next_backdrop, .menu = "Next backdrop"},
    {GROUP_VIEW, "Esc", {KEY_ESCAPE}, put_handles_away, .help = "Cancel a drag, or close the last thing"},

    {GROUP_TAKE_AWAY, CTRL "C", {WITH_CTRL + 'c'}, .service = COPY_CODE, .menu = "Copy C code",
     .button = "Copy code", .help = "Copy this as a C program"},
    {GROUP_TAKE_AWAY, "C", {'c'}, .service = COPY_COMMAND, .menu = "Copy command line"},
    {GROUP_TAKE_AWAY, "C", {'c'}, .service = COPY_LINK, .menu = "Copy link"},
    {GROUP_TAKE_AWAY, "P", {'p'}, .service = SAVE_SCREENSHOT, .menu = "Save screenshot"},
};
/* clang-format on */

enum { TABLE_ROWS = sizeof table / sizeof *table };

_Static_assert(TABLE_ROWS + MOST_PANELS <= MOST_COMMANDS, "raise MOST_COMMANDS");

/* ---- Reading the table */

command_list list_commands(const app *a) {
    command_list list = {0};
    for (group each = 0; each <= NOT_IN_MENU; each++) {
        for (const command *c = table; c < table + TABLE_ROWS; c++)
            if (c->group == each && (c->service == NO_SERVICE || a->host.services[c->service]))
                list.all[list.count++] = c;
        for (const panel *const *p = a->panels; *p; p++)
            if ((*p)->command.group == each && can_close(*p))
                list.all[list.count++] = &(*p)->command;
    }
    return list;
}

const command *command_for_key(const app *a, int key, int *which) {
    const command_list list = list_commands(a);
    for (int i = 0; i < list.count && key != 0; i++)
        for (*which = 0; *which < KEYS_PER_COMMAND; ++*which)
            if (list.all[i]->keys[*which] == key) return list.all[i];
    return NULL;
}

int key_meant(const app *a, int by_symbol, int by_place) {
    int which = 0;
    const bool use_place =
        !command_for_key(a, by_symbol, &which) && command_for_key(a, by_place, &which);
    return use_place ? by_place : by_symbol;
}

/* The panel that a command opens and closes, or NULL. */
static const panel *panel_of(const app *a, const command *c) {
    const panel *const *p = a->panels;
    while (*p && &(*p)->command != c) p++;
    return *p;
}

/* A docked panel that newer ones have crowded out counts as off, so asking for it shows it. */
bool command_is_on(const app *a, const command *c) {
    return panel_of(a, c) ? is_shown(a, panel_of(a, c)) : c->is_on && c->is_on(a);
}

void run_command(app *a, const command *c, action act) {
    const panel *toggled = panel_of(a, c);
    const bool was_on = command_is_on(a, c);
    act.which += c->which;
    close_modals(a, act);
    if (c->run) c->run(a, act);
    if (toggled && !toggled->without_guides) a->guides = true;
    if (toggled) set_open(a, toggled, !was_on);
    if (c->service != NO_SERVICE) a->host.services[c->service](a);
}
