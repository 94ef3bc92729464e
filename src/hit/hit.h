/* hit: exact 2D collision tests: points in polygons, and pixel-perfect overlap of sprites that may
 * be rotated, scaled or flipped. C11, libc and libm. README.md is the map of the code. MIT licence.
 *
 *     hit_mask *mask;                       // once for each image
 *     if (hit_mask_create(&mask, &(hit_mask_desc){
 *             .pixels = rgba, .size = 64 * 64 * 4, .width = 64, .height = 64,
 *             .pixel_bytes = 4, .alpha_offset = 3, .alpha_above = 127}) != HIT_OK)
 *         return;
 *
 *     hit_vec centre = {32, 32}, same = {1, 1};
 *     hit_shape a, b;                       // whenever a sprite moves; nothing to free
 *     hit_shape_from_mask(&a, mask, hit_transform_make((hit_vec){100, 80}, centre, 30, same));
 *     hit_shape_from_mask(&b, mask, hit_transform_make((hit_vec){140, 90}, centre, 0, same));
 *     if (hit_overlaps(&a, &b))
 *         explode(hit_overlap_measure(&a, &b).centroid);
 *
 *     hit_mask_destroy(mask);
 *
 * THE PIXEL RULE. Images have texels; the world has pixels. A placed image covers pixel (x, y)
 * when the centre (x + 0.5, y + 0.5), mapped back into the image, lands in a solid texel. A centre
 * on the edge between two texels belongs to the higher one, and so may one that is less than
 * 2^-16 texel short of it. Adding whole pixels to a transform's origin never changes the shape,
 * and every CPU and SIMD back end gives the same answers.
 *
 * Its limit: a feature thinner than a pixel can fall between the centres, and two one-pixel
 * diagonals can cross without sharing a pixel. Rays and sweeps do not slip through such diagonals.
 *
 * MEMORY AND THREADS. There is no global state. Only the _create functions allocate, with malloc or
 * the game's own allocator (see README.md): once for a mask or an index, and a few times for an
 * outline. No query writes to a mask, a shape or an index, so any number of threads may share them;
 * but while a mask is being painted, no other thread may use it. */
#ifndef HIT_H
#define HIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A call is in every version from 1.0 on, unless its comment says "since". */
#define HIT_VERSION_MAJOR 1
#define HIT_VERSION_MINOR 4
#define HIT_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Values -----------------------------------------------------------------------------------
 * The unit is the pixel. y grows downward, so a positive angle rotates clockwise. */

typedef struct hit_vec {
    double x, y;
} hit_vec;

typedef struct hit_ivec {
    int x, y;
} hit_ivec;

/* The pixels from (x, y) up to, but without, (x + w, y + h). Laid out like SDL_Rect. */
typedef struct hit_rect {
    int x, y, w, h;
} hit_rect;

typedef enum hit_status {
    HIT_OK,
    HIT_INVALID,   /* a null pointer, a number that is not finite, or sizes that do not add up */
    HIT_TOO_LARGE, /* past a limit stated below */
    HIT_NO_MEMORY
} hit_status;

/* A short English phrase for a message. Never NULL, and not to be freed. */
const char *hit_status_text(hit_status status);

/* Any affine map, shear included: (u, v) goes to origin + u * x_axis + v * y_axis. */
typedef struct hit_transform {
    hit_vec x_axis, y_axis, origin;
} hit_transform;

/* The usual sprite pose: scale about the local point `pivot`, rotate about it, and put it at
 * `position`. A negative scale flips. Multiples of 90 degrees are exact. */
hit_transform hit_transform_make(hit_vec position, hit_vec pivot, double degrees, hit_vec scale);

/* The map that applies `child` and then `parent`, as for a turret mounted on a tank. */
hit_transform hit_transform_combine(hit_transform parent, hit_transform child);

/* Where a local point lands. */
hit_vec hit_transform_apply(hit_transform transform, hit_vec point);

