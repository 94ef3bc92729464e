/* The program never calls setlocale, so numbers are read and written the same way everywhere. */
#include "cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WINDOW_SIDE 16384

/* Reads up to `most` finite numbers, with separators. Returns how many, or 0 on any fault. */
static int read_numbers(const char *text, char separator, bool whole, double *values, int most) {
    for (int count = 0; count < most;) {
        const size_t length = strspn(text, whole ? "+-0123456789" : "+-0123456789.eE");
        char *end = NULL;
        values[count] = strtod(text, &end);
        if (length == 0 || end != text + length || !isfinite(values[count++])) return 0;
        text += length;
        if (*text == '\0') return count;
        if (*text++ != separator) return 0;
    }
    return 0;
}

static bool within(double value, double low, double high) { return value >= low && value <= high; }

/* Each of these returns false for a bad value. `index` is the sprite that the flag is about. */

static bool set_seed(options *o, const char *text) {
    errno = 0;
    o->has_seed = true;
    o->seed = strtoull(text, NULL, 10);
    return *text && text[strspn(text, "0123456789")] == '\0' && errno == 0;
}

static bool read_up_to(const char *text, int most, int *out) {
    double value = 0;
    if (!read_numbers(text, ',', true, &value, 1) || !within(value, 0, most)) return false;
    *out = (int)value;
    return true;
}

static bool set_alpha_above(options *o, const char *text) {
    o->has_alpha_above = read_up_to(text, MAX_ALPHA_ABOVE, &o->alpha_above);
    o->tolerance = MAX_ALPHA_ABOVE - o->alpha_above;
    return o->has_alpha_above;
}

/* A wholly transparent texel is never solid, so 255 is the same as 254. */
static bool set_tolerance(options *o, const char *text) {
    o->has_tolerance = read_up_to(text, UINT8_MAX, &o->tolerance);
    o->alpha_above = (int)fmax(MAX_ALPHA_ABOVE - o->tolerance, 0);
    return o->has_tolerance;
}

static bool set_show(options *o, const char *text) {
    o->show = text;
    while (next_panel_in(&text))
        if (!*text) return text[-1] != ',';
    return false;
}

const char *const backdrop_names[BACKDROPS] = {"light", "dark", "checkered"};

static bool set_backdrop(options *o, const char *text) {
    for (o->backdrop = 0; o->backdrop < BACKDROPS; o->backdrop++)
        if (strcmp(text, backdrop_names[o->backdrop]) == 0) return true;
    return false;
}

static bool set_pose(options *o, int index, const char *text) {
    double v[5] = {0, 0, 0, 1, 1};
    int count = read_numbers(text, ',', false, v, 5);
    o->has_pose[index] = true;
    o->sprites[index].pose = (pose){{v[0], v[1]}, v[2], {v[3], count == 5 ? v[4] : v[3]}};
    return count >= 2;
}

static bool set_frame(options *o, int index, const char *text) {
    double v[4] = {0};
    if (read_numbers(text, ',', true, v, 4) != 4) return false;
    for (int i = 0; i < 4; i++)
        if (!within(v[i], i < 2 ? 0 : 1, (double)MAX_IMAGE_SIDE)) return false;
    o->sprites[index].frame = (hit_rect){(int)v[0], (int)v[1], (int)v[2], (int)v[3]};
    return true;
}

static bool set_key(options *o, int index, const char *text) {
    o->sprites[index].colour_key = (colour)strtoul(text, NULL, 16);
    return strlen(text) == 6 && strspn(text, "0123456789abcdefABCDEF") == 6;
}

static bool set_both_keys(options *o, const char *text) {
    return set_key(o, SPRITE_A, text) && set_key(o, SPRITE_B, text);
}

static bool read_point(const char *text, hit_vec *out) {
    double v[2] = {0};
    const int count = read_numbers(text, ',', false, v, 2);
    *out = (hit_vec){v[0], v[1]};
    return count == 2 && fabs(v[0]) <= 1e12 && fabs(v[1]) <= 1e12;
}

static bool set_pivot(options *o, int index, const char *text) {
    return o->sprites[index].has_pivot = read_point(text, &o->sprites[index].pivot);
}

static bool set_pointer(options *o, const char *text) {
    return o->has_pointer = read_point(text, &o->pointer);
}

static bool set_outline(options *o, const char *text) {
    o->outline = true;
    return read_numbers(text, ',', false, &o->outline_tolerance, 1) && o->outline_tolerance >= 0;
}

