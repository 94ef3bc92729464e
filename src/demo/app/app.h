/* The running demo: a scene, and how the user is looking at it. Data flows one way:
 *
 *     input values -> apply_input -> app_update -> draw_app
 *
 * Only input changes the app. Drawing gets it as const. */
#ifndef APP_H
#define APP_H

#include "camera.h"
#include "layout.h"
#include "scene/scene.h"

/* What each panel remembers. The app only stores it: see PANEL_STATE. */
typedef struct panel_states {
    _Alignas(max_align_t) unsigned char of[MOST_PANELS][48];
} panel_states;

typedef enum device { DEVICE_MOUSE, DEVICE_FINGER, DEVICE_KEYBOARD } device;

typedef struct pointer {
    bool in_window;
    bool on_stage; /* not over a bar or a docked panel, and with no menu or help open */
    bool moved;    /* since a key last moved the world under it */
    bool wheeling; /* the last input was the wheel's */
    hit_vec window, world;
    control over;       /* the topmost one under it */
    double wheel_carry; /* the part of a notch that has not yet made a step */
} pointer;

typedef struct drag {
    control held;    /* all zero between a release and the next press */
    bool secondary;  /* which button began it */
    bool moved;      /* too far to be a click */
    hit_vec pressed; /* where, in the window */
    hit_vec grip;    /* and in the world */

    /* As they were at the press. */
    pose pose; /* of the selected sprite */
    camera camera;
    panel_states states;
} drag;

typedef enum backdrop { BACKDROP_LIGHT, BACKDROP_DARK, BACKDROP_CHECKERED, BACKDROPS } backdrop;

struct app {
    scene scene;
    host host;
    const panel *const *panels; /* from back to front, and then NULL */
    panel_states states;

    hit_vec window_size; /* in points, as are all sizes in the window */
    layout layout;
    camera camera, before_visit;

    device device; /* the one that was last used */
    pointer pointer;
    drag drag;
    hit_vec p;      /* the test point, in the world. It counts only if has_p says so */
    bool p_by_keys; /* the arrows have moved it since the pointer last did */

    bool guides;  /* without them, there is only the square, the sprites and the overlap */
    bool sliding; /* the sprites collide with each other, and with the square */
    backdrop backdrop;
    int selected;      /* the sprite that keys act on */
    bool active;       /* it has been clicked or changed, so it shows its handles */
    char notice[1536]; /* lines to show until the next press or key */
};

/* In a panel's file, this gives it state of its own, which begins as all zero. `state(a)` reads it,
 * and `edit_state(a)` changes it. */
#define PANEL_STATE(the_panel, type)                                                               \
    static const type *state(const app *a) {                                                       \
        return (const void *)a->states.of[place_in_list(a, &(the_panel))];                         \
    }                                                                                              \
    static type *edit_state(app *a) { /* NOLINT(bugprone-macro-parentheses): it is a type */       \
        return (void *)a->states.of[place_in_list(a, &(the_panel))];                               \
    }                                                                                              \
    _Static_assert(sizeof(type) <= sizeof(panel_states) / MOST_PANELS, "enlarge panel_states")

/* An app with no sprites yet: load_sprites comes next. Free it with scene_free. */
void app_init(app *a, host platform, const panel *const *panels, hit_vec window_size);
/* Runs the hit tests. Call it after the last input, before drawing. */
void app_update(app *a);
/* Spends a few milliseconds on the slow answers: see scene/search.h. */
void app_search(app *a, bool input_paused);

/* P, the one point that the square is tested against, is wherever the pointer is on the stage.
 * Otherwise there is none, unless a panel holds it. */
bool p_is_held(const app *a);
static inline bool has_p(const app *a) { return a->pointer.on_stage || p_is_held(a); }
bool p_hits_square(const app *a);
int sprite_under_p(const app *a); /* or NO_SPRITE */
/* For a panel that has just opened: where P begins, if the pointer is not on the stage. */
void suggest_p(app *a, hit_vec world);

/* The sprite whose frames the filmstrip shows, or NO_SPRITE. */
int filmstrip_sprite(const app *a);

/* Adds a line to the notice. */
PRINTF_LIKE(2) void notify(app *a, const char *format, ...);
static inline void clear_notice(app *a) { a->notice[0] = '\0'; }

static inline const sprite *selected_sprite(const app *a) { return &a->scene.sprites[a->selected]; }
static inline bool is_dragging(const app *a) { return a->drag.held.drag != NULL; }
static inline bool by_touch(const app *a) { return a->device == DEVICE_FINGER; }
/* Where a point or a box of the world is in the window. */
static inline hit_vec point_shown(const app *a, hit_vec p) { return to_window(&a->camera.view, p); }
static inline box box_shown(const app *a, box b) { return box_to_window(&a->camera.view, b); }

#endif
