/* Each file in this folder is one thing on screen: its place, its controls and its drawing. To add
 * one, write a file that defines a `const panel`, and name that in the list below. masks.c is a
 * small floating panel to copy, and triangles.c a docked one; ui/gui.h explains the fields. */
#ifndef PANELS_H
#define PANELS_H

#include "ui/gui.h"

/* From back to front. Docked panels stack in this order too, from top to bottom. Each line but the
 * last ends in a backslash. */
#define EACH_PANEL(PANEL)                                                                          \
    /* On the stage */                                                                             \
    PANEL(stage_panel)                                                                             \
    PANEL(way_out_panel)                                                                           \
    PANEL(ray_panel)                                                                               \
    PANEL(triangles_panel)                                                                         \
    PANEL(tags_panel)                                                                              \
    PANEL(colour_picker_panel)                                                                     \
    /* Floating over it */                                                                         \
    PANEL(outlines_panel)                                                                          \
    PANEL(masks_panel)                                                                             \
    PANEL(loupe_panel)                                                                             \
    PANEL(offer_panel)                                                                             \
    PANEL(handles_panel)                                                                           \
    /* Docked, and the bars */                                                                     \
    PANEL(steps_panel)                                                                             \
    PANEL(filmstrip_panel)                                                                         \
    PANEL(grid_editor_panel)                                                                       \
    PANEL(top_bar_panel)                                                                           \
    PANEL(bottom_bar_panel)                                                                        \
    /* Over everything */                                                                          \
    PANEL(notice_panel)                                                                            \
    PANEL(menu_panel)                                                                              \
    PANEL(help_panel)

#define DECLARE_PANEL(name) extern const panel name;
EACH_PANEL(DECLARE_PANEL)

/* The same list as an array, which ends with NULL. */
extern const panel *const panels[];

/* ---- The little that panels share */

static inline bool is_explaining(const app *a) {
    return is_open(a, &steps_panel) || is_open(a, &triangles_panel);
}

/* stage.c */
action_fn grab_sprite, drag_sprite; /* which: the sprite */
void draw_square_outline(const canvas *c, const app *a);
/* The overlap's bounding box, in the window. */
box overlap_shown(const app *a);

/* sprites.c. Draws both sprites and their overlap, and returns how many device pixels show that. */
int64_t draw_sprites(const canvas *c, const app *a, box area);
/* The outline of a sprite's solid pixels, as it would be after a move. */
void draw_ghost(const canvas *c, const app *a, int index, hit_ivec move);
/* How the mask view marks pixels that show but do not collide. */
static inline colour hatching(int x, int y, double density) {
    return (int)((x + y) / density) % 6 < 2 ? AMBER : faded(AMBER, 0.3);
}

/* outlines.c. Draws the loops under Outlines, and rings the specks under that or Masks. */
void draw_outlines(const canvas *c, const app *a);
/* NULL if the sprite has too many corners or loops to draw. */
const hit_outline *outline_to_draw(const app *a, int index);

/* tags.c */
line scale_text(hit_vec scale);

/* handles.c. Draws a handle's disc, and returns the colour for its icon. */
#define HANDLE_RADIUS 10.0
colour handle_disc(gui *g, const app *a, hit_vec centre, colour paint, control c);

/* loupe.c and offer.c: where they are, for others to keep clear of. Empty if they are not shown. */
box loupe_box(const app *a);
box offer_box(const app *a);

/* menu.c */
action_fn open_menu_at_pointer;

#endif