/* The map back: from the world into an image, or from the screen into the world. False, with *out
 * untouched, if the transform is flat, or a number in it or in the result is not finite.
 * Since 1.1. */
bool hit_transform_invert(hit_transform transform, hit_transform *out);

/* ---- Points in polygons -----------------------------------------------------------------------
 * These are exact: rounding never decides. Corners may run either way round. Edges and corners
 * count as inside, so a polygon collapsed to a line or a point holds just that. The answer is
 * false for fewer than three corners, or if any number is not finite. */

/* Positive when a, b, c run clockwise on screen, negative the other way, zero when they are in
 * line. The size is rounded, but the sign is exact for all finite coordinates. */
double hit_triangle_area(hit_vec a, hit_vec b, hit_vec c);

/* For convex polygons: true unless the triangles from the edges to `point` differ in sign. */
bool hit_convex_contains(const hit_vec *corners, size_t count, hit_vec point);

/* For any polygon, concave or self-crossing, by the even-odd rule. */
bool hit_polygon_contains(const hit_vec *corners, size_t count, hit_vec point);

/* ---- Masks ------------------------------------------------------------------------------------
 * A collision mask is a bitmask of which texels of an image are solid. It changes only when
 * painted. */

typedef struct hit_mask hit_mask;

/* Name the fields that you set, and leave the rest zero: later versions may add fields at the end,
 * whose zero will mean what happens today. For one frame of a sprite sheet, point `pixels` at the
 * frame's first pixel and give the sheet's `row_bytes`. */
typedef struct hit_mask_desc {
    const void *pixels;
    size_t size;         /* how many bytes may be read at `pixels`; too few is HIT_INVALID */
    int width, height;   /* 1 to 16,384; less is HIT_INVALID, more is HIT_TOO_LARGE */
    size_t pixel_bytes;  /* from one pixel to the next; 0 means 1 */
    size_t row_bytes;    /* from one row to the next; 0 means width * pixel_bytes */
    size_t alpha_offset; /* which byte of a pixel is its alpha */
    uint8_t alpha_above; /* a texel is solid when its alpha is greater than this */
} hit_mask_desc;

/* The pixels may be freed afterwards. On failure *out is NULL. */
hit_status hit_mask_create(hit_mask **out, const hit_mask_desc *desc);

/* A mask with nothing solid, for hit_mask_paint. Its size has the same limits. Since 1.1. */
hit_status hit_mask_create_blank(hit_mask **out, int width, int height);

/* The image's width and height, in texels; zero for NULL. Since 1.3. */
hit_ivec hit_mask_size(const hit_mask *mask);

/* Shapes made from the mask must not be used afterwards. NULL is allowed. */
void hit_mask_destroy(hit_mask *mask);

/* ---- Shapes -----------------------------------------------------------------------------------
 * A shape is a set of world pixels: a small value that you may copy and need not free. It borrows
 * its mask or its corners, which must outlive it; corners must not change. A zeroed shape is empty,
 * and so is the one that a failed call leaves. A number that is not finite is HIT_INVALID. A shape
 * more than 65,536 pixels wide or high, or reaching past 2^29 from the origin, is HIT_TOO_LARGE. */

typedef struct hit_shape {
    struct hit_placement { /* Private: these fields may change in any version. */
        hit_rect bounds;
        hit_ivec anchor;
        uint16_t kind, mask_size;
        bool flipped, one_way;
        const struct hit_simd *simd;
        const hit_mask *mask;
        union {
            struct hit_gradient {
                int64_t at_anchor, per_x, per_y;
            } gradients[2];
            hit_transform sliver;
            struct {
                const hit_vec *corners;
                size_t count;
            } polygon;
        } as;
    } private_;
} hit_shape;

/* The commonest case: the image's top-left corner at (x, y), not rotated or scaled. Empty if the
 * mask is null or the place is past the limits. Since 1.1. */
hit_shape hit_shape_at(const hit_mask *mask, int x, int y);

