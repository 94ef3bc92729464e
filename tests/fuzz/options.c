/* The option parser. The input is a command line, with a newline after each word. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool sound(const options *o) {
    bool good = o->tolerance >= 0 && o->tolerance <= 255 &&
                o->alpha_above == (o->tolerance < 254 ? 254 - o->tolerance : 0) && o->size.x >= 1 &&
                o->size.x <= 16384 && o->size.y >= 1 && o->size.y <= 16384 &&
                isfinite(o->pointer.x + o->pointer.y) && !(o->code && o->report) &&
                o->backdrop < BACKDROPS && o->outline_tolerance >= 0 &&
                isfinite(o->view_middle.x + o->view_middle.y) &&
                (!o->has_view || (o->view_zoom >= MIN_ZOOM && o->view_zoom <= MAX_ZOOM));
    for (int i = 0; i < SPRITES; i++) {
        const pose *p = &o->sprites[i].pose;
        const hit_rect *f = &o->sprites[i].frame;
        good = good && isfinite(p->position.x) && isfinite(p->position.y) && isfinite(p->degrees) &&
               isfinite(p->scale.x) && isfinite(p->scale.y) && f->x >= 0 && f->y >= 0 &&
               f->w >= 0 && isfinite(o->sprites[i].pivot.x + o->sprites[i].pivot.y) &&
               (f->w == 0) == (f->h == 0) &&
               (o->sprites[i].colour_key < 1U << 24 || o->sprites[i].colour_key == NO_COLOUR_KEY);
    }
    for (const char *list = o->show; good && list && *list;) good = next_panel_in(&list) != NULL;
    return good;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static FILE *errors;
    if (!errors) errors = tmpfile();
    char *text = calloc(size + 1, 1);
    if (!text || !errors) abort();
    memcpy(text, data, size);

    char *words[32] = {text};
    int count = 1;
    for (char *end = strchr(text, '\n'); end && count < 32; end = strchr(end + 1, '\n')) {
        *end = '\0';
        words[count++] = end + 1;
    }
    /* It accepts sound values in silence, or refuses with a message. */
    options o;
    rewind(errors);
    bool accepted = parse_options(&o, count, words, errors);
    if (accepted ? !sound(&o) || ftell(errors) != 0 : ftell(errors) == 0) abort();
    free(text);
    return 0;
}
