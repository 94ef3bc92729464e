/* Where the things that float over the stage lie. One that is not shown has an empty box. */
#ifndef CARDS_H
#define CARDS_H

#include "scene/scene.h"

enum {
    CARD_PADDING = 12,
    LOUPE_SIDE = 112,
    LOUPE_PADDING = 6,
    OFFER_BUTTONS_HEIGHT = 34,
    TAG_ARROW_WIDTH = 14,
};

box legend_card(const scene *s);
box offer_card(const scene *s);
box notice_card(const scene *s);
box loupe_card(const scene *s);
bool card_at(const scene *s, hit_vec point);

/* The width that the text of an offer or a notice is wrapped to. */
double card_text_room(const scene *s);

typedef struct card_text {
    char text[256];
} card_text;

card_text offer_text(const scene *s);

/* A sprite's name, by a corner of its box. If the sprite is out of view, the tag waits at the edge
 * of the stage, with an arrow. */
card_text tag_text(const scene *s, int index);
box tag_box(const scene *s, int index);
bool sprite_in_view(const scene *s, int index);

#endif
