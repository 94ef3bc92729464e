#include "builder.h"
#include "cli.h"

#include <inttypes.h>

static void append_sprite_flags(builder *b, const sprite *sp, int letter, bool with_files) {
    const pose *p = &sp->pose;
    append(b, " --pose-%c %s,%s,%s,%s,%s", letter, exact(p->position.x).text,
           exact(p->position.y).text, exact(p->degrees).text, exact(p->scale.x).text,
           exact(p->scale.y).text);
    if (sp->path && !with_files) return; /* its pivot and frame would not fit other art */
    if (sp->has_pivot)
        append(b, " --pivot-%c %s,%s", letter, exact(sp->pivot.x).text, exact(sp->pivot.y).text);
    if (sprite_is_sheet(sp))
        append(b, " --frame-%c %d,%d,%d,%d", letter, sp->frame.x, sp->frame.y, sp->frame.w,
               sp->frame.h);
}

/* Between single quotes nothing is special but a quote, which has to step outside them. */
static void append_path(builder *b, const char *path) {
    append(b, path ? " '" : " " BUILT_IN_NAME);
    if (!path) return;
    for (; *path; path++) {
        if (*path == '\'')
            append(b, "'\\''");
        else
            append(b, "%c", *path);
    }
    append(b, "'");
}

static char *command_line(const app *a, bool with_files) {
    const scene *s = &a->scene;
    const char *first = s->sprites[SPRITE_A].path;
    const char *second = s->sprites[SPRITE_B].path;
    const hit_vec middle = to_world(&a->camera.view, box_centre(stage_box(a)));
    builder b = {0};
    append(&b, "hittest --seed %" PRIu64 " --tolerance %d", s->square.seed, s->tolerance);
    if (s->colour_key != NO_COLOUR_KEY) append(&b, " --key %06X", (unsigned)s->colour_key);
    for (int i = 0; i < SPRITES; i++) append_sprite_flags(&b, &s->sprites[i], 'a' + i, with_files);
    append(&b, " --view %s,%s,%s", exact(middle.x).text, exact(middle.y).text,
           exact(a->camera.view.zoom).text);
    if (outlines_are_on(a)) append(&b, " --outline %s", exact(s->outline_tolerance).text);
    if (!a->guides) append(&b, " --no-guides");
    if (!with_files) return b.text;
    if (first || second) {
        append(&b, " --");
        append_path(&b, first);
    }
    if (second) append_path(&b, second);
    return b.text;
}

char *reproducing_command(const app *a) { return command_line(a, true); }
char *reproducing_command_without_files(const app *a) { return command_line(a, false); }
