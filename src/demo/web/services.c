/* What the app cannot do for itself: the clipboard, screenshots and choosing files. */
#include "web.h"

#include <stdlib.h>

double IMPORT(page_milliseconds)(void);
/* The clipboard answers later, and the page then shows one of the two messages. With `as_link`,
 * the text is flags, and the page copies its own address with that as the query. */
void IMPORT(page_copy)(const char *text, bool as_link, const char *copied, const char *refused);
bool IMPORT(page_has_address)(void);
void IMPORT(page_save_canvas)(const char *file_name);
void IMPORT(page_choose_files)(void);

void EXPORT(web_notify)(const char *const *text) { notify(&demo, "%s", *text); }

/* Frees the text. */
static void copy(char *text, bool as_link, const char *what, const char *caveat) {
    const char *advice = as_link ? "The address bar has the same link."
                                 : "Its clipboard needs your permission, and a page that comes "
                                   "from a file or over https.";
    if (text)
        page_copy(text, as_link, formatted("Copied %s.%s", what, caveat).text,
                  formatted("Cannot copy %s: the browser refused. %s", what, advice).text);
    else
        notify(&demo, "Cannot copy %s: out of memory.", what);
    free(text);
}

static void copy_code(app *a) {
    line why;
    char *program = reproducing_program(a, &why);
    if (program)
        copy(program, false, "a C program that tests these two sprites", "");
    else
        notify(a, "Cannot copy a C program: %s.", why.text);
}

static void copy_link(app *a) {
    copy(link_flags(a), true, "a link to this scene",
         has_own_art(a) ? " It cannot include your own images, so it shows the built-in ones."
                        : "");
}

static void save_screenshot(app *a) {
    static const char name[] = "hittest.png";
    app_update(a);
    if (!page_decodes_exactly()) {
        notify(a, "Cannot save %s: this browser would spoil it. Use its own screenshot tool.",
               name);
    } else if (!show_frame_on_page(true)) {
        notify(a, "Cannot save %s: out of memory.", name);
    } else {
        page_save_canvas(name);
        notify(a, "Sent %s to the browser's downloads.", name);
    }
}

static void open_images(app *a) {
    (void)a;
    page_choose_files();
}

host browser_host(void) {
    return (host){.load_image = load_dropped,
                  .load_built_in = load_decoded,
                  .clock = page_milliseconds,
                  .keeps_key = browser_keeps_key,
                  .services = {[OPEN_IMAGES] = open_images,
                               [COPY_CODE] = copy_code,
                               [COPY_LINK] = page_has_address() ? copy_link : NULL,
                               [SAVE_SCREENSHOT] = save_screenshot}};
}
