/* Each file in this folder is one thing on screen: its place, its state, its controls and its
 * drawing. To add one, write a file that defines a `const panel`, and name that in the list below.
 * ray.c is a small one to copy; app/panel.h explains the fields. */
#ifndef PANELS_H
#define PANELS_H

#include "ui/paint.h"

/* From back to front. Docked panels stack in this order too, from top to bottom. Each line but the
 * last ends in a backslash. */
#define EACH_PANEL(PANEL)                                                                          \
    /* On the stage */                                                                             \
    PANEL(stage_panel)                                                                             \
    PANEL(masks_panel)                                                                             \
    PANEL(outlines_panel)                                                                          \
    PANEL(way_out_panel)                                                                           \
    PANEL(colour_picker_panel)                                                                     \
    /* Docked beside it */                                                                         \
    PANEL(offer_panel)                                                                             \
    PANEL(triangles_panel)                                                                         \
    PANEL(steps_panel)                                                                             \
    PANEL(magnifier_panel)                                                                         \
    PANEL(filmstrip_panel)                                                                         \
    PANEL(grid_editor_panel)                                                                       \
    /* On the stage, and always within reach */                                                    \
    PANEL(tags_panel)                                                                              \
    PANEL(ray_panel)                                                                               \
    PANEL(handles_panel)                                                                           \
    /* The bars, and what lies over everything */                                                  \
    PANEL(top_bar_panel)                                                                           \
    PANEL(bottom_bar_panel)                                                                        \
    PANEL(notice_panel)                                                                            \
    PANEL(menu_panel)                                                                              \
    PANEL(help_panel)

#define DECLARE_PANEL(name) extern const panel name;
EACH_PANEL(DECLARE_PANEL)

/* The same list as an array, which ends with NULL. */
extern const panel *const all_panels[];

/* ---- The little that panels share */

/* stage.c */
action_fn grab_sprite, drag_sprite; /* which: the sprite */
/* What the stage does at the point that is being asked about, as a control that covers `area`. */
control stage_control(const gui *g, const app *a, box area);
void draw_square_outline(const canvas *c, const app *a);
/* False while a panel needs the stage clear of tags and handles. */
bool sprites_have_controls(const app *a);

/* sprites.c. Draws both sprites and their overlap, and returns how many device pixels show that. */
int64_t draw_sprites(const canvas *c, const app *a, box area);
/* The outline of a sprite's solid pixels, as it would be after a move. */
void draw_ghost(const canvas *c, const app *a, int index, hit_ivec move);

/* outlines.c. Rings each speck and tiny hole. */
void draw_specks(const canvas *c, const app *a);
/* NULL if the sprite has too many corners or loops to draw. */
const hit_outline *outline_to_draw(const app *a, int index);

/* tags.c */
line scale_text(hit_vec scale);

/* handles.c. Draws a handle's disc, and returns the colour for its icon. */
#define HANDLE_RADIUS 10.0
colour handle_disc(gui *g, const app *a, hit_vec centre, colour paint, control c);
/* Where it is, or would be. */
box rotate_handle_box(const app *a, int index);

#endif
