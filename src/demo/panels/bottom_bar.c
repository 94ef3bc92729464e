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

static line about_tolerance(const app *a) {
    const touch_search touch = a->scene.searches.touch;
    line from = {"They touch from tolerance …"};
    if (touch.low == NEVER_TOUCH)
        from = (line){"No tolerance makes them touch."};
    else if (touch.low == touch.high && touch.low != TOUCH_UNKNOWN)
        from = formatted("They touch from tolerance %d.", touch.low);
    return formatted("alpha_above = %d.  %s", alpha_above_for(a->scene.tolerance), from.text);
}

/* ---- The status line */

/* About the control that is held or pointed at; or else the topmost panel with something to say. If
 * the tolerance's figures had no room beside the slider, they come here. */
static line status_line(const app *a, bool figures_shown) {
    const control *c = is_dragging(a) ? &a->drag.held : &a->pointer.over;
    if (c->drag == slide_tolerance)
        return figures_shown
                   ? (line){"The higher the tolerance, the fainter the texels that collide."}
                   : about_tolerance(a);
    if (c->hint) return formatted("%s", c->hint);
    if (c->command && c->command->help && !modal_is_open(a))
        return formatted("%s (%s).", c->command->help, c->command->shortcut);

    const panel *topmost = NULL;
    for (int i = 0; panels[i]; i++)
        if (panels[i]->status && is_open(a, panels[i])) topmost = panels[i];
    if (topmost) return topmost->status(a);
    if (a->sliding && a->scene.results.overlap.area > 0)
        return (line){"They overlap. Drag one clear, and it will slide along the other."};
    if (a->sliding) return (line){"Drag a sprite: it slides along whatever it meets."};
    return figures_shown ? (line){""} : about_tolerance(a);
}

/* From the right: the zoom, then each sprite's texel under the pointer, as far as there is room. */
static void draw_readout(const canvas *c, const app *a, hit_vec at, double left_limit) {
    const double percent = a->camera.view.zoom * 100;
    line l = formatted("%.*f%%", percent < 20 ? 1 : 0, percent);
    at.x -= text_width(l.text, BODY(0));
    if (at.x > left_limit) draw_text(c, at, l.text, BODY(MUTED));

    const hit_ivec pixel = pixel_at(a->pointer.world);
    for (int i = SPRITES - 1; i >= 0 && a->pointer.on_stage; i--) {
        const sprite *sp = &a->scene.sprites[i];
        const colour texel = sprite_colour_at(sp, pixel);
        if (alpha_of(texel) == 0) continue;
        if (is_open(a, &colour_picker_panel))
            l = formatted("#%06X", (unsigned)(texel & ~OPAQUE));
        else
            l = formatted("alpha %d, %s", alpha_of(texel),
                          hit_shape_covers(&sp->shape, pixel.x, pixel.y) ? "solid" : "too faint");
        at.x -= text_width(l.text, BODY(0)) + MARGIN;
        if (at.x > left_limit) draw_text(c, at, l.text, BODY(sprite_colour(i)));
    }
}

static void show(gui *g, const app *a) {
    const canvas *c = &g->canvas;
    const box bar = {0, a->window_size.y - BOTTOM_BAR_HEIGHT, a->window_size.x, BOTTOM_BAR_HEIGHT};
    const box all = band(g, a, bar, true);
    const command_list buttons = list_commands(a, LIST_BUTTONS);
    box row = {all.x, all.y + ROW_Y, all.w, ROW_HEIGHT};
    for (int i = buttons.count - 1; i >= 0; i--) {
        const command *does = buttons.rows[i].command;
        row_button(g, a, &row, does->button, command_is_on(a, does), (control){.command = does});
    }
    slider(g, a, &row);
    if (!is_drawing(g)) return;

    const char *longest = "alpha_above = 200.  No tolerance makes them touch.";
    const bool has_room = text_width(longest, BODY(0)) < row.w + MARGIN / 4;
    if (has_room)
        draw_text(c, (hit_vec){row.x, box_centre(row).y}, about_tolerance(a).text, BODY(MUTED));
    const hit_vec at = {all.x, all.y + STATUS_Y};
    const double end = draw_shortened(c, at, all.w, status_line(a, has_room).text, BODY(INK));
    draw_readout(c, a, (hit_vec){all.x + all.w, at.y}, end + MARGIN);
}

const panel bottom_bar_panel = {.show = show};
