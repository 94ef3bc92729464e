/* Each file in this folder is one thing on screen: its place, its state, its controls and its
 * drawing. To add one, write a file that defines a `const panel`, and name that in the list below.
 * ray.c is a small one to copy; app/panel.h explains the fields. */
#ifndef PANELS_H
#define PANELS_H

#include "ui/paint.h"

/* From back to front. Docked panels stack in this order too, from top to bottom. Each line but the
 * last ends in a backslash. */
#define EACH_PANEL(PANEL)                                                                          \
    /* The art, and the guides that go under the overlap */                                        \
    PANEL(stage_panel)                                                                             \
    PANEL(masks_panel)                                                                             \
    PANEL(outlines_panel)                                                                          \
    PANEL(colour_picker_panel)                                                                     \
    PANEL(offer_panel)                                                                             \
    PANEL(triangles_panel)                                                                         \
    PANEL(steps_panel)                                                                             \
    PANEL(tags_panel)                                                                              \
    /* The overlap, and the marks that must show over it */                                        \
    PANEL(overlap_panel)                                                                           \
    PANEL(ray_panel)                                                                               \
    PANEL(magnifier_panel)                                                                         \
    PANEL(p_panel)                                                                                 \
    PANEL(handles_panel)                                                                           \
    /* Docks and bars, and what lies over everything */                                            \
    PANEL(filmstrip_panel)                                                                         \
    PANEL(grid_editor_panel)                                                                       \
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

/* sprites.c. It also marks their overlap in the stencil. */
void draw_sprites(const gui *g, const app *a);

/* outlines.c. Rings each speck and tiny hole. */
void draw_specks(const canvas *c, const app *a);
/* NULL if the sprite has too many corners or loops to draw. */
const hit_outline *outline_to_draw(const app *a, int index);

/* tags.c */
line scale_text(hit_vec scale);

/* handles.c. Where the handle is, or would be if it showed. */
box rotate_handle_box(const app *a, int index);

#endif
