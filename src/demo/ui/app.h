/* The running demo: a scene, and how the user is looking at it. Data flows one way:
 *
 *     input values -> apply_input -> app_update -> draw_app
 *
 * Only input changes the app. Drawing gets it as const. */
#ifndef APP_H
#define APP_H

#include "gfx/text.h"
#include "scene/scene.h"

/* Sizes in the window are in points. */
#define DEFAULT_WIDTH 1120
#define DEFAULT_HEIGHT 640
#define MIN_WIDTH 640
#define MIN_HEIGHT 480
#define TOP_BAR_HEIGHT 52.0
#define BOTTOM_BAR_HEIGHT 72.0
#define MARGIN 16.0
#define MIN_ZOOM 0.125
#define MAX_ZOOM 32.0

typedef struct app app;
typedef struct command command;
typedef struct panel panel;

/* ---- Actions: what a key, a click or a drag does */

/* How far a key or a handle goes. Shift snaps; Alt is fine, and so is Ctrl without a letter. */
typedef enum step_size { STEP_NORMAL, STEP_SNAPPED, STEP_FINE } step_size;

typedef struct action {
    int which; /* which of a command's keys was pressed, or the number that a control carries */
    step_size step;
} action;

typedef void action_fn(app *a, action act);

/* A part of the window that answers the pointer. An empty one blocks those behind it. */
typedef struct control {
    box area;
    const command *command; /* a press runs this, */
    action_fn *press;       /* or this */
    action_fn *drag;        /* on each move while the button is held */
    action_fn *click;       /* needs `drag`, and runs in its place if the pointer does not move */
    int which;              /* those get this as action.which */
    void (*wheel)(app *a, action act, int direction); /* -1 or +1, for each notch */
    const char *hint;                                 /* for the status line */
} control;

/* ---- The host: all that the app needs from a platform, such as SDL or a browser */

typedef enum service {
    NO_SERVICE,
    OPEN_IMAGES,
    RELOAD,
    COPY_CODE,
    COPY_COMMAND,
    COPY_LINK,
    SAVE_SCREENSHOT,
    SERVICES
} service;

typedef struct host {
    /* `why` gets the cause of a failure; or on success, what a sprite keeps as `misread`. */
    bool (*load_image)(image *out, const char *path, line *why);
    bool (*load_built_in)(image *out, int sprite_index, line *why);
    uint64_t (*file_stamp)(const char *path); /* a number that changes with the file; or NULL */
    char path_separator;                      /* besides '/' */
    clock_fn *clock;            /* NULL if nobody is waiting: then every search runs to its end */
    bool (*keeps_key)(int key); /* for itself, as a browser keeps Tab; or NULL */
    /* A command whose service is NULL has no key, and is in no bar, menu or help. */
    void (*services[SERVICES])(app *a);
    void *context; /* the platform's own */
} host;

/* ---- The state */

typedef enum backdrop { BACKDROP_LIGHT, BACKDROP_DARK, BACKDROP_CHECKERED, BACKDROPS } backdrop;

enum { MOST_PANELS = 48 };

/* Written only by camera.c. */
typedef struct camera {
    view view;
    bool automatic;       /* it refits itself, until the user zooms, pans or moves a sprite */
    double docked_height; /* of the panels that it has made room for */
    bool visiting; /* the square, for a panel; when that closes, the user's view comes back */
} camera;

/* These two are written only by input.c. */
typedef struct pointer {
    bool in_window;
    bool on_stage; /* not over a bar or a docked panel, and with no menu or help open */
    bool moved;    /* since a key last moved the world under it */
    hit_vec window, world;
    control over;       /* the topmost one under it */
    double wheel_carry; /* the part of a notch that has not yet made a step */
} pointer;

typedef struct drag {
    control held;    /* there is no drag unless held.drag is set */
    bool secondary;  /* which button began it */
    bool moved;      /* too far to be a click */
    hit_vec pressed; /* where, in the window */
    hit_vec grip;    /* and in the world */

    /* As they were at the press. */
    pose pose; /* of the selected sprite */
    camera camera;
    hit_vec ray_start;
} drag;

struct app {
    scene scene;
    host host;

    hit_vec window_size;
    camera camera, before_visit;
    pointer pointer;
    drag drag;

    bool open[MOST_PANELS]; /* by place in the list of panels */
    bool guides;  /* without them, there is only the square, the sprites and the overlap */
    bool sliding; /* the sprites collide with each other, and with the square */
    backdrop backdrop;
    int selected;      /* the sprite that keys act on */
    bool active;       /* it has been clicked or changed, so it shows its handles */
    char notice[1536]; /* lines to show until the next press or key */

