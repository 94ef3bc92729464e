#include "builder.h"
#include "cli.h"
#include "panels/panels.h"

#include <inttypes.h>

/* These three belong to the image, and would not suit another. */
static void append_image_flags(builder *b, const sprite *sp, int letter) {
    if (sp->set.colour_key != NO_COLOUR_KEY)
        append(b, " --key-%c %06X", letter, (unsigned)sp->set.colour_key);
    if (sp->set.has_pivot)
        append(b, " --pivot-%c %s,%s", letter, exact(sp->set.pivot.x).text,
               exact(sp->set.pivot.y).text);
    if (sprite_is_sheet(sp))
        append(b, " --frame-%c %d,%d,%d,%d", letter, sp->set.frame.x, sp->set.frame.y,
               sp->set.frame.w, sp->set.frame.h);
}

static void append_pose(builder *b, const pose *p, int letter) {
    append(b, " --pose-%c %s,%s,%s,%s,%s", letter, exact(p->position.x).text,
           exact(p->position.y).text, exact(p->degrees).text, exact(p->scale.x).text,
           exact(p->scale.y).text);
}

/* Without the noise in its last digits, so that a link gives the same link again. */
static line rounded(double value) { return exact(round(value * 1e9) / 1e9 + 0); }

static void append_what_is_shown(builder *b, const app *a, bool with_view) {
    const char *before = " --show ";
    for (const panel *const *p = a->panels; *p; p++) {
        if (!(*p)->name || !is_open(a, *p)) continue;
        append(b, "%s%s", before, (*p)->name);
        before = ",";
    }
    if (is_open(a, &outlines_panel))
        append(b, " --outline %s", exact(a->scene.outline_tolerance).text);
    if (a->backdrop != BACKDROP_LIGHT) append(b, " --backdrop %s", backdrop_names[a->backdrop]);
    if (a->sliding) append(b, " --slide");
    if (!a->guides) append(b, " --no-guides");
    /* Where a mouse merely happens to be is no part of the scene. */
    const bool explained = is_open(a, &triangles_panel) || is_open(a, &ray_panel);
    if (p_is_placed(a) || (explained && a->guides))
        append(b, " --pointer %s,%s", exact(a->p.x).text, exact(a->p.y).text);
    const hit_vec middle = to_world(&a->camera.view, box_centre(stage_box(a)));
    if (with_view)
        append(b, " --view %s,%s,%s", rounded(middle.x).text, rounded(middle.y).text,
               exact(a->camera.view.zoom).text);
}

static void append_flags(builder *b, const app *a, bool for_link) {
    const scene *s = &a->scene;
    append(b, " --seed %" PRIu64 " --alpha-above %d", s->square.seed, s->alpha_above);
    for (int i = 0; i < SPRITES; i++) {
        if (!for_link || !s->sprites[i].path) append_image_flags(b, &s->sprites[i], 'a' + i);
        append_pose(b, &s->sprites[i].set.pose, 'a' + i);
    }
    append_what_is_shown(b, a, !for_link || !a->camera.fitted || a->camera.fitted_to);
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

char *reproducing_command(const app *a) {
    const char *first = a->scene.sprites[SPRITE_A].path;
    const char *second = a->scene.sprites[SPRITE_B].path;
    builder b = {0};
    append(&b, "hittest");
    append_flags(&b, a, false);
    if (first || second) {
        append(&b, " --");
        append_path(&b, first);
    }
    if (second) append_path(&b, second);
    return b.text;
}

char *link_flags(const app *a) {
    builder b = {0};
    append_flags(&b, a, true);
    return b.text;
}
