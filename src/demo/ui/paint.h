/* Painting the world, and marks on it: on the stage, and in the panels' small pictures. */
#ifndef PAINT_H
#define PAINT_H

#include "gui.h"

void draw_backdrop(const canvas *c, const app *a, box area);
/* A line's colour, lightened if the backdrop is dark. */
colour on_backdrop(const app *a, colour paint);
/* With a white edge, to be seen on any art. */
void draw_dot(const canvas *c, hit_vec centre, double radius, colour paint);
/* Is something that covers this many of the world's pixels too small to see, at this zoom? */
bool too_small_to_see(const app *a, double area);
/* Round something that is this many points wide. */
void draw_ring(const canvas *c, hit_vec centre, double width, colour paint);
/* Lines between the world's pixels, if they are large enough. */
void draw_pixel_grid(canvas c, const view *through, box area);

/* From the texels of a sprite's whole file to the window. */
hit_transform file_to_window(const app *a, const sprite *of);
/* The edges of a sheet's frames, unless they would crowd together. */
void draw_sheet_grid(const canvas *c, const app *a, grid cut, hit_transform to_window);

/* The view that fits a box of the world in a small picture. Unlike the stage's, it has no limits.
 */
view view_into(box picture, box world);
/* Paints a small picture of the world, asking `shade` for the colour of each pixel. */
typedef colour shader(const app *a, int index, hit_ivec pixel);
void draw_shaded(const canvas *c, const view *through, box area, shader *shade, const app *a,
                 int index);

#endif
