/* A picture with a pose, and the mask and shape that follow from them. */
#ifndef SPRITE_H
#define SPRITE_H

#include "gfx/geometry.h"
#include "gfx/text.h"
#include "grid.h"

enum { SPRITE_A, SPRITE_B, SPRITES, NO_SPRITE = -1 }; /* B is drawn over A */

#define DEFAULT_TOLERANCE 120
#define MAX_TOLERANCE 255

/* A colour key is an RGB colour that counts as transparent. No RGB colour equals this. */
#define NO_COLOUR_KEY OPAQUE

/* A texel is solid if adding the tolerance to its alpha makes it opaque; but alpha 0 never is. */
static inline int alpha_above_for(int tolerance) { return tolerance < 254 ? 254 - tolerance : 0; }

typedef struct pose {
    hit_vec position; /* of the pivot, which it rotates and scales about */
    double degrees;
    hit_vec scale;
} pose;

typedef struct sprite {
    char *path;          /* NULL for built-in art */
    char name[48];       /* for the window */
    uint64_t file_stamp; /* changes whenever the file does */
    line misread;        /* why a game's plain IMG_Load may misread the file; or empty */
    image sheet;
    uint8_t *file_alpha;   /* each texel's alpha before the colour key, once there has been one */
    pose home;             /* where a reset puts it */
    hit_vec pivot;         /* in texels, from the frame's top left corner */
    bool has_pivot;        /* or else the pivot is the frame's centre */
    bool needs_colour_key; /* so it seems, and the user has not yet answered the offer */
    grid offered_grid;     /* a guess that awaits an answer, if it has several frames */

    /* Change these only through the functions below. */
    pose pose;
    grid grid;
    int frame_index;
    hit_rect frame;  /* the part of the sheet in use */
    int alpha_above; /* the threshold that the mask was made with */
    hit_mask *mask;
    hit_shape shape;
    bool measured;         /* is the footprint up to date? */
    hit_overlap footprint; /* its overlap with itself: its area and tight bounding box */
} sprite;

/* These change nothing when they fail. */
hit_status sprite_set_frame(sprite *s, grid cut, int index, int alpha_above);
hit_status sprite_set_pose(sprite *s, pose wanted);
hit_status sprite_move(sprite *s, hit_ivec by);

/* The sprite as it would be with another frame or threshold. The copy shares all but its mask,
 * which the caller destroys, whatever the outcome. */
hit_status sprite_variant(sprite *copy, const sprite *s, int index, int alpha_above);

/* Applies a colour key in place of any earlier one. The mask is out of date until the frame is next
 * set. Call sprite_save_alpha first: it returns false if memory runs out. */
bool sprite_save_alpha(sprite *s);
void sprite_apply_colour_key(sprite *s, colour colour_key);

/* Brings the footprint up to date. */
void sprite_measure(sprite *s);
void sprite_free(sprite *s);

static inline hit_vec frame_centre(hit_rect frame) {
    return (hit_vec){frame.w / 2.0, frame.h / 2.0};
}
static inline hit_vec sprite_pivot(const sprite *s) {
    return s->has_pivot ? s->pivot : frame_centre(s->frame);
}

/* From the frame's texels to the world. */
hit_transform sprite_transform(const sprite *s);
/* Where the frame's centre is in the world. */
hit_vec sprite_centre(const sprite *s);
/* The texel that a world pixel shows, counted from the corner of the file, as a paint program
 * would. The pixel must lie on the sprite. */
hit_ivec sprite_texel_at(const sprite *s, hit_ivec pixel);
/* The mask where it lies in the file, whatever the pose. */
static inline hit_shape sprite_in_file(const sprite *s) {
    return hit_shape_at(s->mask, s->frame.x, s->frame.y);
}
/* A texel of one part of the sheet, counted from that part's corner: transparent outside it. */
colour sprite_colour_in(const sprite *s, hit_rect part, hit_ivec texel);
/* What a world pixel shows: transparent outside the image. */
colour sprite_colour_at(const sprite *s, hit_ivec pixel);

/* The world box that the whole frame lies in, and the one round its solid part if it has any. */
static inline box sprite_box(const sprite *s) { return box_of(hit_shape_bounds(&s->shape)); }
static inline box sprite_tight_box(const sprite *s) {
    return s->footprint.area > 0 ? box_of(s->footprint.bounds) : sprite_box(s);
}

static inline bool sprite_is_sheet(const sprite *s) {
    return s->frame.w != s->sheet.width || s->frame.h != s->sheet.height;
}

#endif
