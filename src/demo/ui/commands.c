/* The table of commands. Keys, the bottom bar's buttons, the menu and the help all come from it.
 * To add a command, write its function here, and give it a row in the table.
 *
 * A command that only opens and closes a panel is written in that panel's own file. */
#include "panels/panels.h"

#include <stdlib.h>

/* For four keys: left, right, up and down. For two: the first goes down, and the second up. */
static const hit_vec directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static int sign_of(action act) { return act.which == 0 ? -1 : 1; }

/* ---- Sprites */

static void select_other(app *a, action act) {
    (void)act;
    select_sprite(a, !a->selected, true);
}

static void nudge(app *a, action act) {
    const hit_vec motion = times(directions[act.which], by_step(act.step, 1, 10, 0.25));
    pose moved = selected_sprite(a)->pose;
    moved.position = plus(moved.position, motion);
    if (act.step == STEP_FINE && !a->sliding)
        pose_selected(a, moved);
    else
        move_selected(a, a->sliding ? plus(motion, a->scene.carry) : motion);
}

static void rotate(app *a, action act) {
    rotate_selected(a, selected_sprite(a)->pose, sign_of(act) * by_step(act.step, 1, 15, 0.1),
                    act.step);
}

static void scale(app *a, action act) {
    const double growth = sign_of(act) * by_step(act.step, 0.05, 0.25, 0.005);
    pose from = selected_sprite(a)->pose;
    /* Nothing times zero grows, so a collapsed sprite starts again from one step. */
    if (from.scale.x == 0 || from.scale.y == 0) from.scale = (hit_vec){fabs(growth), fabs(growth)};
    scale_selected(a, from, 1 + growth / fmax(fabs(from.scale.x), fabs(from.scale.y)), act.step);
}

static void reset_pose(app *a, action act) {
    (void)act;
    pose_selected(a, selected_sprite(a)->home);
}

static void step_tolerance(app *a, action act) {
    scene_set_tolerance(&a->scene,
                        a->scene.tolerance + sign_of(act) * (int)by_step(act.step, 5, 15, 1));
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
    if (status != HIT_OK) notify(a, "Cannot restore everything: %s.", hit_status_text(status));
}

/* Cancels the drag; or else closes the topmost mode; or else puts the handles away. */
static void escape(app *a, action act) {
    (void)act;
    const panel *topmost = NULL;
    for (int i = 0; panels[i]; i++)
        if (panels[i]->escapable && is_open(a, panels[i])) topmost = panels[i];
    if (is_dragging(a))
        cancel_drag(a);
    else if (topmost)
        set_open(a, topmost, false);
    else
        select_sprite(a, a->selected, false);
}

/* ---- Your art, and the tests */

static void turn_frame(app *a, action act) { step_frame(a, act, sign_of(act)); }

static bool has_colour_key(const app *a, int which) {
    (void)which;
    return a->scene.colour_key != NO_COLOUR_KEY;
}

static void clear_colour_key(app *a, action act) {
    (void)act;
    set_colour_key(a, NO_COLOUR_KEY);
}

static bool is_sliding(const app *a, int which) {
    (void)which;
    return a->sliding;
}

static void toggle_sliding(app *a, action act) {
    (void)act;
    a->sliding = !a->sliding;
    if (a->sliding) move_selected(a, (hit_vec){0, 0}); /* which pushes it clear */
}

/* ---- View */

/* A point on the overlap if there is one, or else on the selected sprite. */
static hit_vec main_subject(const app *a) {
    const sprite *chosen = selected_sprite(a);
    const hit_overlap overlap = a->scene.results.overlap;
    if (overlap.area > 0)
        return point_in_overlap(&chosen->shape, &a->scene.sprites[!a->selected].shape, overlap);
    if (chosen->footprint.area == 0) return sprite_centre(chosen);
    return point_in_overlap(&chosen->shape, &chosen->shape, chosen->footprint);
}

/* Zooms on the pointer only if the user has put it on a shape, and never on empty space. */
static void zoom(app *a, action act) {
    const bool on_shape = pointer_hits_square(a) || sprite_under_pointer(a) != NO_SPRITE;
    const hit_vec target = a->pointer.moved && on_shape ? a->pointer.world : main_subject(a);
    const hit_vec shown = point_shown(a, target);
    camera_show(a, target, box_holds(stage_box(a), shown) ? shown : box_centre(stage_box(a)),
                a->camera.view.zoom * pow(by_step(act.step, 2, 2, 1.1), sign_of(act)));
}

