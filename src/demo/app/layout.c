#include "app.h"

static const double NARROW_WIDTH = 560, NARROW_BOTTOM_BAR_HEIGHT = 116, WIDEST_CONTENTS = 1280;
static const double SIDE_WIDTH = 400, SIDE_SHARE = 0.58; /* of a dock at the side, at most */
static const double LEAST_STAGE_HEIGHT = 130;

bool is_narrow(const app *a) { return a->window_size.x < NARROW_WIDTH; }
bool is_low(const app *a) { return a->window_size.y < MIN_HEIGHT && !is_narrow(a); }

box window_box(const app *a) { return (box){0, 0, a->window_size.x, a->window_size.y}; }

box bottom_bar_box(const app *a) {
    const double height = is_narrow(a) ? NARROW_BOTTOM_BAR_HEIGHT : BOTTOM_BAR_HEIGHT;
    return (box){0, a->window_size.y - height, a->window_size.x, height};
}

box stage_box(const app *a) { return a->guides ? a->layout.stage : window_box(a); }
box docked_box(const app *a, const panel *p) { return a->layout.docks[place_in_list(a, p)]; }

box contents_of(box band) {
    const double width = fmin(band.w, WIDEST_CONTENTS) - 2 * MARGIN;
    return (box){band.x + round((band.w - width) / 2), band.y, width, band.h};
}

/* Docks have even sizes, so that the middle of the stage moves by whole points. */
static double even(double size) { return 2 * ceil(size / 2); }

/* Gives each dock its height, and returns their total. The newest panel always gets room, and older
 * ones wait until there is enough. */
static double share_height(app *a, double width, double most) {
    double total = 0;
    for (const panel *const *p = a->layout.by_recency; *p; p++) {
        const double wanted = (*p)->height && is_open(a, *p) ? even((*p)->height(a, width)) : 0;
        const double room = 2 * floor((most - total) / 2);
        const double height = wanted <= room ? wanted : total == 0 ? room : 0;
        a->layout.docks[place_in_list(a, *p)].h = height;
        total += height;
    }
    return total;
}

void lay_out(app *a) {
    box stage = {0, TOP_BAR_HEIGHT, a->window_size.x,
                 fmax(bottom_bar_box(a).y - TOP_BAR_HEIGHT, 0)};
    box docks = stage;
    if (is_low(a)) docks.w = even(fmin(SIDE_WIDTH, SIDE_SHARE * stage.w));
    const double most = is_low(a) ? stage.h : fmax(stage.h - LEAST_STAGE_HEIGHT, stage.h / 2);
    const double total = share_height(a, contents_of(docks).w, most);
    double stretch = 1;
    if (is_low(a) && total > 0) { /* at the side, where they stretch to fill the column */
        stage.w -= docks.w;
        docks.x = stage.w;
        stretch = stage.h / total;
    } else {
        stage.h = fmax(stage.h - total, 0);
        docks.y += stage.h;
    }
    for (int i = 0; a->panels[i]; i++) {
        a->layout.docks[i] = (box){docks.x, docks.y, docks.w, ceil(a->layout.docks[i].h * stretch)};
        docks.y += a->layout.docks[i].h;
    }
    a->layout.stage = stage;
}

/* ---- What is open */

int place_in_list(const app *a, const panel *p) {
    int place = 0;
    while (a->panels[place] && a->panels[place] != p) place++;
    return place;
}

bool is_open(const app *a, const panel *p) {
    return !can_close(p) || a->layout.open[place_in_list(a, p)];
}

bool is_shown(const app *a, const panel *p) {
    return (a->guides || p->without_guides) && is_open(a, p) &&
           (!p->height || docked_box(a, p).h > 0);
}

static bool are_rivals(const panel *p, const panel *q) {
    return p->subject && q->subject && (p->subject == ABOUT_SQUARE) != (q->subject == ABOUT_SQUARE);
}

static void move_to_front(const panel **list, const panel *p) {
    int place = 0;
    while (list[place] != p) place++;
    for (; place > 0; place--) list[place] = list[place - 1];
    list[0] = p;
}

void set_open(app *a, const panel *p, bool open) {
    for (int i = 0; open && a->panels[i]; i++)
        if (are_rivals(p, a->panels[i])) a->layout.open[i] = false;
    a->layout.open[place_in_list(a, p)] = open;
    if (open) move_to_front(a->layout.by_recency, p);
    lay_out(a);
    if (open && p->opened) p->opened(a);
}

void raise_panels_about_art(app *a) {
    for (int i = place_in_list(a, NULL) - 1; i >= 0; i--)
        if (a->panels[i]->height && !can_close(a->panels[i])) set_open(a, a->panels[i], true);
}

bool modal_is_open(const app *a) {
    for (int i = 0; a->panels[i]; i++)
        if (a->panels[i]->modal && a->layout.open[i]) return true;
    return false;
}

void close_modals(app *a, action act) {
    (void)act;
    for (int i = 0; a->panels[i]; i++)
        if (a->panels[i]->modal) a->layout.open[i] = false;
}
