/* A picture with a pose, and the mask and shape that follow from them. */
#ifndef SPRITE_H
#define SPRITE_H

#include "gfx/geometry.h"
#include "gfx/text.h"
#include "grid.h"

enum { SPRITE_A, SPRITE_B, SPRITES, NO_SPRITE = -1 }; /* B is drawn over A */

/* A texel is solid if its alpha is above the threshold. The default leaves out soft shadows. */
enum { DEFAULT_ALPHA_ABOVE = 134, MAX_ALPHA_ABOVE = 254 };

/* A colour key is an RGB colour that counts as transparent. No RGB colour equals this. */
#define NO_COLOUR_KEY OPAQUE

typedef struct pose {
    hit_vec position; /* of the pivot, which it rotates and scales about */
    double degrees;
    hit_vec scale;
} pose;

static inline bool same_pose(pose a, pose b) {
    return a.position.x == b.position.x && a.position.y == b.position.y && a.degrees == b.degrees &&
           a.scale.x == b.scale.x && a.scale.y == b.scale.y;
}

/* All that the user can change about a sprite. Undo, reloading and the command line each deal in
 * whole values of this. */
typedef struct settings {
    pose pose;
    bool has_pivot; /* or else the pivot is the frame's centre */
    hit_vec pivot;  /* in texels, from the frame's top left corner */
    grid grid;
    hit_rect frame;    /* the part of the sheet in use, which lies on the grid */
    colour colour_key; /* or NO_COLOUR_KEY */
} settings;

bool same_settings(const settings *a, const settings *b);
/* Would they give the same mask? */
bool same_texels(const settings *a, const settings *b);

typedef struct sprite {
    char *path;          /* NULL for built-in art */
    char name[160];      /* for the window */
    uint64_t file_stamp; /* changes whenever the file does */
    line misread;        /* why a game's plain IMG_Load may misread the file; or empty */
    image sheet;

    /* Guesses that await the user's answer. */
    colour offered_key; /* or NO_COLOUR_KEY */
    grid offered_grid;  /* if it has several frames */

    /* Once there is a mask, change these only through the functions below. */
    settings set;
    int alpha_above;     /* the threshold that the mask was made with */
    uint8_t *file_alpha; /* each texel's alpha before the colour key, once there has been one */
    hit_mask *mask;
    hit_shape shape;
    bool measured;         /* is the footprint up to date? */
    hit_overlap footprint; /* its overlap with itself: its area and tight bounding box */
} sprite;

/* Takes these settings, and rebuilds whatever they outdate. These two change nothing if they fail.
 */
hit_status sprite_apply(sprite *s, settings wanted, int alpha_above);
hit_status sprite_move(sprite *s, hit_ivec by);

/* The sprite as it would be with another frame or threshold. The copy shares all but its mask,
 * which the caller destroys, whatever the outcome. */
hit_status sprite_variant(sprite *copy, const sprite *s, hit_rect frame, int alpha_above);

/* Brings the footprint up to date. */
void sprite_measure(sprite *s);
void sprite_free(sprite *s);

static inline hit_vec frame_centre(hit_rect frame) {
    return (hit_vec){frame.w / 2.0, frame.h / 2.0};
}
static inline hit_vec sprite_pivot(const sprite *s) {
    return s->set.has_pivot ? s->set.pivot : frame_centre(s->set.frame);
}
static inline int sprite_frame_index(const sprite *s) {
    return grid_index_of(s->set.grid, s->set.frame);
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
    return hit_shape_at(s->mask, s->set.frame.x, s->set.frame.y);
}
/* A texel of one part of the sheet, counted from that part's corner: transparent outside it. */
colour sprite_colour_in(const sprite *s, hit_rect part, hit_ivec texel);
/* Of any texel in one part of the sheet. */
int sprite_highest_alpha(const sprite *s, hit_rect part);
/* What a world pixel shows: transparent outside the image. */
colour sprite_colour_at(const sprite *s, hit_ivec pixel);

/* The world box that the whole frame lies in, and the one round its solid part if it has any. */
static inline box sprite_box(const sprite *s) { return box_of(hit_shape_bounds(&s->shape)); }
static inline box sprite_tight_box(const sprite *s) {
    return s->footprint.area > 0 ? box_of(s->footprint.bounds) : sprite_box(s);
}

static inline bool sprite_is_sheet(const sprite *s) {
    return s->set.frame.w != s->sheet.width || s->set.frame.h != s->sheet.height;
}

/* The first pixel that two overlapping shapes share: the leftmost of the top row. */
hit_ivec first_shared_pixel(const hit_shape *a, const hit_shape *b);

#endif
