/* What notify has said: at the bottom of the stage, or at the top if something is in the way. */
#include "panels.h"

static void show(gui *g, const app *a) {
    if (!a->notice[0]) return;
    const box stage = g->area;
    const hit_vec size = text_card_size(a, a->notice);
    box area = {round((stage.w - size.x) / 2), stage.y + stage.h - MARGIN - size.y, size.x, size.y};
    if (boxes_meet(area, overlap_shown(a)) || boxes_meet(area, offer_box(a)) || area.y < stage.y)
        area.y = stage.y + MARGIN;
    add_control(g, a, (control){.area = area});
    fill_box(&g->canvas, box_grown(area, 1), CARD_RADIUS + 1, MUTED);
    fill_box(&g->canvas, area, CARD_RADIUS, INK);
    draw_card_text(&g->canvas, a, area, a->notice, PAPER);
}

const panel notice_panel = {show, .without_guides = true, .hides_overlap = true};
