/* Figures that can take long to find on large art: too long to keep the user waiting. So they are
 * found in short steps, and the window answers input in between. */
#ifndef SEARCH_H
#define SEARCH_H

#include "sprite.h"

/* Milliseconds since any fixed moment. */
typedef double clock_fn(void);

/* ---- The shared alpha: over all pixels, the greatest value of the lesser of the two sprites'
 * alphas. They overlap at every threshold below it. */

/* The answer lies from `low` to `high`, so it is known when they are equal. */
typedef struct alpha_search {
    int low, high;
    hit_ivec pixel; /* one where both alphas are at least `low`, unless that is 0 */
} alpha_search;

alpha_search alpha_search_begin(const sprite pair[SPRITES]);
/* False if memory runs out. The search then ends, with an answer that may be too low. */
bool alpha_search_step(alpha_search *search, const sprite pair[SPRITES]);

/* ---- Which frames of a sheet would hit the other sprite. */

enum { MOST_FRAMES_TESTED = 4096 };

typedef enum verdict { VERDICT_UNKNOWN, VERDICT_MISS, VERDICT_HIT } verdict;

typedef struct frame_search {
    int first, count; /* all the frames, or as many as may be tested round the current one */
    int tested, hits;
    uint8_t verdicts[MOST_FRAMES_TESTED];
} frame_search;

verdict frame_verdict(const frame_search *f, int index);

/* ---- All of them, sharing one time budget. */

/* Only answers that are on show are searched for. */
typedef struct wanted_answers {
    bool gap, outlines;
    int frames_of; /* which sprite, or NO_SPRITE */
} wanted_answers;

typedef struct searches {
    wanted_answers wanted;
    bool gap_done;
    hit_gap gap; /* the nearest pixels of a miss */
    alpha_search shared_alpha;
    frame_search frames;
    double spent_ms; /* since the sprites last changed */
    bool slow;       /* they overran the budget last time, so they wait for input to pause */
} searches;

/* Starts again whichever searches are out of date. */
void searches_restart(searches *all, const sprite pair[SPRITES], wanted_answers wanted,
                      bool sprites_changed, bool masks_changed);
/* Takes them a few milliseconds further. Slow ones run only if input has paused. */
void searches_advance(searches *all, const sprite pair[SPRITES], clock_fn *now, bool input_paused);
bool searches_finished(const searches *all);

#endif
