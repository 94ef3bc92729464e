#include "options.h"
#include "reproduce.h"
#include "ui/layout.h"
#include "writing.h"

#include <inttypes.h>

static void append_sprite_flags(builder *b, const sprite *sp, int letter) {
    const pose *p = &sp->pose;
    append(b, " --pose-%c %s,%s,%s,%s,%s", letter, exact(p->centre.x).text, exact(p->centre.y).text,
           exact(p->degrees).text, exact(p->scale.x).text, exact(p->scale.y).text);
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

char *reproducing_command(const scene *s) {
    const char *first = s->sprites[SPRITE_A].path;
    const char *second = s->sprites[SPRITE_B].path;
    const hit_vec middle = to_world(&s->view, box_centre(stage_box(s)));
    builder b = {0};
    append(&b, "hittest --seed %" PRIu64 " --tolerance %d", s->square.seed, s->tolerance);
    if (s->has_key) append(&b, " --key %06X", (unsigned)s->key);
    for (int i = 0; i < SPRITES; i++) append_sprite_flags(&b, &s->sprites[i], 'a' + i);
    append(&b, " --view %s,%s,%s", exact(middle.x).text, exact(middle.y).text,
           exact(s->view.zoom).text);
    if (!s->on[SHOW_GUIDES]) append(&b, " --no-guides");
    if (first || second) {
        append(&b, " --");
        append_path(&b, first);
    }
    if (second) append_path(&b, second);
    return b.text;
}
