/* What is tested: a square and two sprites, with the results, and undo. The scene knows nothing of
 * windows or pointers. Change it only through these functions, then call scene_update. */
#ifndef SCENE_H
#define SCENE_H

#include "search.h"

/* The largest square fits between the bars of the default window. */
#define SQUARE_CENTRE ((hit_vec){290, 312})
#define SMALLEST_RADIUS 150.0
#define LARGEST_RADIUS 250.0

enum { CORNERS = 4 };

typedef struct square {
    uint64_t seed;
    hit_vec corners[CORNERS]; /* A, B, C and D, clockwise */
} square;

/* All that undo restores, which is all that can change a verdict. */
typedef struct snapshot {
    settings sprites[SPRITES];
    uint64_t seed;
    int alpha_above;
} snapshot;

enum { HISTORY_LENGTH = 256, UNDO = -1, REDO = 1 };

typedef struct history {
    snapshot states[HISTORY_LENGTH];
    int count;
    int at; /* the state that was last recorded or returned to */
} history;

typedef struct results {
    bool boxes_overlap;
    hit_overlap overlap;
    hit_ivec first_pixel; /* of the overlap: the uppermost, and then the leftmost */
} results;

typedef enum contact_kind {
    CONTACT_NONE, /* or none has been found yet */
    CONTACT_HIT,
    CONTACT_FAINT, /* a miss that would be a hit at a lower threshold */
    CONTACT_GAP,
} contact_kind;

/* Where to look, to see why the sprites hit or miss. */
typedef struct contact {
    contact_kind kind;
    hit_ivec pixels[SPRITES]; /* a world pixel of each; the same one, unless it is a gap */
} contact;

enum { FULL_REACH = 1024 }; /* the longest move that is tried, to free a sprite */

#define DEFAULT_OUTLINE_TOLERANCE 1.5

/* A sprite's outline, in the coordinates of its file. It lasts until the mask changes. */
typedef struct tracing {
    bool tried;
    hit_status status; /* HIT_TOO_LARGE if it would keep the window waiting */
    hit_outline *outline;
} tracing;

typedef struct scene {
    square square;
    sprite sprites[SPRITES];
    int alpha_above;          /* the threshold for both sprites' masks */
    double outline_tolerance; /* in texels; set it before any outline is wanted */
    history history;
    clock_fn *clock; /* limits the time that searches take */

    bool sprites_changed; /* a dirty flag, so that many changes cost one update */
    bool buried;          /* since the last update, a sliding sprite was too deep to push out */
    hit_vec carry;        /* the fraction of a pixel that the last slide did not spend */

    results results;
    searches searches;
    tracing tracings[SPRITES];
} scene;

/* ---- scene.c: questions */

/* Runs the sprite test. False if there was no memory for new masks; the old ones then stay. */
bool scene_update(scene *s, wanted_answers wanted);
void scene_free(scene *s);

/* A seed gives the same square on every platform. */
square square_from_seed(uint64_t seed);
hit_shape scene_square_shape(const scene *s);
/* The topmost sprite that shows anything at a point of the world, or NO_SPRITE. */
int scene_sprite_at(const scene *s, hit_vec world);
/* Is this pixel solid in both sprites? */
bool scene_overlaps_at(const scene *s, hit_ivec pixel);
/* The world box that both sprites' images lie in. */
box scene_sprites_box(const scene *s);
contact scene_contact(const scene *s);
/* Where a sprite begins when no pose is given: beside the other, and slightly over it. */
pose starting_pose(const scene *s, int index);
/* Are both still there, because the user has posed neither? */
bool scene_is_unposed(const scene *s);

/* ---- scene.c: changes. Those that can fail leave the scene as it was. */

void scene_set_square(scene *s, uint64_t seed);
void scene_set_alpha_above(scene *s, int alpha_above);
/* Takes ownership of `fresh`, and frees the sprite that it replaces. */
void scene_replace_sprite(scene *s, int index, const sprite *fresh);
hit_status scene_set_sprite(scene *s, int index, settings wanted);
/* Puts both sprites in their starting poses. */
void scene_lay_out_pair(scene *s);
/* Depenetration: frees a sprite from the other and the square. False if it is in too deep. */
bool scene_push_out(scene *s, int index);
/* Moves by whole pixels. If `slide`, the other sprite and the square are walls to slide along. */
hit_status scene_move_sprite(scene *s, int index, hit_vec motion, bool slide);

/* ---- history.c: undo and redo */

snapshot scene_snapshot(const scene *s);
/* Call between gestures. If anything has changed, adds a state, and clears the redo list. */
void scene_checkpoint(scene *s);
/* Goes back to the last checkpoint, as when a drag is cancelled. */
hit_status scene_revert(scene *s);
/* `direction` is UNDO or REDO. */
bool scene_can_step(const scene *s, int direction);
hit_status scene_step(scene *s, int direction);
/* A load cannot be undone, so this writes what it changed into every state. `before` is the
 * sprite's settings before the load; or NULL for new art, which has no past at all. */
void scene_rebase_history(scene *s, int index, const settings *before);

#endif