static bool set_view(options *o, const char *text) {
    double v[3] = {0};
    o->has_view = read_numbers(text, ',', false, v, 3) == 3 && fabs(v[0]) <= 1e12 &&
                  fabs(v[1]) <= 1e12 && within(v[2], MIN_ZOOM, MAX_ZOOM);
    o->view_middle = (hit_vec){v[0], v[1]};
    o->view_zoom = v[2];
    return o->has_view;
}

static bool set_size(options *o, const char *text) {
    double v[2] = {0};
    if (read_numbers(text, 'x', true, v, 2) != 2 || !within(v[0], 1, MAX_WINDOW_SIDE) ||
        !within(v[1], 1, MAX_WINDOW_SIDE))
        return false;
    o->size = (hit_ivec){(int)v[0], (int)v[1]};
    return true;
}

static bool set_screenshot(options *o, const char *text) {
    o->screenshot = text;
    return *text != '\0';
}

#define POSE_FORM "X,Y[,DEGREES[,SCALE_X[,SCALE_Y]]]"
#define POINT_RULE "two numbers from -1e12 to 1e12"
#define PANEL_NAMES "triangles, steps, masks, magnifier and ray"
#define KEY_RULE "six hexadecimal digits"
#define FRAME_RULE "four whole numbers up to 16384, the size at least 1"

static const struct flag {
    const char *name, *help;
    const char *form, *rule; /* of the value, if it takes one */
    bool (*set)(options *o, const char *text);
    bool (*set_sprite)(options *o, int index, const char *text); /* in its place */
    int index;
    size_t switched; /* if it takes none: the offset of its bool */
} flags[] = {
    {"--seed", "The same squares every time; random without it", "N",
     "a whole number from 0 to 2^64 - 1", .set = set_seed},
    {"--alpha-above", "0 to 254: a texel is solid if its alpha is greater (134)", "N",
     "a whole number from 0 to 254", .set = set_alpha_above},
    {"--tolerance", "The same setting from the other end: alpha above 254 - T (120)", "T",
     "a whole number from 0 to 255", .set = set_tolerance},
    {"--pose-a", "Where the pivot of A lands; a negative scale flips", POSE_FORM,
     "two to five finite numbers", .set_sprite = set_pose, .index = SPRITE_A},
    {"--pose-b", "The same for B", POSE_FORM, "two to five finite numbers", .set_sprite = set_pose,
     .index = SPRITE_B},
    {"--pivot-a", "The texel point that A is placed and rotated by (its centre)", "X,Y", POINT_RULE,
     .set_sprite = set_pivot, .index = SPRITE_A},
    {"--pivot-b", "The same for B", "X,Y", POINT_RULE, .set_sprite = set_pivot, .index = SPRITE_B},
    {"--frame-a", "Use this frame of a sprite sheet as A", "X,Y,W,H", FRAME_RULE,
     .set_sprite = set_frame, .index = SPRITE_A},
    {"--frame-b", "The same for B", "X,Y,W,H", FRAME_RULE, .set_sprite = set_frame,
     .index = SPRITE_B},
    {"--key-a", "This colour is transparent too, in A", "RRGGBB", KEY_RULE, .set_sprite = set_key,
     .index = SPRITE_A},
    {"--key-b", "The same for B", "RRGGBB", KEY_RULE, .set_sprite = set_key, .index = SPRITE_B},
    {"--key", "The same for both", "RRGGBB", KEY_RULE, .set = set_both_keys},
    {"--pointer", "Where the test point, P, is in the world", "X,Y", POINT_RULE,
     .set = set_pointer},
    {"--view", "Start with this world point in the middle, at this zoom", "X,Y,ZOOM",
     "two numbers from -1e12 to 1e12, and a zoom from 0.125 to 32", .set = set_view},
    {"--size", "The size of the window or screenshot (1120x640)", "WxH",
     "two whole numbers from 1 to 16384", .set = set_size},
    {"--show", "Open any of " PANEL_NAMES, "LIST", "any of " PANEL_NAMES ", with commas between",
     .set = set_show},
    {"--backdrop", "Behind the sprites: light, dark or checkered (light)", "NAME",
     "light, dark or checkered", .set = set_backdrop},
    {"--slide", "A sprite that is moved slides, and never overlaps",
     .switched = offsetof(options, slide)},
    {"--outline", "Show and report the sprites' outlines, simplified by E texels", "E",
     "a number, 0 or more", .set = set_outline},
    {"--no-guides", "Start with only the square, the sprites and their overlap",
     .switched = offsetof(options, no_guides)},
    {"--screenshot", "Write the first frame and exit; needs no display", "FILE.png", "a file name",
     .set = set_screenshot},
    {"--report", "Print the first frame's results as JSON and exit; no display",
     .switched = offsetof(options, report)},
    {"--code", "Print a C program that tests these sprites, and exit; no display",
     .switched = offsetof(options, code)},
    {"--help", "Show this", .switched = offsetof(options, help)},
    {"--version", "Show the version", .switched = offsetof(options, version)},
};

