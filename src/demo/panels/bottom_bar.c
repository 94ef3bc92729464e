/* The bottom bar: a line about whatever the user is doing, the tolerance slider, and buttons. */
#include "panels.h"

static const double STATUS_Y = 17, ROW_Y = 34, ROW_HEIGHT = 28;
static const double LABEL_WIDTH = 74, VALUE_WIDTH = 50; /* either side of the slider */
static const double KNOB_RADIUS = 7, SHORTEST_TRACK = 40;

/* ---- The slider */

/* Its control is a little larger than its track, to be easy to grab. */
static void slide_tolerance(app *a, action act) {
    (void)act;
    const box grip = is_dragging(a) ? a->drag.held.area : a->pointer.over.area;
    const box track = box_grown(grip, -KNOB_RADIUS);
    scene_set_tolerance(
        &a->scene, (int)(clamp((a->pointer.window.x - track.x) / track.w, 0, 1) * MAX_TOLERANCE));
}

/* Takes its room from the left of `row`: if it can, a point for each step of tolerance. */
static void slider(gui *g, const app *a, box *row) {
    const canvas *c = &g->canvas;
    const double width = clamp(row->w - LABEL_WIDTH - VALUE_WIDTH, SHORTEST_TRACK, MAX_TOLERANCE);
    const box track = {row->x + LABEL_WIDTH, row->y, width, row->h};
    const hit_vec knob = {track.x + track.w * a->scene.tolerance / MAX_TOLERANCE,
                          box_centre(track).y};
    add_control(g, a,
                (control){box_grown(track, KNOB_RADIUS), .press = slide_tolerance,
                          .drag = slide_tolerance});
    draw_text(c, (hit_vec){row->x, knob.y}, "Tolerance", BODY(MUTED));
    fill_box(c, (box){track.x, knob.y - 2, track.w, 4}, 2, RULE);
    fill_box(c, (box){track.x, knob.y - 2, knob.x - track.x, 4}, 2, INK);
    fill_circle(c, knob, KNOB_RADIUS, INK);
    fill_circle(c, knob, KNOB_RADIUS - 2, PAPER);
    draw_text(c, (hit_vec){track.x + track.w + 2 * KNOB_RADIUS, knob.y},
              formatted("%d", a->scene.tolerance).text, STRONG(INK));
    const double taken = LABEL_WIDTH + width + VALUE_WIDTH;
    *row = (box){row->x + taken, row->y, row->w - taken, row->h};
}

static line what_is_solid(const app *a) {
    const int least = alpha_above_for(a->scene.tolerance) + 1;
    if (least == 1) return (line){"Every visible pixel is solid."};
    if (least == UINT8_MAX) return (line){"Only fully opaque pixels are solid."};
    return formatted("Pixels at least %.0f%% opaque are solid.",
                     fmin(round(100.0 * least / UINT8_MAX), 99));
}

static line when_they_touch(const app *a) {
    const touch_search touch = a->scene.searches.touch;
    if (touch.low != touch.high || touch.low == TOUCH_UNKNOWN) return (line){""};
    if (touch.low == NEVER_TOUCH) return (line){"They never touch, whatever the tolerance."};
    if (touch.low == 0) return (line){"They touch at every tolerance."};
    return formatted("They touch from tolerance %d.", touch.low);
}

/* ---- The status line */

/* About the control that is held or pointed at; or else the topmost panel with something to say. */
static line status_line(const app *a) {
    const control *c = is_dragging(a) ? &a->drag.held : &a->pointer.over;
    if (c->hint && !is_narrow(a)) return formatted("%s", c->hint);
    if (c->command && c->command->help && !modal_is_open(a) && !is_narrow(a))
        return formatted("%s (%s).", c->command->help, c->command->shortcut);

    line topmost = {""};
    for (int i = 0; panels[i]; i++) {
        if (!panels[i]->status || !is_open(a, panels[i])) continue;
        const line said = panels[i]->status(a);
        if (said.text[0]) topmost = said;
    }
    if (topmost.text[0]) return topmost;
    if (a->sliding && a->scene.results.overlap.area > 0)
        return (line){"They overlap. Drag one clear, and it will slide along the other."};
    return a->sliding ? (line){"Drag a sprite: it slides along whatever it meets."} : (line){""};
}

typedef enum side { LEFT, RIGHT } side;

/* Writes at one end of `row`, which shrinks to leave it out. False if there is no room. */
static bool draw_in_row(const canvas *c, box *row, side end, const char *text, colour paint) {
    const double width = text_width(text, BODY(0));
    if (width > row->w) return false;
    draw_text(c, (hit_vec){row->x + (end == LEFT ? 0 : row->w - width), box_centre(*row).y}, text,
              BODY(paint));
    row->x += end == LEFT ? width + MARGIN : 0;
    row->w -= width + MARGIN;
    return true;
}

