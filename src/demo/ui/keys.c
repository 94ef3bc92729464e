/* The table of controls, and what each key does. */
#include "controls.h"
#include "layout.h"

#define SNAP_DEGREES 15.0
#define SNAP_SCALE 0.25
#define MIN_SCALE (1 / 64.0)

static const hit_vec directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static double by_step_size(step_size size, double normal, double snapped, double fine) {
    return size == STEP_SNAPPED ? snapped : size == STEP_FINE ? fine : normal;
}

static int sign_of(int which) { return which == 0 ? -1 : 1; }
static pose current_pose(const scene *s) { return s->sprites[s->selected].pose; }

pose rotated(pose from, double degrees, step_size size) {
    double steps = by_step_size(size, 1, 1 / SNAP_DEGREES, 10); /* per degree */
    from.degrees = remainder(round((from.degrees + degrees) * steps), 360 * steps) / steps + 0;
    return from;
}

static double scaled_axis(double scale, double factor, step_size size) {
    double steps = by_step_size(size, 100, 1 / SNAP_SCALE, 1000); /* per unit of scale */
    return copysign(fmax(round(fabs(scale) * factor * steps), ceil(MIN_SCALE * steps)) / steps,
                    scale);
}

pose scaled(pose from, double factor, step_size size) {
    from.scale =
        (hit_vec){scaled_axis(from.scale.x, factor, size), scaled_axis(from.scale.y, factor, size)};
    return from;
}

/* ---- The sprites */

static void select_other(scene *s, int which, step_size size) {
    (void)which, (void)size;
    s->selected = !s->selected;
}

static void nudge(scene *s, int which, step_size size) {
    hit_vec motion = times(directions[which], by_step_size(size, 1, 10, 0.25));
    pose moved = current_pose(s);
    moved.centre = plus(moved.centre, motion);
    if (size == STEP_FINE && !s->on[SOLID_MODE])
        scene_pose_sprite(s, moved);
    else
        scene_move_sprite(s, s->on[SOLID_MODE] ? plus(motion, s->carry) : motion);
}

static void rotate(scene *s, int which, step_size size) {
    scene_pose_sprite(s, rotated(current_pose(s),
                                 sign_of(which) * by_step_size(size, 1, SNAP_DEGREES, 0.1), size));
}

static void scale(scene *s, int which, step_size size) {
    pose from = current_pose(s);
    if (from.scale.x == 0 || from.scale.y == 0) from.scale = (hit_vec){MIN_SCALE, MIN_SCALE};
    double step = sign_of(which) * by_step_size(size, 0.05, SNAP_SCALE, 0.005);
    scene_pose_sprite(s,
                      scaled(from, 1 + step / fmax(fabs(from.scale.x), fabs(from.scale.y)), size));
}

static void flip(scene *s, int which, step_size size) {
    (void)size;
    pose flipped = current_pose(s);
    *(which == 0 ? &flipped.scale.x : &flipped.scale.y) *= -1;
    scene_pose_sprite(s, flipped);
}

static void reset(scene *s, int which, step_size size) {
    (void)which, (void)size;
    scene_pose_sprite(s, s->sprites[s->selected].home);
}

static void step_frame(scene *s, int which, step_size size) {
    (void)size;
    scene_step_frame(s, sign_of(which));
}

static void step_tolerance(scene *s, int which, step_size size) {
    scene_set_tolerance(s, s->tolerance + sign_of(which) * (int)by_step_size(size, 5, 15, 1));
}

/* ---- The view */

static void zoom(scene *s, int which, step_size size) {
    hit_vec about = s->pointer.present ? s->pointer.window : box_centre(stage_box(s));
    view_zoom(&s->view, s->view.zoom * pow(by_step_size(size, 2, 2, 1.1), sign_of(which)), about);
}

static void pan(scene *s, int which, step_size size) {
    view_pan(&s->view, times(directions[which], -by_step_size(size, 40, 200, 4)));
}

static void fit(scene *s, int which, step_size size) {
    (void)size;
    if (which == 0)
        view_fit(&s->view, scene_sprites_box(s), box_grown(stage_box(s), -2 * MARGIN));
    else
        s->view = (view){.size = s->view.size, .zoom = 1};
}

/* ---- The rest */

static void new_square(scene *s, int which, step_size size) {
    (void)which, (void)size;
    s->square = square_from_seed(s->square.seed + 1);
}

static void close_help(scene *s, int which, step_size size) {
    (void)which, (void)size;
    s->on[SHOW_HELP] = false;
}

