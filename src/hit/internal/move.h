/* The chain that a slide follows: move_slide.c has the idea, and move_chain.c finds the links. */
#ifndef HIT_MOVE_H
#define HIT_MOVE_H

#include "cast.h"

BEGIN_PRIVATE

/* All the offsets at which a mover touches its obstacles. */
typedef struct chain {
    const placement *mover;
    vicinity *near;     /* the obstacles that may block it */
    vicinity *in_sight; /* those that may shape a normal */
    int sight;          /* how many pixels away those can be */
} chain;

/* A free offset, and a step from it that is blocked. */
typedef struct contact {
    hit_ivec at, toward;
    bool touches; /* false if the step is free after all; then the rest is zero */
    hit_vec normal;
    double texel; /* the size of the wall's stairs, in pixels */
} contact;

/* The way from one contact to the next. */
typedef struct chain_link {
    contact to;
    int hand;      /* 1 if the wall is on the right, and -1 if on the left */
    hit_vec way;   /* the tangent of the drawn slope; zero if the mover is boxed in */
    double length; /* in that direction */
} chain_link;

/* A step rotated by a right angle, to the left (-1) or the right (+1). */
static inline hit_ivec rotated(hit_ivec step, int hand) {
    return (hit_ivec){-hand * step.y, hand * step.x};
}

/* Tries a step from a free offset, and finds the normal of whatever blocks it. */
contact hit__touch(const chain *c, hit_ivec at, hit_ivec toward);

/* The next link from a contact, with the wall on the left (-1) or the right (+1). */
chain_link hit__link_from(const chain *c, contact from, int hand);

/* Is this one step along a crack that the mover just fits, with a wall on either side of it? */
bool hit__is_in_crack(const chain *c, hit_ivec at, hit_ivec stride);

END_PRIVATE

#endif