static void draw_colour_key(const canvas *c, const app *a, box *row) {
    const line words = formatted("#%06X is transparent", (unsigned)a->scene.colour_key);
    if (a->scene.colour_key == NO_COLOUR_KEY || !draw_in_row(c, row, RIGHT, words.text, MUTED))
        return;
    const box swatch =
        box_around((hit_vec){round(row->x + row->w + 4), box_centre(*row).y}, 12, 12);
    fill_box(c, box_grown(swatch, 1), 3, MUTED);
    fill_box(c, swatch, 2, unreserved(a->scene.colour_key | OPAQUE));
    row->w -= MARGIN;
}

/* Each sprite's texel under the pointer, as a paint program would give it. */
static void draw_texels(const canvas *c, const app *a, box *row) {
    const hit_ivec pixel = pixel_at(a->pointer.world);
    for (int i = SPRITES - 1; i >= 0 && a->pointer.on_stage; i--) {
        const sprite *sp = &a->scene.sprites[i];
        const colour paint = sprite_colour_at(sp, pixel);
        if (alpha_of(paint) == 0) continue;
        const hit_ivec texel = sprite_texel_at(sp, pixel);
        const line what =
            is_open(a, &colour_picker_panel)
                ? formatted("#%06X", (unsigned)(paint & ~OPAQUE))
                : formatted("alpha %d, %s", alpha_of(paint),
                            hit_shape_covers(&sp->shape, pixel.x, pixel.y) ? "solid" : "too faint");
        draw_in_row(c, row, RIGHT, formatted("texel %d, %d: %s", texel.x, texel.y, what.text).text,
                    sprite_colour(i));
    }
}

static line pose_text(const sprite *of) {
    return formatted("%s: position %.12g, %.12g; angle %.5g°; scale %s.", of->name,
                     of->pose.position.x, of->pose.position.y, of->pose.degrees,
                     scale_text(of->pose.scale).text);
}

/* Each piece of text takes its room in order of importance, or is left out. The first screen says
 * no more than what is solid. */
static void draw_status_row(const canvas *c, const app *a, box row, bool solid_is_explained) {
    const line status = status_line(a);
    const double percent = a->camera.view.zoom * 100;
    const bool on_slider = a->pointer.over.drag == slide_tolerance;
    const double y = box_centre(row).y, right = row.x + row.w;
    if (status.text[0])
        row.x = draw_shortened(c, (hit_vec){row.x, y}, row.w, status.text, BODY(INK)) + MARGIN;
    row.w = right - row.x;
    draw_in_row(c, &row, RIGHT, formatted("%.*f%%", percent < 20 ? 1 : 0, percent).text, MUTED);
    if (!is_dragging(a)) draw_texels(c, a, &row);
    draw_colour_key(c, a, &row);
    if (a->active && !on_slider)
        draw_in_row(c, &row, LEFT, pose_text(selected_sprite(a)).text, sprite_colour(a->selected));
    if (status.text[0]) return;

    if (!solid_is_explained) draw_in_row(c, &row, LEFT, what_is_solid(a).text, MUTED);
    if (a->active || on_slider || a->scene.tolerance != DEFAULT_TOLERANCE)
        draw_in_row(c, &row, LEFT, when_they_touch(a).text, MUTED);
}

/* A narrow window leaves out the buttons that the menu has too. Its slider is in the upper row,
 * unless there is something to say there. */
static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const box bar = {0, a->window_size.y - BOTTOM_BAR_HEIGHT, a->window_size.x, BOTTOM_BAR_HEIGHT};
    const box all = band(g, a, bar, true);
    const command_list buttons = list_commands(a, LIST_BUTTONS);
    box upper = {all.x, all.y + STATUS_Y - LINE_HEIGHT / 2, all.w, LINE_HEIGHT};
    box row = {all.x, all.y + ROW_Y, all.w, ROW_HEIGHT};
    for (int i = buttons.count - 1; i >= 0; i--) {
        const command *does = buttons.rows[i].command;
        if (!is_narrow(a) || !does->menu)
            row_button(g, a, &row, does->button, command_is_on(a, does),
                       (control){.command = does});
    }
    if (is_narrow(a) && !status_line(a).text[0]) {
        slider(g, a, &upper);
        return;
    }
    if (!is_narrow(a)) slider(g, a, &row);
    if (!is_drawing(g)) return;

    const bool has_room = text_width("Pixels at least 00% opaque are solid.", BODY(0)) < row.w;
    if (has_room)
        draw_text(c, (hit_vec){row.x, box_centre(row).y}, what_is_solid(a).text, BODY(MUTED));
    draw_status_row(c, a, upper, has_room);
}

const panel bottom_bar_panel = {.show = show};
