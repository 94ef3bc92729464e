/* A sheet's frames in a row, each marked hit or miss against the other sprite. */
#include "panels.h"

static const double PADDING = 6, GAP = 4;
static const double NARROWEST = 36, WIDEST = 52; /* from one frame to the next */
static const double PICTURE_HEIGHT = 46, VERDICT_HEIGHT = 16;

/* `frame` is the frame's number, and the pixel a texel of it. */
static colour shade_frame(const app *a, int frame, hit_ivec pixel) {
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    return unreserved(sprite_colour_in(sheet, grid_frame(sheet->set.grid, frame), pixel));
}

static void draw_frame(const canvas *c, const app *a, box cell, int index) {
    static const char *const words[] = {
        [VERDICT_UNKNOWN] = "…", [VERDICT_MISS] = "miss", [VERDICT_HIT] = "hit"};
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    const box picture = {cell.x, cell.y, cell.w, cell.h - VERDICT_HEIGHT};
    const view through = view_into(picture, (box){0, 0, sheet->set.frame.w, sheet->set.frame.h});
    draw_backdrop(c, a, picture);
    draw_shaded(c, &through, picture, shade_frame, a, index);

    const verdict result = frame_verdict(&a->scene.searches.frames, index);
    const box label = {cell.x, picture.y + picture.h, cell.w, VERDICT_HEIGHT};
    fill_pixels(c, pixels_under(c, label), result == VERDICT_HIT ? PALE_CYAN : WASH);
    draw_centred(c, box_centre(label), words[result], SMALL(result == VERDICT_HIT ? TEAL : MUTED));
    if (index == sprite_frame_index(sheet)) draw_outline(c, cell, (pen){INK, 2, 0});
}

/* Where room is short, the count of hits is left out, and then the name is shortened. */
static void draw_title(const canvas *c, const app *a, int index, box row) {
    const sprite *sheet = &a->scene.sprites[index];
    const frame_search *tests = &a->scene.searches.frames;
    const int frames = grid_frames(sheet->set.grid);
    const line place = formatted("   %d of %d", sprite_frame_index(sheet) + 1, frames);
    const line hits =
        formatted("   %d %s", tests->hits, tests->hits == 1 ? "frame hits" : "frames hit");
    hit_vec at = {row.x, box_centre(row).y};
    at.x = draw_shortened(c, at, row.w - text_width(place.text, STRONG(0)), sheet->name,
                          STRONG(sprite_colour(index)));
    at.x = draw_text(c, at, place.text, STRONG(INK));
    if (tests->tested == frames && at.x + text_width(hits.text, BODY(0)) <= row.x + row.w)
        draw_text(c, at, hits.text, BODY(tests->hits > 0 ? TEAL : MUTED));
}

static void edit_grid(app *a, action act) {
    (void)act;
    a->selected = filmstrip_sprite(a);
    set_open(a, &grid_editor_panel, true);
}

/* Turning the wheel towards the user goes on to the next frame, as in any list. */
static void scroll(app *a, action act, int direction) { step_frame(a, act, -direction); }

static void show(gui *g, const app *a) {
    const sprite *sheet = &a->scene.sprites[filmstrip_sprite(a)];
    box row = {g->area.x, g->area.y + PADDING, g->area.w, SMALL_BUTTON};
    if (!is_shown(a, &grid_editor_panel))
        row_button(g, a, &row, "Edit grid", false, (control){.press = edit_grid});

    /* Frames shrink to fit. If there are still too many, the strip shows the current one's page. */
    const int frames = grid_frames(sheet->set.grid);
    const double pitch = clamp(floor((g->area.w + GAP) / frames), NARROWEST, WIDEST);
    const int page = (int)fmax((g->area.w + GAP) / pitch, 1);
    const int first = sprite_frame_index(sheet) / page * page;
    if (frames > page) {
        const int next = first + page < frames ? first + page : 0;
        const int previous = (first > 0 ? first : frames) - 1;
        row_button(g, a, &row, "→", false, (control){.press = show_frame, .which = next});
        row_button(g, a, &row, "←", false, (control){.press = show_frame, .which = previous});
    }
    draw_title(&g->canvas, a, filmstrip_sprite(a), row);
    for (int i = first; i < first + page && i < frames; i++) {
        const box cell = {row.x + (i - first) * pitch, row.y + row.h + GAP, pitch - GAP,
                          PICTURE_HEIGHT + VERDICT_HEIGHT};
        add_control(g, a, (control){cell, .press = show_frame, .which = i, .wheel = scroll});
        draw_frame(&g->canvas, a, cell, i);
    }
}

static double height(const app *a, double width) {
    (void)width;
    if (filmstrip_sprite(a) == NO_SPRITE) return 0;
    return PADDING + SMALL_BUTTON + GAP + PICTURE_HEIGHT + VERDICT_HEIGHT + PADDING;
}

const panel filmstrip_panel = {.show = show, .height = height, .subject = ABOUT_SPRITES};