static void flip_toggle(scene *s, toggle which) {
    s->on[which] = !s->on[which];
    if (which == SHOW_GUIDES) s->on[SHOW_HELP] = false;
    if (!s->on[which]) return;
    if (which != SOLID_MODE && which != SHOW_MASK) s->on[SHOW_GUIDES] = true;
    if (which == SOLID_MODE) scene_move_sprite(s, (hit_vec){0, 0});
    if (which == RAY_TOOL) {
        box stage = stage_box(s);
        s->ray_start = to_world(&s->view, (hit_vec){stage.x + stage.w / 2, stage.y + 3 * MARGIN});
    }
}

const control controls[] = {
    {.heading = "Sprites", .name = "Drag", .help = "Move; handles rotate and scale"},
    {.name = "Drop files", .help = "Replace one sprite, or both"},
    {.name = "Tab", .help = "Select the other sprite", .keys = {'\t'}, .act = select_other},
    {.name = "← → ↑ ↓",
     .help = "Nudge",
     .keys = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN},
     .act = nudge,
     .repeats = true},
    {.name = "Q  E", .help = "Rotate", .keys = {'q', 'e'}, .act = rotate, .repeats = true},
    {.name = "S  W", .help = "Shrink, grow", .keys = {'s', 'w'}, .act = scale, .repeats = true},
    {.name = "X  Y", .help = "Flip", .keys = {'x', 'y'}, .act = flip},
    {.name = "Backspace", .help = "Reset the pose", .keys = {'\b'}, .act = reset},
    {.name = "PgUp  PgDn",
     .help = "Previous, next frame",
     .keys = {KEY_PAGE_UP, KEY_PAGE_DOWN},
     .act = step_frame,
     .repeats = true},
    {.name = "A  D",
     .help = "Lower, raise the tolerance",
     .keys = {'a', 'd'},
     .act = step_tolerance,
     .repeats = true},
    {.name = "with Shift", .help = "Large, snapped steps"},
    {.name = "with Ctrl", .help = "Fine steps (Alt too)"},
    {.heading = "Files",
     .name = "R",
     .help = "Reload both images",
     .keys = {'r'},
     .asks = REQUEST_RELOAD},
    {.name = "C", .help = "Copy this as a command line", .keys = {'c'}, .asks = REQUEST_COPY},
    {.name = "P", .help = "Save a screenshot", .keys = {'p'}, .asks = REQUEST_SCREENSHOT},
    {.heading = "View",
     .name = "Wheel  −  +",
     .help = "Zoom about the pointer",
     .keys = {'-', '+', '='},
     .act = zoom,
     .repeats = true},
    {.name = "Right drag", .help = "Pan; or drag the background"},
    {.name = "J  L  I  K",
     .help = "Pan",
     .keys = {'j', 'l', 'i', 'k'},
     .act = pan,
     .repeats = true},
    {.name = "F  0", .help = "Fit the sprites; actual size", .keys = {'f', '0'}, .act = fit},
    {.heading = "The tests",
     .name = "Click  N",
     .help = "New square",
     .keys = {'n'},
     .act = new_square},
    {.name = "T", .help = "Triangles that test the square", .keys = {'t'}, .flips = SHOW_TRIANGLES},
    {.name = "M", .help = "Mask: which pixels collide", .keys = {'m'}, .flips = SHOW_MASK},
    {.name = "O", .help = "Solid: slide, never overlap", .keys = {'o'}, .flips = SOLID_MODE},
    {.name = "B", .help = "Ray to the pointer", .keys = {'b'}, .flips = RAY_TOOL},
    {.heading = "Window",
     .name = "G",
     .help = "Hide or show the guides",
     .keys = {'g'},
     .flips = SHOW_GUIDES},
    {.name = "H  F1", .help = "This help", .keys = {'h', KEY_F1}, .flips = SHOW_HELP},
    {.name = "Esc", .help = "Close the help or a message", .keys = {KEY_ESCAPE}, .act = close_help},
};

const int control_count = sizeof controls / sizeof *controls;

request press_key(scene *s, input in) {
    for (const control *c = controls; c < controls + control_count; c++) {
        for (int which = 0; which < 4 && c->keys[which]; which++) {
            if (c->keys[which] != in.key || (in.repeated && !c->repeats)) continue;
            s->notice[0] = '\0';
            if (c->act)
                c->act(s, which, in.step);
            else if (c->asks == REQUEST_NONE)
                flip_toggle(s, c->flips);
            return c->asks;
        }
    }
    return REQUEST_NONE;
}
