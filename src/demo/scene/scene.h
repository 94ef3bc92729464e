/* All the demo's state. It knows nothing of SDL, files or drawing: input changes it (see
 * ui/apply.h), scene_update runs the hit tests, and the drawing code and the report read it. */
#ifndef SCENE_H
#define SCENE_H

#include "history.h"
#include "search.h"
#include "square.h"
#include "view.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

enum { DEFAULT_WIDTH = 1120, DEFAULT_HEIGHT = 640 };

typedef enum toggle {
    NO_TOGGLE,
    SHOW_GUIDES,
    SHOW_TRIANGLES,
    SHOW_STEPS,
    SHOW_MASK,
    SHOW_WAY_OUT,
    SLIDE_MODE,
    RAY_TOOL,
    PICK_COLOUR,
    EDIT_GRID,
    SHOW_MENU,
    SHOW_HELP,
    TOGGLES
} toggle;

typedef enum backdrop { BACKDROP_LIGHT, BACKDROP_DARK, BACKDROP_CHECKERED, BACKDROPS } backdrop;

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_CLICK, /* on the background; it becomes a pan if the pointer moves */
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

    /* As they were at the press. */
    pose pose; /* of the selected sprite */
    view view;
    int tolerance;
    hit_vec ray_start;
} drag;

typedef struct pointer {
    bool in_window;
    bool on_stage; /* not over a bar, a panel or the menu */
    bool aimed;    /* the user put it on what it is over; a keyboard zoom did not */
    hit_vec window, world;
    double wheel_carry; /* the part of a notch that has not yet made a step */
} pointer;

/* The answers of the hit tests. */
typedef struct results {
    bool in_square;
    bool boxes_overlap;
    hit_overlap overlap;
    hit_ray ray; /* its obstacles are A, B and the square */
} results;

/* The answers that may take several frames: see search.h. */
typedef struct searches {
    way_out way_out; /* for B; A's is the opposite */
    touch_search touch;
    frame_search frames;
    int frames_of;   /* which sprite, or NO_SPRITE */
    double spent_ms; /* since the sprites last changed */
    bool slow;       /* they did not fit in a frame last time, so they wait for input to pause */
} searches;

typedef struct scene {
    square square;
    sprite sprites[SPRITES];
    int tolerance;
    bool has_key;
    colour key;
    hit_vec ray_start;
    hit_vec carry; /* of nudges in slide mode */
    history history;

    hit_vec window_size;
    view view;
    double panels_height; /* that the view has made room for */
    bool on[TOGGLES];
    backdrop backdrop;
    int selected;    /* the sprite that keys act on */
    bool active;     /* it has been clicked or changed, so it shows its handles */
    int hovered;     /* the sprite whose handles the pointer has brought up, or NO_SPRITE */
    hit_vec menu_at; /* its top left corner, if there is room */
    pointer pointer;
    drag drag;
    char notice[1536]; /* lines to show until the next press or key */

    /* Input only notes what is out of date, so that many inputs cost one update. */
    bool sprites_changed, masks_outdated;
    int mask_tolerance; /* the tolerance that the masks were made with */
    bool buried;        /* since the last update, slide mode has failed to free the sprite */
    clock_fn *clock;    /* bounds the searches */
    results results;
    searches searches;
} scene;

/* ---- scene.c: the answers */

/* Runs the hit tests. */
void scene_update(scene *s);
/* Takes the searches a few milliseconds further. Slow ones run only if input has paused. */
void scene_search(scene *s, bool input_paused);
bool scene_is_searching(const scene *s);
/* A clock for when nobody is waiting: it never advances, so every search runs to its end. */
double stopped_clock(void);

void scene_free(scene *s);

/* Adds a line to the notice. */
PRINTF_LIKE(2) void scene_notify(scene *s, const char *format, ...);

hit_shape scene_square_shape(const scene *s);
/* The topmost sprite that shows anything at a point of the world, or NO_SPRITE. */
int scene_sprite_at(const scene *s, hit_vec world);
/* The world box that both sprites' images lie in. */
box scene_sprites_box(const scene *s);
/* The sprite that the filmstrip is about, or NO_SPRITE. */
int scene_filmstrip_sprite(const scene *s);
/* The way out for the selected sprite, if one was found. */
hit_ivec scene_way_out(const scene *s);
/* A point that both shapes cover: the overlap's centroid, unless that lies in a hole. */
hit_vec point_in_overlap(const hit_shape *a, const hit_shape *b, hit_overlap overlap);

/* ---- edit.c: the changes */

void scene_set_tolerance(scene *s, int tolerance);
/* One colour is transparent in both sprites; or none, if `rgb` is NULL. */
void scene_set_key(scene *s, const colour *rgb);

/* These act on the selected sprite. In slide mode, a move slides along the other sprite and the
 * square, and a new pose or frame is pushed out of them. */
void scene_move_sprite(scene *s, hit_vec motion);
void scene_pose_sprite(scene *s, pose wanted);
void scene_set_frame(scene *s, grid cut, int index);

/* Gives a sprite the pose that it resets to, as loading does. Undo does not go back past it. */
void scene_settle_sprite(scene *s, int index, pose home);

snapshot scene_snapshot(const scene *s);
void scene_restore(scene *s, snapshot state);

#endif