/* Texel (u, v) lands where `transform` puts it. A zero scale is HIT_OK, and empty. */
hit_status hit_shape_from_mask(hit_shape *out, const hit_mask *mask, hit_transform transform);

/* Every pixel of `rect`: a hitbox, a platformer's body, a solid tile. It needs no mask and borrows
 * nothing, so a function may return it. It goes wherever a shape does, and collides just as a solid
 * mask would in its place. A row of them has no seams. Empty if a side is not positive, or if it is
 * past the limits. Since 1.3.
 *
 * Its normals are exactly along x or y on its own sides. They need not be at a corner, or where it
 * is part of another obstacle's slope, as a solid tile is under the joint of two slope tiles. */
hit_shape hit_shape_rect(hit_rect rect);

/* The pixels whose centres hit_polygon_contains accepts: none, for fewer than three corners. */
hit_status hit_shape_from_polygon(hit_shape *out, const hit_vec *corners, size_t count);

/* Moves any shape by whole pixels, exactly, without placing it again; a polygon's corners are not
 * written to. An empty shape stays empty. Past the limits, the shape is left as it was.
 * Since 1.1. */
hit_status hit_shape_translate(hit_shape *shape, hit_ivec by);

/* A bounding box round every pixel that is covered or shows a texel; it may be loose. For the tight
 * box and the area, measure the shape's overlap with itself. */
hit_rect hit_shape_bounds(const hit_shape *shape);

/* The pixel rule itself. Every other query agrees with this one. */
bool hit_shape_covers(const hit_shape *shape, int x, int y);

/* Which texel, solid or not, pixel (x, y) shows: draw with it, and you see just what collides.
 * False, with *texel untouched, outside the image, and for rectangles and polygons. */
bool hit_shape_texel(const hit_shape *shape, int x, int y, hit_ivec *texel);

/* ---- Overlap ----------------------------------------------------------------------------------
 * The pixels that two shapes both cover. The order of the two makes no difference. */

/* All zero when there are none. */
typedef struct hit_overlap {
    int64_t area;     /* how many pixels */
    hit_rect bounds;  /* their tight bounding box */
    hit_vec centroid; /* the mean of their centres */
} hit_overlap;

/* Receives pixels x_begin to x_end - 1 of row y. Return true to go on, false to stop. */
typedef bool hit_span_fn(int y, int x_begin, int x_end, void *user);

/* Is there any? The fastest query, and it tests the bounding boxes first, so you need not. */
bool hit_overlaps(const hit_shape *a, const hit_shape *b);

hit_overlap hit_overlap_measure(const hit_shape *a, const hit_shape *b);

/* Visits each unbroken run whole, top to bottom and left to right. False if `visit` stopped. */
bool hit_overlap_spans(const hit_shape *a, const hit_shape *b, hit_span_fn *visit, void *user);

/* ---- Painting ---------------------------------------------------------------------------------
 * For destructible terrain, and to bake a rotated sprite into a mask of its own. */

/* Makes texel (u, v) solid, or clear, wherever `brush` covers pixel (u, v); the rest of the brush
 * is ignored. Every query then answers, bit for bit, as for a new mask of the same texels, through
 * shapes that were placed before too. The cost follows the brush, plus a fixed margin. No callback
 * of a query on the mask may paint it. HIT_INVALID, with nothing changed, for a null pointer or a
 * brush made from this same mask. Since 1.1. */
hit_status hit_mask_paint(hit_mask *mask, const hit_shape *brush, bool solid);

/* ---- Many shapes ------------------------------------------------------------------------------
 * An index is a broad phase that needs no tuning. It is quick to make: make one each frame for
 * whatever moves. It borrows the array, which must outlive it unchanged. Results come in the same
 * order on every machine. */

typedef struct hit_index hit_index;

/* No shapes at all, and empty shapes, are fine; more than 2^24 is HIT_TOO_LARGE. On failure *out is
 * NULL. Destroying NULL is allowed. Both since 1.1. */