    /* What single panels remember. */
    int hovered;     /* handles.c: the sprite whose handles the pointer brought up, or NO_SPRITE */
    hit_vec menu_at; /* menu.c: its top left corner, if there is room */
    hit_vec ray_start; /* ray.c */
    hit_vec point_p;   /* triangles.c: where the pointer last was on the stage, in the world */
};

static inline const sprite *selected_sprite(const app *a) { return &a->scene.sprites[a->selected]; }
/* As on a phone. A desktop window is never this narrow. */
static inline bool is_narrow(const app *a) { return a->window_size.x < MIN_WIDTH; }
/* Wide enough for a docked panel to have two columns. */
static inline bool is_wide(const app *a) { return a->window_size.x >= 1080; }
/* Where a point or a box of the world is in the window. */
static inline hit_vec point_shown(const app *a, hit_vec p) { return to_window(&a->camera.view, p); }
static inline box box_shown(const app *a, box b) { return box_to_window(&a->camera.view, b); }

/* ---- app.c */

/* An app with no sprites yet: load_sprites comes next. Free it with scene_free. */
void app_init(app *a, host platform, hit_vec window_size, uint64_t seed, int tolerance,
              colour colour_key);
/* Runs the hit tests. Call it after the last input, before drawing. */
void app_update(app *a);
/* Spends a few milliseconds on the slow answers: see scene/search.h. */
void app_search(app *a, bool input_paused);
bool pointer_hits_square(const app *a);
int sprite_under_pointer(const app *a); /* or NO_SPRITE */

/* Adds a line to the notice. */
PRINTF_LIKE(2) void notify(app *a, const char *format, ...);
void clear_notice(app *a);

box window_box(const app *a);
/* The stage is where the scene shows: what the bars and the docked panels leave of the window. */
box stage_box(const app *a);
/* The room that a panel takes above the bottom bar, and the total height of all such rooms. */
box docked_box(const app *a, const panel *p);
double docked_height(const app *a);

bool is_open(const app *a, const panel *p);
/* Open, and not hidden with the guides. */
bool is_shown(const app *a, const panel *p);
void set_open(app *a, const panel *p, bool open);
void set_guides(app *a, bool shown);
/* For --outline. The tolerance is in texels. */
void show_outlines(app *a, double tolerance);
bool outlines_are_on(const app *a);
/* Is a panel open that takes all of the pointer's input, as the menu does? */
bool modal_is_open(const app *a);
action_fn close_modals;

/* ---- camera.c */

/* Shows what matters most, and keeps doing so as the stage changes size. */
void camera_fit_automatically(app *a);
void camera_visit_square(app *a);
void camera_hold_still(app *a);
void camera_fit_sprites(app *a);
void camera_fit_everything(app *a);
/* These zoom only if the thing cannot be seen well as the view stands. */
void camera_reveal_sprite(app *a, int index);
void camera_reveal_square(app *a);
void camera_set(app *a, camera wanted);
/* Shows a point of the world at a point of the window. */
void camera_show(app *a, hit_vec world, hit_vec point, double zoom);
/* Call after anything that may have changed the size of the stage. */
void camera_follow_stage(app *a, hit_vec window_growth);
action_fn pan_with_pointer;
enum { FIT_SPRITES, FIT_EVERYTHING, FIT_ACTUAL_SIZE };
action_fn fit_view; /* which: one of those */

/* The square's corners, in the window. */
square square_shown(const app *a);
/* Does any part of it show on the stage? */
bool square_in_view(const app *a);
bool sprite_in_view(const app *a, int index);

/* ---- edit.c: changes to the selected sprite. If one is refused, the notice says why. */

/* `active` brings up its handles. */
void select_sprite(app *a, int index, bool active);
void move_selected(app *a, hit_vec motion);
void pose_selected(app *a, pose wanted);
/* These work from the pose `from`, and round the result to the step size. */
void rotate_selected(app *a, pose from, double degrees, step_size step);
void scale_selected(app *a, pose from, double factor, step_size step);
action_fn flip_selected; /* which: 0 from side to side, 1 from top to bottom */
void cut_selected(app *a, grid cut);

/* The sprite that the filmstrip shows, or NO_SPRITE; and two ways to change its frame. */
int filmstrip_sprite(const app *a);
action_fn show_frame; /* which: its number */
void step_frame(app *a, action act, int direction);

void set_colour_key(app *a, colour colour_key);
action_fn new_square;

static inline double by_step(step_size step, double normal, double snapped, double fine) {
    return step == STEP_SNAPPED ? snapped : step == STEP_FINE ? fine : normal;
}

#endif
