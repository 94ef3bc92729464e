/* The bottom bar: a line about whatever the user is doing, the threshold's slider, and buttons. In
 * a narrow window, each has a row of its own. */
#include "panels.h"

static const double STATUS_Y = 17, NARROW_STATUS_Y = 24, ROW_HEIGHT = 28, BELOW_ROW = 10,
                    ROW_PITCH = 36;
static const double LABEL_WIDTH = 152, KNOB_RADIUS = 7;
static const double ROOM_FOR_ALL_BUTTONS = 720;

/* ---- The slider */

/* Its control is a little larger than its track, to be easy to grab. */
static void slide_threshold(app *a, action act) {
    (void)act;
    const box track = box_grown(a->drag.held.area, -KNOB_RADIUS);
    const double along = clamp((a->pointer.window.x - track.x) / track.w, 0, 1);
    scene_set_alpha_above(&a->scene, (int)(along * MAX_ALPHA_ABOVE));
}

/* If there is room, its track has a point for each step. A finger must drag it, as a tap there may
 * have been meant for a button. */
static void slider(gui *g, const app *a, box row) {
    const canvas *c = &g->canvas;
    const double y = box_centre(row).y;
    const box track = {row.x + LABEL_WIDTH, y - 2,
                       clamp(row.w - LABEL_WIDTH - 2 * KNOB_RADIUS, 1, MAX_ALPHA_ABOVE), 4};
    const hit_vec knob = {track.x + track.w * a->scene.alpha_above / MAX_ALPHA_ABOVE, y};
    add_control(g, a,
                (control){{track.x - KNOB_RADIUS, row.y, track.w + 2 * KNOB_RADIUS, row.h},
                          .press = by_touch(a) ? NULL : slide_threshold,
                          .drag = slide_threshold});
    const double end = draw_text(c, (hit_vec){row.x, y}, "Solid above alpha ", BODY(MUTED));
    draw_text(c, (hit_vec){end, y}, formatted("%d", a->scene.alpha_above).text, STRONG(INK));
    /* The dark part is the range of alpha that is solid. */
    fill_box(c, track, 2, RULE);
    fill_box(c, (box){knob.x, track.y, track.x + track.w - knob.x, track.h}, 2, INK);
    fill_circle(c, knob, KNOB_RADIUS, INK);
    fill_circle(c, knob, KNOB_RADIUS - 2, PAPER);
}

static line about_the_threshold(const app *a) {
    const alpha_search shared = a->scene.searches.shared_alpha;
    const line when = shared.low != shared.high ? (line){""}
                      : shared.low == 0         ? (line){"They miss at every value."}
                      : shared.low == UINT8_MAX
                          ? (line){"They hit at every value."}
                          : formatted("They hit at any value below %d.", shared.low);
    return formatted("This is the module's alpha_above. %s", when.text);
}

/* ---- The status line */

/* About the control that is held or pointed at; or else the newest panel with something to say. */
static line status_line(const app *a) {
    const control *c = is_dragging(a) ? &a->drag.held : &a->pointer.over;
    if (c->drag == slide_threshold) return about_the_threshold(a);
    if (c->hint && !by_touch(a)) return formatted("%s", c->hint);
    if (c->command && c->command->button && !command_is_on(a, c->command) && !modal_is_open(a) &&
        !by_touch(a))
        return formatted("%s (%s).", c->command->help, c->command->shortcut);

    for (const panel *const *p = a->layout.by_recency; *p; p++) {
        const line said = (*p)->status && is_shown(a, *p) ? (*p)->status(a) : (line){""};
        if (said.text[0]) return said;
    }
    if (a->sliding && a->scene.results.overlap.area > 0)
        return (line){"They overlap. Drag one clear, and it will slide along the other."};
    if (a->sliding) return (line){"Drag a sprite: it slides along whatever it meets."};
    /* The top bar has no room for its instructions. */
    if (is_narrow(a) && by_touch(a))
        return (line){"Tap to test a point. Drag a sprite. Pinch to zoom."};
    return formatted("%s", is_narrow(a) ? "Point at the square. Drag a sprite." : "");
}

typedef enum side { LEFT, RIGHT } side;