hit_status hit_index_create(hit_index **out, const hit_shape *shapes, size_t count);
void hit_index_destroy(hit_index *index);

/* Receives a position in each array. Return true to go on, false to stop. */
typedef bool hit_pair_fn(size_t a, size_t b, void *user);

/* Visits, once each, the pairs of one shape from `a` and one from `b` for which hit_overlaps is
 * true. Given the same index twice, the pairs within it, with a < b. False if `visit` stopped.
 * Since 1.1. */
bool hit_index_pairs(const hit_index *a, const hit_index *b, hit_pair_fn *visit, void *user);

/* Finds the shapes whose hit_shape_bounds share a pixel with `box`. Writes up to `capacity` of
 * their positions to `found`, and returns how many there are in all. Since 1.1. */
size_t hit_index_query(const hit_index *index, hit_rect box, size_t *found, size_t capacity);

/* ---- Near misses, and which way out --------------------------------------------------------- */

typedef struct hit_gap {
    bool found;      /* if false, all the rest is zero too */
    double distance; /* between the two centres: 0 for an overlap, 1 for pixels side by side */
    hit_ivec a, b;   /* a pixel that each shape covers */
} hit_gap;

/* The closest pair of covered pixels, if they are at most `reach` apart: for grazing bullets, and
 * blasts that weaken with distance. Among equals it takes the uppermost pixel of `a`, then the
 * leftmost; then the same for `b`. Any reach is allowed, INT_MAX too. The cost follows the outlines
 * near the answer, not the areas or the distance. Since 1.2. */
hit_gap hit_nearest(const hit_shape *a, const hit_shape *b, int reach);

/* The collision normal of shapes that overlap already, for a bounce: the unit vector out of `b`
 * along which `a` leaves it fastest. The whole overlap counts, so swapping the shapes negates it,
 * and mirroring the scene mirrors it. Zero if they are apart, or if no way is better than its
 * opposite, as when one lies deep inside the other. The point of contact is the overlap's centroid,
 * and hit_separate gives the depth. Since 1.2. */
hit_vec hit_overlap_normal(const hit_shape *a, const hit_shape *b);

/* ---- Outlines ---------------------------------------------------------------------------------
 * A shape as polygons: for a physics engine, or to find its connected parts and its holes. */

typedef struct hit_loop {
    const hit_vec *corners; /* clockwise on screen round a part, the other way round a hole */
    size_t count;           /* at least 3; the first corner is not repeated */
    int64_t area;    /* the pixels that it enclosed before simplifying; negative for a hole */
    hit_rect bounds; /* their tight bounding box */
} hit_loop;

typedef struct hit_outline {
    const hit_loop *loops; /* by the uppermost, then leftmost, pixel that each encloses */
    size_t count;
} hit_outline;

/* Traces a loop round each connected part of a shape, and round each hole. Covered pixels that meet
 * at a corner are one part. Whatever the tolerance, no loop crosses or touches itself or another,
 * none vanishes or turns inside out, and each stays inside the same loops.
 *
 * At tolerance 0 the loops follow the pixels' edges, with no corner in the middle of a straight
 * run. Where two pixels meet only at a corner, the loops cut across the two clear pixels there, a
 * quarter of a pixel from the corner along each edge. A pixel is then covered just when its centre
 * is inside an odd number of loops. A higher tolerance, in pixels, drops corners, each of which
 * stays within that distance of its loop.
 *
 * The outline borrows nothing, and is the same on every machine. An empty shape has no loops. A
 * tolerance that is negative or not finite is HIT_INVALID. More than 2^22 corners before
 * simplifying is HIT_TOO_LARGE, and is found quickly. On failure *out is NULL. Destroying NULL is
 * allowed. Both since 1.2. */
hit_status hit_outline_create(hit_outline **out, const hit_shape *shape, double tolerance);
void hit_outline_destroy(hit_outline *outline);

