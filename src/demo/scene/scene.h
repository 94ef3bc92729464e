/* All the demo's state. It knows nothing of SDL, files or drawing: input values change it (see
 * controls.h), and the drawing code and the report read it. */
#ifndef SCENE_H
#define SCENE_H

#include "sprite.h"
#include "square.h"
#include "ui/input.h"
#include "view.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

enum { SPRITE_A, SPRITE_B, SPRITES, NO_SPRITE = -1 }; /* B is drawn over A */

enum { DEFAULT_WIDTH = 1120, DEFAULT_HEIGHT = 640, DEFAULT_TOLERANCE = 120, MAX_TOLERANCE = 255 };

/* How far to look for a way out. The long search can take too long to keep up with a drag. */
enum { FULL_REACH = 1024, DRAGGING_REACH = 128 };

typedef enum toggle {
    SHOW_GUIDES,
    SHOW_MASK,
    SHOW_TRIANGLES,
    SOLID_MODE,
    RAY_TOOL,
    SHOW_HELP,
    TOGGLES
} toggle;

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_CLICK,
    DRAG_PAN,
    DRAG_SPRITE,
    DRAG_ROTATE,
    DRAG_SCALE,
    DRAG_SLIDER,
    DRAG_RAY
} drag_kind;

typedef struct drag {
    drag_kind kind;
    bool secondary;  /* which button began it */
    hit_vec pressed; /* where, in the window */
    hit_vec grip;    /* and in the world */
    pose pose;       /* of the selected sprite then */
} drag;

typedef struct pointer {
    bool present;
    hit_vec window, world;
} pointer;

/* The answers of the hit tests. */
typedef struct results {
    bool in_square;
    bool boxes_overlap;
    hit_overlap overlap;
    int reach; /* of the search for a way out */
    bool has_push_out;
    hit_ivec push_out; /* for B; A's is the opposite */
    hit_ray ray;       /* its obstacles are A, B and the square */
} results;

typedef struct scene {
    square square;
    sprite sprites[SPRITES];
    int selected;
    int tolerance;
    bool has_key;
    colour key;
    bool on[TOGGLES];
    hit_vec ray_start;

    view view;
    pointer pointer;
    drag drag;
    hit_vec carry;     /* of nudges in solid mode */
    char notice[1536]; /* lines to show until the next press or key */

    bool sprites_changed; /* since the results were worked out */
    results results;
} scene;

/* Adding the tolerance to a solid texel's alpha makes it opaque; but alpha 0 is never solid. */
static inline int alpha_above_for(int tolerance) { return tolerance < 254 ? 254 - tolerance : 0; }

static inline char sprite_letter(int index) { return (char)('A' + index); }

/* The way out for the selected sprite, if the results have one. */
static inline hit_ivec selected_push_out(const scene *s) {
    const int way = s->selected == SPRITE_B ? 1 : -1;
    return (hit_ivec){way * s->results.push_out.x, way * s->results.push_out.y};
}

/* Brings the results up to date. */
void scene_update(scene *s);
void scene_free(scene *s);

/* Adds a line to the notice. */
PRINTF_LIKE(2) void scene_notify(scene *s, const char *format, ...);

/* The topmost sprite that shows anything at a point of the world, or NO_SPRITE. */
int scene_sprite_at(const scene *s, hit_vec world);
/* The world box that both sprites' images lie in. */
box scene_sprites_box(const scene *s);

void scene_set_tolerance(scene *s, int tolerance);

/* These act on the selected sprite. In solid mode, a move slides along the other sprite and the
 * square, and a new pose is pushed out of them. */
void scene_move_sprite(scene *s, hit_vec motion);
void scene_pose_sprite(scene *s, pose wanted);
void scene_step_frame(scene *s, int count);

#endif
