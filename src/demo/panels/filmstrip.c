/* A sheet's frames in a row, each marked hit or miss against the other sprite. */
#include "panels.h"

static const double PADDING = 6, GAP = 4, LONGEST_NAME = 150;
static const double NARROWEST = 36, WIDEST = 52; /* from one frame to the next */
static const double PICTURE_HEIGHT = 46, VERDICT_HEIGHT = 16;

/* `frame` is the frame's number, and the pixel a texel of it. */
static colour shade_frame(const app *a, int frame, hit_ivec pixel) {
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    return unreserved(sprite_colour_in(sheet, grid_frame(sheet->grid, frame), pixel));
}

static void draw_frame(const canvas *c, const app *a, box cell, int index) {
    static const char *const words[] = {
        [VERDICT_UNKNOWN] = "…", [VERDICT_MISS] = "miss", [VERDICT_HIT] = "hit"};
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    const box picture = {cell.x, cell.y, cell.w, cell.h - VERDICT_HEIGHT};
    const box frame = {0, 0, sheet->frame.w, sheet->frame.h};
    const double zoom = fmin(picture.w / frame.w, picture.h / frame.h);
    const view through =
        view_snapped(box_centre(frame), box_centre(picture), zoom >= 1 ? floor(zoom) : zoom);
    draw_backdrop(c, a, picture);
    draw_shaded(c, &through, picture, shade_frame, a, index);

    const verdict result = frame_verdict(&a->scene.searches.frames, index);
    const box label = {cell.x, picture.y + picture.h, cell.w, VERDICT_HEIGHT};
    fill_pixels(c, pixels_under(c, label), result == VERDICT_HIT ? PALE_CYAN : WASH);
    draw_centred(c, box_centre(label), words[result], SMALL(result == VERDICT_HIT ? TEAL : MUTED));
    if (index == sheet->frame_index) draw_outline(c, cell, (pen){INK, 2, 0});
}

static void draw_title(const canvas *c, const app *a, int index, hit_vec at) {
    const sprite *sheet = &a->scene.sprites[index];
    const frame_search *tests = &a->scene.searches.frames;
    const int frames = grid_frames(sheet->grid);
    const line hits =
        formatted("%d %s", tests->hits, tests->hits == 1 ? "frame hits" : "frames hit");
    at.x = draw_shortened(c, at, is_narrow(a) ? LONGEST_NAME / 2 : LONGEST_NAME, sheet->name,
                          STRONG(sprite_colour(index)));
    at.x += 2 * PADDING;
    at.x =
        draw_text(c, at, formatted("%d of %d", sheet->frame_index + 1, frames).text, STRONG(INK));
    at.x += 2 * PADDING;
    if (tests->tested == frames && !is_narrow(a))
        draw_text(c, at, hits.text, BODY(tests->hits > 0 ? TEAL : MUTED));
}

static void toggle_editor(app *a, action act) {
    select_sprite(a, filmstrip_sprite(a), a->active);
    run_command(a, &grid_editor_panel.command, act);
}

static void remove_grid(app *a, action act) {
    (void)act;
    set_open(a, &grid_editor_panel, false);
    cut_selected(a, grid_of_one(&selected_sprite(a)->sheet));
}

/* Turning the wheel towards the user goes on to the next frame, as in any list. */
static void scroll(app *a, action act, int direction) { step_frame(a, act, -direction); }

static void show(gui *g, const app *a) {
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    const bool editing = is_open(a, &grid_editor_panel);
    box row = {g->area.x, g->area.y + PADDING, g->area.w, SMALL_BUTTON};
    draw_title(&g->canvas, a, filmstrip_sprite(a), (hit_vec){row.x, box_centre(row).y});
    row_button(g, a, &row, editing ? "Done" : "Edit grid", editing,
               (control){.press = toggle_editor});
    if (editing) row_button(g, a, &row, "No grid", false, (control){.press = remove_grid});

    /* Frames shrink to fit. If there are still too many, the strip shows the current one's page. */
    const int frames = grid_frames(sheet->grid);
    const double pitch = clamp(floor((g->area.w + GAP) / frames), NARROWEST, WIDEST);
    const int page = (int)fmax((g->area.w + GAP) / pitch, 1);
    const int first = sheet->frame_index / page * page;
    if (frames > page) {
        const int next = first + page < frames ? first + page : 0;
        const int previous = (first > 0 ? first : frames) - 1;
        row_button(g, a, &row, "→", false, (control){.press = show_frame, .which = next});
        row_button(g, a, &row, "←", false, (control){.press = show_frame, .which = previous});
    }
    for (int i = first; i < first + page && i < frames; i++) {
        const box cell = {row.x + (i - first) * pitch, row.y + row.h + GAP, pitch - GAP,
                          PICTURE_HEIGHT + VERDICT_HEIGHT};
        add_control(g, a, (control){cell, .press = show_frame, .which = i, .wheel = scroll});
        draw_frame(&g->canvas, a, cell, i);
    }
}

/* In a low window it gives way to an explanation, or the two would leave no stage. */
static double height(const app *a) {
    const bool crowded = is_explaining(a) && a->window_size.y < DEFAULT_HEIGHT;
    if (filmstrip_sprite(a) == NO_SPRITE || crowded) return 0;
    return PADDING + SMALL_BUTTON + GAP + PICTURE_HEIGHT + VERDICT_HEIGHT + PADDING;
}

const panel filmstrip_panel = {show, .height = height, .subject = ABOUT_SPRITES};
