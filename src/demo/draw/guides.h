/* The parts of the picture that explain the rest, by the file that draws them. */
#ifndef GUIDES_H
#define GUIDES_H

#include "gfx/text.h"
#include "palette.h"
#include "ui/layout.h"

/* paint.c: used by the others. */
void draw_backdrop(const canvas *c, const scene *s, box area);
/* A line's colour, lightened if the backdrop is dark. */
colour on_backdrop(const scene *s, colour paint);
/* A white box with a border and a shadow. */
void draw_card(const canvas *c, box area, double corner_radius);
/* A white band across the window, with a rule along one edge. */
void draw_bar(const canvas *c, box bar, bool rule_on_top);
/* Lines between the world's pixels, if they are large enough. */
void draw_pixel_grid(const canvas *c, const view *through, box area);
/* Paints a small picture of the world, asking `shade` for the colour of each pixel. */
typedef colour shader(const scene *s, int index, hit_ivec pixel);
void draw_shaded(const canvas *c, const view *through, box area, shader *shade, const scene *s,
                 int index);

/* marks.c, handles.c: on the stage. */
void draw_boxes(const canvas *c, const scene *s);
void draw_tags(const canvas *c, const scene *s);
void draw_way_out(const canvas *c, const scene *s);
void draw_ray(const canvas *c, const scene *s);
void draw_handles(const canvas *c, const scene *s);

/* triangles.c, steps.c: the two explanations. */
void draw_triangles(const canvas *c, const scene *s);
void draw_triangle_labels(const canvas *c, const scene *s);
void draw_triangles_panel(const canvas *c, const scene *s);
void draw_steps_panel(const canvas *c, const scene *s);

/* headings.c, status.c, filmstrip.c, widgets.c: the bars, and what is on them. */
void draw_top_bar(const canvas *c, const scene *s);
void draw_bottom_bar(const canvas *c, const scene *s);
void draw_filmstrip_panel(const canvas *c, const scene *s);
void draw_filmstrip_frame(const canvas *c, const scene *s, box cell, int index);
void draw_widgets(const canvas *c, const scene *s);
void draw_menu(const canvas *c, const scene *s);

/* loupe.c, cards.c: floating over the stage. */
enum { CARD_RADIUS = 8, HELP_COLUMN_WIDTH = 300, HELP_SHORTCUT_WIDTH = 98 };
void draw_loupe(const canvas *c, const scene *s);
void draw_mask_legend(const canvas *c, const scene *s);
void draw_offer(const canvas *c, const scene *s);
void draw_notice(const canvas *c, const scene *s);
void draw_help(const canvas *c, const scene *s);

#endif