enum { FLAGS = sizeof flags / sizeof *flags };

static const struct flag *flag_named(const char *word) {
    const size_t length = strcspn(word, "=");
    for (const struct flag *f = flags; f < flags + FLAGS; f++)
        if (strlen(f->name) == length && strncmp(f->name, word, length) == 0) return f;
    return NULL;
}

bool is_flag(const char *word) { return flag_named(word) != NULL; }

/* Reads the flag at argv[*at], and moves on past its value if that is a separate word. */
static bool parse_flag(options *out, int argc, char *const *argv, int *at, FILE *errors) {
    const char *word = argv[*at];
    const size_t length = strcspn(word, "=");
    const struct flag *f = flag_named(word);
    if (!f) {
        fprintf(errors, "hittest: unknown option '%s'; try --help\n", word);
        return false;
    }
    if (!f->form) {
        *(bool *)((char *)out + f->switched) = true;
        if (word[length]) fprintf(errors, "hittest: %s takes no value\n", f->name);
        return !word[length];
    }
    const bool value_follows = *at + 1 < argc && strncmp(argv[*at + 1], "--", 2) != 0;
    const char *value = word[length] ? word + length + 1 : value_follows ? argv[++*at] : NULL;
    if (value && (f->set ? f->set(out, value) : f->set_sprite(out, f->index, value))) return true;
    fprintf(errors, "hittest: %s needs %s (%s), ", f->name, f->form, f->rule);
    if (value)
        fprintf(errors, "not '%s'\n", value);
    else
        fputs("but its value is missing\n", errors);
    return false;
}

bool parse_options(options *out, int argc, char *const *argv, FILE *errors) {
    *out = (options){.sprites = {{.colour_key = NO_COLOUR_KEY}, {.colour_key = NO_COLOUR_KEY}},
                     .alpha_above = DEFAULT_ALPHA_ABOVE,
                     .tolerance = MAX_ALPHA_ABOVE - DEFAULT_ALPHA_ABOVE,
                     .size = {DEFAULT_WIDTH, DEFAULT_HEIGHT}};
    int images = 0;
    bool only_images = false;
    for (int at = 1; at < argc; at++) {
        const char *word = argv[at];
        if (!only_images && strcmp(word, "--") == 0) {
            only_images = true;
        } else if (!only_images && word[0] == '-' && word[1]) {
            if (!parse_flag(out, argc, argv, &at, errors)) return false;
        } else if (images < SPRITES) {
            out->paths[images++] = strcmp(word, BUILT_IN_NAME) == 0 ? NULL : word;
        } else {
            fprintf(errors, "hittest: at most two images, but '%s' is a third\n", word);
            return false;
        }
    }
    const char *clash = out->code && out->report
                            ? "--code and --report both print to standard output"
                        : out->has_alpha_above && out->has_tolerance
                            ? "--alpha-above and --tolerance are the same setting"
                            : NULL;
    if (clash) fprintf(errors, "hittest: %s; give only one\n", clash);
    return !clash;
}

void print_usage(FILE *to) {
    enum { HELP_COLUMN = 24 };
    fputs(
        "Usage: hittest [OPTION]... [IMAGE_A [IMAGE_B]]\n"
        "Shows two hit tests: a point in a rotated square, and the exact overlap of two sprites.\n"
        "An image that is left out, or given as '" BUILT_IN_NAME "', is a built-in one.\n\n",
        to);
    for (const struct flag *f = flags; f < flags + FLAGS; f++) {
        int used = fprintf(to, "  %s %s", f->name, f->form ? f->form : "");
        if (used >= HELP_COLUMN) {
            fputc('\n', to);
            used = 0;
        }
        fprintf(to, "%*s%s\n", HELP_COLUMN - used, "", f->help);
    }
    fputs("\nIn the window, H lists the controls.\n"
          "Exit status: 0 done (hit or not), 1 a file or the system failed, 2 wrong usage.\n",
          to);
}