static void pan(app *a, action act) {
    const hit_vec by = times(directions[act.which], -by_step(act.step, 40, 200, 4));
    camera_show(a, a->camera.view.origin, by, a->camera.view.zoom);
}

static bool has_backdrop(const app *a, int which) { return (int)a->backdrop == which; }
static void set_backdrop(app *a, action act) { a->backdrop = (backdrop)act.which; }

static void next_backdrop(app *a, action act) {
    act.which = ((int)a->backdrop + 1) % BACKDROPS;
    set_backdrop(a, act);
}

static bool has_guides(const app *a, int which) {
    (void)which;
    return a->guides;
}

static void toggle_guides(app *a, action act) {
    (void)act;
    set_guides(a, !a->guides);
}

/* ---- The table. A row begins: group, shortcut, help, keys. input.h explains the rest. */

/* clang-format off */
static const command table[] = {
    {GROUP_SPRITES, "Drag", .help = "Move a sprite, or a handle"},
    {GROUP_SPRITES, "Drop files", .help = "Replace one sprite, or both"},
    {GROUP_SPRITES, "Tab", "Select the other sprite", {'\t'}, .run = select_other,
     .menu = "Other sprite"},
    {GROUP_SPRITES, "← → ↑ ↓", "Nudge", {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN}, .run = nudge,
     .repeats = true, .poses = true},
    {GROUP_SPRITES, "Q  E", "Rotate", {'q', 'e'}, .run = rotate, .repeats = true, .poses = true},
    {GROUP_SPRITES, "S  W", "Shrink, grow", {'s', 'w'}, .run = scale,
     .repeats = true, .poses = true},
    {GROUP_SPRITES, "X  Y", "Flip", {'x', 'y'}, .run = flip_selected, .poses = true},
    {GROUP_SPRITES, "Backspace", "Reset the pose", {'\b'}, .run = reset_pose, .menu = "Reset pose"},
    {GROUP_SPRITES, "A  D", "Lower, raise the tolerance", {'a', 'd'}, .run = step_tolerance,
     .repeats = true},
    {GROUP_SPRITES, "with Shift", .help = "Large, snapped steps"},
    {GROUP_SPRITES, "with Alt", .help = "Fine steps"},
    {GROUP_SPRITES, CTRL "Z", "Undo", {WITH_CTRL + 'z'}, .run = step_history, .which = UNDO,
     .menu = "Undo", .repeats = true, .is_enabled = can_step_history},
    {GROUP_SPRITES, CTRL "Shift+Z", "Redo", {WITH_CTRL + 'Z'}, .run = step_history, .which = REDO,
     .menu = "Redo", .repeats = true, .is_enabled = can_step_history},
    {GROUP_SPRITES, "Esc", "Cancel a drag, or close", {KEY_ESCAPE}, .run = escape},

    {GROUP_ART, .service = OPEN_IMAGES, .menu = "Open images"},
    {GROUP_ART, .run = clear_colour_key, .menu = "No transparent colour",
     .is_enabled = has_colour_key},
    {GROUP_ART, "PgUp  PgDn", "Previous, next frame", {KEY_PAGE_UP, KEY_PAGE_DOWN},
     .run = turn_frame, .repeats = true},
    {GROUP_ART, "R", "Reload both images now", {'r'}, .service = RELOAD, .menu = "Reload"},

    {GROUP_TESTS, "O", "Slide, and never overlap", {'o'}, .run = toggle_sliding,
     .menu = "Slide, never overlap", .is_on = is_sliding},
    {GROUP_TESTS, "N", "New square", {'n'}, .run = new_square, .menu = "New square"},

    {GROUP_VIEW, "Wheel  −  +", "Zoom", {'-', '+', '='}, .run = zoom, .repeats = true},
    {GROUP_VIEW, "J  L  I  K", "Pan; or drag the background", {'j', 'l', 'i', 'k'}, .run = pan,
     .repeats = true},
    {GROUP_VIEW, "F", "Fit the sprites in the window", {'f'}, .run = fit_view, .which = FIT_SPRITES,
     .button = "Fit"},
    {GROUP_VIEW, "Home", "Fit the square too", {KEY_HOME}, .run = fit_view,
     .which = FIT_EVERYTHING},
    {GROUP_VIEW, "0", "Actual size", {'0'}, .run = fit_view, .which = FIT_ACTUAL_SIZE,
     .menu = "Actual size"},
    {GROUP_VIEW, "G", "Hide or show the guides", {'g'}, .run = toggle_guides, .menu = "Guides",
     .is_on = has_guides},
    {GROUP_VIEW, "Z", "Next backdrop", {'z'}, .run = next_backdrop},
    {GROUP_VIEW, .run = set_backdrop, .which = BACKDROP_LIGHT, .menu = "Light backdrop",
     .is_on = has_backdrop},
    {GROUP_VIEW, .run = set_backdrop, .which = BACKDROP_DARK, .menu = "Dark backdrop",
     .is_on = has_backdrop},
    {GROUP_VIEW, .run = set_backdrop, .which = BACKDROP_CHECKERED, .menu = "Checkered backdrop",
     .is_on = has_backdrop},

    {GROUP_TAKE_AWAY, CTRL "C", "Copy this as a C program", {WITH_CTRL + 'c'}, .service = COPY_CODE,
     .menu = "Copy C code", .button = "Copy code"},
    {GROUP_TAKE_AWAY, "C", "Copy this as a command line", {'c'}, .service = COPY_COMMAND,
     .menu = "Copy command line"},
    {GROUP_TAKE_AWAY, "C", "Copy a link to this scene", {'c'}, .service = COPY_LINK,
     .menu = "Copy link"},
    {GROUP_TAKE_AWAY, "P", "Save a screenshot", {'p'}, .service = SAVE_SCREENSHOT,
     .menu = "Save screenshot"},
};
/* clang-format on */