/* Writes at one end of `row`, which shrinks to leave it out; or not at all, if there is no room. */
static void draw_in_row(const canvas *c, box *row, side end, line words, colour paint) {
    const double width = text_width(words.text, BODY(0));
    if (width > row->w) return;
    draw_text(c, (hit_vec){row->x + (end == LEFT ? 0 : row->w - width), box_centre(*row).y},
              words.text, BODY(paint));
    row->x += end == LEFT ? width + MARGIN : 0;
    row->w -= width + MARGIN;
}

/* Each sprite's texel at P, as a paint program would give it. */
static void draw_texels(const canvas *c, const app *a, box *row) {
    const hit_ivec pixel = pixel_at(a->p);
    for (int i = SPRITES - 1; i >= 0; i--) {
        const sprite *sp = &a->scene.sprites[i];
        const int alpha = alpha_of(sprite_colour_at(sp, pixel));
        if (alpha == 0) continue;
        const hit_ivec texel = sprite_texel_at(sp, pixel);
        draw_in_row(c, row, RIGHT,
                    formatted("texel %d, %d: alpha %d, %s", texel.x, texel.y, alpha,
                              alpha > sp->alpha_above ? "solid" : "too faint"),
                    sprite_colour(i));
    }
}

static line pose_text(const sprite *of) {
    return formatted("%s: position %.12g, %.12g; angle %.5g°; scale %s.", of->name,
                     of->set.pose.position.x, of->set.pose.position.y, of->set.pose.degrees,
                     scale_text(of->set.pose.scale).text);
}

/* Each piece of text takes its room in order of importance, or is left out. */
static void draw_status_row(const canvas *c, const app *a, box row) {
    const line status = status_line(a);
    const double percent = a->camera.view.zoom * 100;
    if (text_width(status.text, BODY(0)) > row.w) {
        draw_fitted(c, (hit_vec){row.x, box_centre(row).y}, row.w, status.text, BODY(INK));
        return;
    }
    if (status.text[0]) draw_in_row(c, &row, LEFT, status, INK);
    draw_in_row(c, &row, RIGHT, formatted("%.*f%%", percent < 20 ? 1 : 0, percent), MUTED);
    if (has_p(a) && !is_dragging(a)) draw_texels(c, a, &row);
    for (int i = SPRITES - 1; i >= 0; i--)
        if (a->scene.sprites[i].set.colour_key != NO_COLOUR_KEY)
            draw_in_row(
                c, &row, RIGHT,
                formatted("#%06X is transparent", (unsigned)a->scene.sprites[i].set.colour_key),
                sprite_colour(i));
    if (a->handles_pinned)
        draw_in_row(c, &row, LEFT, pose_text(selected_sprite(a)), sprite_colour(a->selected));
}

/* On one line or two; or if it needs more, on two of smaller text. */
static void draw_narrow_status(const canvas *c, const app *a, box bar) {
    const line status = status_line(a);
    text_style style = BODY(INK);
    double height = 0;
    while ((height = draw_wrapped(NULL, (hit_vec){0, 0}, bar.w, status.text, style).y) >
               2 * LINE_HEIGHT &&
           style.size > 8)
        style.size--;
    draw_wrapped(c, (hit_vec){bar.x, bar.y + NARROW_STATUS_Y - (height - LINE_HEIGHT) / 2}, bar.w,
                 status.text, style);
}

/* Where room is short, the buttons that the menu has too are left out. */
static void show(gui *g, const app *a) {
    const box bar = band(g, a, bottom_bar_box(a));
    const command_list list = list_commands(a);
    box row = {bar.x, bar.y + bar.h - BELOW_ROW - ROW_HEIGHT, bar.w, ROW_HEIGHT};
    for (int i = list.count - 1; i >= 0; i--) {
        const command *does = list.all[i];
        if (does->button && (!does->menu || bar.w >= ROOM_FOR_ALL_BUTTONS))
            row_button(g, a, &row, does->button, command_is_on(a, does),
                       (control){.command = does});
    }
    slider(g, a, is_narrow(a) ? (box){bar.x, row.y - ROW_PITCH, bar.w, row.h} : row);
    if (!is_drawing(g)) return;
    if (is_narrow(a))
        draw_narrow_status(&g->canvas, a, bar);
    else
        draw_status_row(&g->canvas, a,
                        (box){bar.x, bar.y + STATUS_Y - LINE_HEIGHT / 2, bar.w, LINE_HEIGHT});
}

const panel bottom_bar_panel = {.show = show};