/* ---- Contact ----------------------------------------------------------------------------------
 * What to do about a hit, against an array of obstacles. Cost follows the part of the path that is
 * near one of them, however long the rest is. A number that is not finite gives an all-zero result.
 *
 * A normal is a unit vector out of the obstacle, and is never zero on a hit. It follows the slope
 * that the artist drew, not the staircase of pixels: exact on level and upright walls and on
 * polygons, and typically within a degree on slopes and two between curves. Obstacles that touch
 * count as one surface. */

typedef struct hit_ray {
    bool hit;        /* if false, all the rest is zero too */
    size_t obstacle; /* its index */
    double fraction; /* how far along: 0 at `from`, 1 at `to` */
    hit_vec point, normal;
} hit_ray;

typedef struct hit_move {
    bool hit;
    size_t obstacle; /* the index of the first that was hit */
    hit_ivec moved;  /* add this to the position: whole pixels, so the shape stays the same */
    hit_vec carry;   /* less than a pixel each way, not yet spent: add it to the next motion */
    hit_vec normal;  /* at the first hit */
} hit_move;

/* A ray cast: the first touch of a covered pixel. Pixels count as closed squares, so no ray gets
 * between two that meet at a corner. A ray that starts in or on one hits at fraction 0. */
hit_ray hit_cast_ray(hit_vec from, hit_vec to, const hit_shape *obstacles, size_t count);

/* A shape cast. Moves as if by single steps across and down, along the line to `motion` rounded
 * toward zero, and stops before the first step that would overlap; then nothing is carried. A shape
 * that overlaps from the start hits, and stays put. Motion past 2^30 pixels either way is cut
 * short. */
hit_move hit_sweep(const hit_shape *moving, hit_vec motion, const hit_shape *obstacles,
                   size_t count);

/* Collide and slide: what is left of the motion at a surface is spent along it. It ends free, goes
 * at most two texels further than asked and one texel (or one diagonal step) back, and does not
 * depend on the order of the obstacles. It hits whatever hit_sweep would, and also a wall that it
 * touches already and presses on.
 *
 * Doors: pressed on a level or upright wall at 45 degrees or steeper (before the carry is added),
 * a body turns into the first opening that it fits, even exactly, at any speed. Since 1.4.
 *
 * Tiles: how a level is cut up makes no difference. Cutting a mask into tiles, or putting
 * rectangles for its wholly solid tiles of 8 px or more, changes `moved` by at most a pixel each
 * way (where the tiles are magnified, a round body must be too). But a low ledge that is made only
 * of rectangles stops a box, which would ride over a mask's. Since 1.4.
 *
 * Feed `carry` back, or slow slides will never add up to a step:
 *
 *     hit_vec motion = {velocity.x + move.carry.x, velocity.y + move.carry.y};
 *     move = hit_slide(&player, motion, walls, wall_count);
 *     hit_shape_translate(&player, move.moved); */
hit_move hit_slide(const hit_shape *moving, hit_vec motion, const hit_shape *obstacles,
                   size_t count);

/* Where a walk ends. The flags hold steady from frame to frame. */
typedef struct hit_step {
    hit_ivec moved;
    hit_vec carry;   /* the fraction that rounding dropped: add it to the next motion */
    bool on_floor;   /* one pixel down is blocked; then carry.y is zero if motion.y > 0 */
    bool on_ceiling; /* one pixel up is blocked; then carry.y is zero if motion.y < 0 */
    bool on_wall;    /* one pixel toward motion.x is blocked, even with a step; carry.x is zero */
    bool stuck;      /* it overlapped from the start; then all the rest is zero */
    /* Which obstacles: each is 0 unless its flag is set, and of several, the smallest index. */
    size_t floor;   /* what is underfoot */
    size_t wall;    /* what blocks the highest step tried: a crate, not its slope. Since 1.4. */
    size_t ceiling; /* what is overhead. Since 1.4. */
} hit_step;

