/* The things that can be clicked, listed afresh from the scene whenever they are needed, as in an
 * immediate-mode GUI. The pointer and the drawing code read the same list. */
#ifndef WIDGETS_H
#define WIDGETS_H

#include "controls.h"

typedef enum widget_kind {
    WIDGET_BUTTON,
    WIDGET_FRAME, /* of the filmstrip; `which` is its number */
    WIDGET_FIELD, /* a value of the grid, between its two buttons; `which` is its grid_field */
    WIDGET_MENU_HEADING,
    WIDGET_MENU_ITEM,
} widget_kind;

typedef struct widget {
    widget_kind kind;
    box area;
    const char *label;
    control_id control; /* what a click does */
    int which;
    bool on, disabled;
} widget;

enum { MOST_FRAMES_SHOWN = 64, MOST_WIDGETS = MOST_FRAMES_SHOWN + 48 };

typedef struct widget_list {
    widget items[MOST_WIDGETS];
    int count;
} widget_list;

/* Those of the bars, the filmstrip and the offer. */
void list_widgets(const scene *s, widget_list *list);
/* The menu's are apart, because it lies over all else. Returns its box. */
box list_menu(const scene *s, widget_list *list);

/* Where the bottom bar's buttons begin. */
double bar_buttons_left(const scene *s);

/* The one that a click at this point would go to: in the menu if that is open. */
bool widget_at(const scene *s, hit_vec point, widget *found);

#endif