enum { TABLE_ROWS = sizeof table / sizeof *table };

_Static_assert(TABLE_ROWS + MOST_PANELS + GROUPS <= MOST_ROWS, "raise MOST_ROWS");

/* ---- Reading the table */

static void add_if_listed(command_list *list, const app *a, const command *c, listing what,
                          int in_group) {
    static const char *const headings[GROUPS] = {"Sprites", "Your art",  "The tests",
                                                 "View",    "Take away", "More"};
    const char *label = what == LIST_BUTTONS ? c->button : what == LIST_MENU ? c->menu : c->help;
    const bool offered = c->service == NO_SERVICE || a->host.services[c->service];
    if ((int)c->group != in_group || !offered || (!label && what != LIST_ALL)) return;
    if (what == LIST_HELP && !shortcut_of(a, c)) return;
    const bool begins_group =
        list->count == 0 || list->rows[list->count - 1].command->group != c->group;
    if (begins_group && (what == LIST_MENU || what == LIST_HELP))
        list->rows[list->count++] = (struct command_row){.heading = headings[c->group]};
    list->rows[list->count++] = (struct command_row){.command = c};
}

command_list list_commands(const app *a, listing what) {
    command_list list = {0};
    for (int in_group = 0; in_group < GROUPS; in_group++) {
        for (int i = 0; panels[i]; i++)
            add_if_listed(&list, a, &panels[i]->command, what, in_group);
        for (int i = 0; i < TABLE_ROWS; i++) add_if_listed(&list, a, &table[i], what, in_group);
    }
    /* The second column begins at the heading that is nearest to half way. */
    for (int i = 0; i < list.count; i++)
        if (list.rows[i].heading && abs(2 * i - list.count) < abs(2 * list.split - list.count))
            list.split = i;
    list.longest = (int)fmax(list.split, list.count - list.split);
    return list;
}

const command *command_for_key(const app *a, int key, int *which) {
    const command_list all = list_commands(a, LIST_ALL);
    for (int i = 0; i < all.count && key != 0; i++)
        for (*which = 0; *which < KEYS_PER_COMMAND; ++*which)
            if (all.rows[i].command->keys[*which] == key) return all.rows[i].command;
    return NULL;
}

/* The panel that a command opens and closes, or NULL. */
static const panel *panel_of(const command *c) {
    int i = 0;
    while (panels[i] && &panels[i]->command != c) i++;
    return panels[i];
}

bool command_is_on(const app *a, const command *c) {
    return panel_of(c) ? is_open(a, panel_of(c)) : c->is_on && c->is_on(a, c->which);
}

void run_command(app *a, const command *c, action act) {
    const panel *p = panel_of(c);
    act.which += c->which;
    clear_notice(a);
    if (c->run != escape) set_open(a, &menu_panel, false);
    if (c->poses) select_sprite(a, a->selected, true);
    if (c->run) c->run(a, act);
    if (p) set_open(a, p, !is_open(a, p));
    if (c->service != NO_SERVICE) a->host.services[c->service](a);
}