/* A platformer's move, with gravity toward +y. It keeps its full speed across, and never slips on a
 * slope. Both parts of `motion` are rounded toward zero, and limited as for hit_sweep; directions
 * are their signs before rounding, and on_wall is false when motion.x is 0.
 *
 * First it goes across, a pixel at a time. Where the next pixel is blocked, it rises through free
 * places by the least height, up to `step_height`, that gets it past, or else stops. After each
 * pixel, if it stood on a floor before it and motion.y is not negative, it drops onto a floor that
 * is at most `step_height` below. Then it goes up or down until blocked.
 *
 * So for a flat-bottomed body, a rise of more than `step_height` in one pixel is a wall; a round
 * body rolls up taller ledges. A step_height below 0 counts as 0, and one over 64 as 64.
 * Since 1.1. */
hit_step hit_walk(const hit_shape *moving, hit_vec motion, int step_height,
                  const hit_shape *obstacles, size_t count);

/* Makes a shape a one-way floor (a jump-through platform), or solid again. The mark survives
 * copying and translating; a newly placed shape has none. Only hit_walk and hit_ride read it, and
 * only on obstacles, each of which is judged alone.
 *
 * A one-way obstacle meets only the body's feet, its lowest row of covered pixels, and only as they
 * enter it: they share no pixel with it before a step, and would after. (A pixel across, with the
 * rise that goes with it, is one step.) So:
 *
 * - Going down, or looking down for a floor, it blocks when the feet would enter it.
 * - Going across, the body takes the least height that gets it past the solid obstacles with its
 *   feet entering no one-way one; or if there is none, the least that gets it past the solid ones.
 *   So it climbs a one-way ramp from its foot, and passes through it from behind.
 * - It never blocks a rise, and never causes `stuck`, `on_wall` or `on_ceiling`. Since 1.2. */
void hit_shape_set_one_way(hit_shape *shape, bool one_way);

typedef struct hit_push {
    hit_ivec moved;
    bool crushed; /* the platform overlaps the body, which could not get out of its way */
} hit_push;

/* What a moving platform does to a body: it carries it, pushes it, or crushes it. Call this just
 * before you translate obstacles[platform] by `by`, and then translate the body by `moved`. One
 * platform is one shape: paint a deck of several tiles into one mask.
 *
 * The platform goes a pixel at a time, first across and then up or down. The body tries to take the
 * same step if
 * - the platform was its `floor` before the step, as hit_walk would name it; or
 * - the platform is solid, and now overlaps it; or
 * - the platform is one-way, rises, and was underfoot.
 *
 * Across, the body steps up as in hit_walk, with the same limits on `step_height`, but does not
 * drop. The platform, in its new place, counts only if it is solid, and only for where the body
 * ends. If no height gets the body across, it rises on the spot, by the least height up to
 * `step_height` that frees it from a solid platform; or else stays. Up or down, it stays if
 * hit_walk would find that way blocked by another obstacle. If a solid platform then overlaps it,
 * it is crushed, and moves no further.
 *
 * A body that overlaps a solid obstacle from the start is crushed, and stays put. A `by` of more
 * than 4,096 either way is a teleport: nothing is carried, and `crushed` says whether a solid
 * platform lands on the body. All is zero if `platform` is not below `count`. Since 1.2. */
hit_push hit_ride(const hit_shape *body, size_t platform, hit_ivec by, int step_height,
                  const hit_shape *obstacles, size_t count);

/* Depenetration. Finds the shortest whole-pixel move after which the shape overlaps nothing: (0, 0)
 * if it is free already; among equals the uppermost, then the leftmost. False, with *move zero, if
 * that is longer than `reach`. A reach over 1,024 counts as 1,024. Cost grows with the length of
 * the answer. */
bool hit_separate(const hit_shape *moving, const hit_shape *obstacles, size_t count, int reach,
                  hit_ivec *move);

#ifdef __cplusplus
}
#endif

#endif
