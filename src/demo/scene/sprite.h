/* A picture with a pose, and the mask and shape that follow from them. */
#ifndef SPRITE_H
#define SPRITE_H

#include "gfx/geometry.h"
#include "gfx/image.h"

typedef struct pose {
    hit_vec centre;
    double degrees;
    hit_vec scale;
} pose;

typedef struct sprite {
    char *path; /* NULL for built-in art */
    image sheet;
    hit_rect frame; /* the part of the sheet in use */
    pose pose;
    pose home; /* where a reset puts it */

    /* Kept in step by the functions below. */
    int alpha_above;
    int lowest_alpha, highest_alpha; /* in the frame */
    hit_mask *mask;
    hit_shape shape;
    hit_overlap footprint; /* its overlap with itself: its area and tight box */
} sprite;

/* These change nothing when they fail. */
hit_status sprite_set_frame(sprite *s, hit_rect frame, int alpha_above);
hit_status sprite_set_pose(sprite *s, pose wanted);
hit_status sprite_move(sprite *s, hit_ivec by);

void sprite_free(sprite *s);

hit_transform sprite_transform(const sprite *s);
/* The file's name without its folder. */
const char *sprite_name(const sprite *s);
/* What a world pixel shows: transparent outside the image. */
colour sprite_colour_at(const sprite *s, hit_ivec pixel);

bool sprite_holds_frame(const sprite *s, hit_rect frame);
static inline bool sprite_is_sheet(const sprite *s) {
    return s->frame.w != s->sheet.width || s->frame.h != s->sheet.height;
}
/* The frame `count` places later in reading order, wrapping round, on the current frame's grid. */
hit_rect sprite_frame_after(const sprite *s, int count);

#endif
