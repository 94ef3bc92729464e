/* Which panels are open, and how they share the window. Between a top and a bottom bar lies the
 * stage, where the scene shows. Docked panels take room from its bottom, or in a low window from
 * its side, so they never cover anything. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "panel.h"

#define DEFAULT_WIDTH 1120
#define DEFAULT_HEIGHT 640
#define MIN_WIDTH 640 /* of a desktop window; a page can be smaller */
#define MIN_HEIGHT 480
#define TOP_BAR_HEIGHT 52.0
#define BOTTOM_BAR_HEIGHT 72.0
#define MARGIN 16.0

enum { MOST_PANELS = 32 };

typedef struct layout {
    const panel *by_recency[MOST_PANELS + 1]; /* from the one that was opened last; then NULL */
    bool open[MOST_PANELS];                   /* by place in the list of panels */
    box docks[MOST_PANELS];                   /* likewise; empty if it has no room */
    box stage;                                /* while the guides are shown */
} layout;

/* Shares out the window. Call it after anything that may change a docked panel's height. */
void lay_out(app *a);

bool is_narrow(const app *a); /* as on a phone that is held upright */
bool is_low(const app *a);    /* or on its side */
box window_box(const app *a);
box bottom_bar_box(const app *a);
box stage_box(const app *a);
box docked_box(const app *a, const panel *p);
/* Within a bar or a dock: clear of its sides, and in a wide window, a column in the middle. */
box contents_of(box band);

int place_in_list(const app *a, const panel *p);
bool is_open(const app *a, const panel *p);
/* Open, not hidden with the guides, and not crowded out. */
bool is_shown(const app *a, const panel *p);
void set_open(app *a, const panel *p, bool open);
/* For new art. Docks that appear by themselves, as an offer does, count as just opened. */
void raise_panels_about_art(app *a);
bool modal_is_open(const app *a);
action_fn close_modals;

#endif
