/* Three figures that take many hit tests to find. On large art that is too long for one frame, so
 * each is found in short steps, and the window answers input in between. */
#ifndef SEARCH_H
#define SEARCH_H

#include "sprite.h"

/* Milliseconds since any fixed moment. */
typedef double clock_fn(void);

/* ---- The shortest move that frees a shape. All zero to begin with. */

enum { FULL_REACH = 1024 };

typedef struct way_out {
    bool done, found;
    int reach; /* how far it has looked */
    hit_ivec move;
} way_out;

/* Gives up short of FULL_REACH when the clock shows that the next step would be too slow. */
void way_out_step(way_out *w, const hit_shape *moving, const hit_shape *obstacles, size_t count,
                  clock_fn *now);

/* ---- The lowest tolerance at which two sprites overlap. */

enum { NEVER_TOUCH = MAX_TOLERANCE + 1, TOUCH_UNKNOWN = -1 /* memory ran out */ };

/* The answer lies from `low` to `high`, so it is known when they are equal. */
typedef struct touch_search {
    int low, high;
} touch_search;

touch_search touch_begin(const sprite pair[SPRITES]);
void touch_step(touch_search *t, const sprite pair[SPRITES]);

/* ---- Which frames of a sheet would hit the other sprite. */

enum { MOST_FRAMES_TESTED = 4096 };

typedef enum verdict { VERDICT_UNKNOWN, VERDICT_MISS, VERDICT_HIT } verdict;

typedef struct frame_search {
    int first, count; /* all the frames, or as many as may be tested round the current one */
    int tested, hits;
    uint8_t verdicts[MOST_FRAMES_TESTED];
} frame_search;

void frames_begin(frame_search *f, const sprite *sheet);
void frames_step(frame_search *f, const sprite *sheet, const hit_shape *other);
verdict frame_verdict(const frame_search *f, int index);

#endif
