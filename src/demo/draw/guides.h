/* The parts of the picture that explain the rest. */
#ifndef GUIDES_H
#define GUIDES_H

#include "gfx/text.h"
#include "palette.h"
#include "ui/layout.h"

/* marks.c: on the stage. */
void draw_grid(const canvas *c, const view *through, box area);
void draw_boxes(const canvas *c, const scene *s);
void draw_push_out(const canvas *c, const scene *s);
void draw_ray(const canvas *c, const scene *s);
/* Text on a small card, as near to `middle` as the stage allows. */
void draw_label(const canvas *c, const scene *s, hit_vec middle, const char *text, colour paint);

/* handles.c */
void draw_handles(const canvas *c, const scene *s);

/* triangles.c */
void draw_triangles(const canvas *c, const scene *s);
void draw_triangle_labels(const canvas *c, const scene *s);

/* bars.c */
void draw_top_bar(const canvas *c, const scene *s);
void draw_bottom_bar(const canvas *c, const scene *s);

/* cards.c: floating over the stage. */
enum { HELP_COLUMN_WIDTH = 298, HELP_NAME_WIDTH = 92 };
void draw_card(const canvas *c, box area, double corner_radius);
void draw_loupe(const canvas *c, const scene *s);
void draw_mask_legend(const canvas *c, const scene *s);
void draw_notice(const canvas *c, const scene *s);
void draw_help(const canvas *c, const scene *s);

#endif
