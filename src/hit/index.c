/* The broad phase: which of many shapes are close enough to be worth an exact test?
 *
 * The index is a bounding volume hierarchy (BVH, or AABB tree). Each node has the box round its
 * shapes, and splits them at the midpoint of their centres, along the longer side. Unlike a uniform
 * grid it has no cell size to tune: it adapts to clusters, empty space and mixed sizes. */
#include "internal/obstacles.h"

enum { MOST_SHAPES = 1 << 24, LEAF_SHAPES = 8 };

/* A box by its edges; `right` and `bottom` are just outside it. */
typedef struct aabb {
    int left, top, right, bottom;
} aabb;

typedef struct entry {
    aabb box;
    uint32_t position; /* in the caller's array */
} entry;

typedef struct tree_node {
    aabb box;
    uint32_t first; /* a leaf's first entry, or else the first of its two children */
    uint32_t count; /* of a leaf's entries; 0 for a node with children */
} tree_node;

struct hit_index {
    const hit_shape *shapes;
    tree_node *nodes; /* the root is the first; NULL if every shape is empty */
    uint32_t node_count;
    entry entries[];
};

static const aabb nothing = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};

static inline aabb joined(aabb a, aabb b) {
    return (aabb){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                  max_int(a.bottom, b.bottom)};
}

/* They meet if all four differences are negative, so one AND of the sign bits decides. */
static inline bool meet(aabb a, aabb b) {
    return ((a.left - b.right) & (b.left - a.right) & (a.top - b.bottom) & (b.top - a.bottom)) < 0;
}

/* ---- Building */

/* Twice the centre, which keeps it whole. */
static inline hit_ivec centre_of(aabb box) {
    return (hit_ivec){box.left + box.right, box.top + box.bottom};
}

/* Partitions the entries about the midpoint of their centres. Returns the first part's size. */
static uint32_t split(entry *entries, uint32_t count) {
    aabb centres = nothing;
    for (uint32_t i = 0; i < count; i++) {
        const hit_ivec c = centre_of(entries[i].box);
        centres = joined(centres, (aabb){c.x, c.y, c.x, c.y});
    }
    const int64_t width = (int64_t)centres.right - centres.left;
    const int64_t height = (int64_t)centres.bottom - centres.top;
    if (width == 0 && height == 0) return count / 2;

    const int64_t midpoint = width > height ? centres.left + width / 2 : centres.top + height / 2;
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) { /* Lomuto's partition, without a branch */
        const entry e = entries[i];
        entries[i] = entries[before];
        entries[before] = e;
        before += (width > height ? centre_of(e.box).x : centre_of(e.box).y) <= midpoint;
    }
    return before;
}

/* Each split halves a side, or the count, so the depth is bounded by their bits: under 100. */
static void build(hit_index *index, tree_node *n, uint32_t first, uint32_t count) {
    if (count <= LEAF_SHAPES) {
        *n = (tree_node){nothing, first, count};
        for (uint32_t i = first; i < first + count; i++)
            n->box = joined(n->box, index->entries[i].box);
        return;
    }
    const uint32_t before = split(index->entries + first, count);
    HIT_ASSERT(before > 0 && before < count);
    const uint32_t child = index->node_count;
    index->node_count += 2;
    build(index, &index->nodes[child], first, before);
    build(index, &index->nodes[child + 1], first + before, count - before);
    *n = (tree_node){joined(index->nodes[child].box, index->nodes[child + 1].box), child, 0};
}

hit_status hit_index_create(hit_index **out, const hit_shape *shapes, size_t count) {
    if (!out) return HIT_INVALID;
    *out = NULL;
    if (count > MOST_SHAPES) return HIT_TOO_LARGE;
    if (!shapes && count > 0) return HIT_INVALID;
    hit_index *index = HIT_MALLOC(sizeof *index + count * (sizeof(entry) + 2 * sizeof(tree_node)));
    if (!index) return HIT_NO_MEMORY;

    uint32_t used = 0;
    for (uint32_t i = 0; i < count; i++) {
        const hit_rect r = shapes[i].private_.bounds;
        if (!rect_is_empty(r))
            index->entries[used++] = (entry){{r.x, r.y, r.x + r.w, r.y + r.h}, i};
    }
    index->shapes = shapes;
    index->nodes = used > 0 ? (tree_node *)(void *)(index->entries + count) : NULL;
    index->node_count = 1;
    if (used > 0) build(index, index->nodes, 0, used);
    *out = index;
    return HIT_OK;
}

void hit_index_destroy(hit_index *index) {
    if (index) HIT_FREE(index);
}

/* ---- Pairs: descend two trees at once. The functions return false once the visitor stops. */

typedef struct pair_search {
    const hit_index *a, *b;
    hit_pair_fn *visit;
    void *user;
} pair_search;

static bool test_pair(const pair_search *s, size_t a, size_t b) {
    if (!hit_overlaps(&s->a->shapes[a], &s->b->shapes[b])) return true;
    return s->a == s->b && a > b ? s->visit(b, a, s->user) : s->visit(a, b, s->user);
}

static bool search_leaves(const pair_search *s, const tree_node *a, const tree_node *b) {
    const entry *ours = s->a->entries + a->first;
    const entry *theirs = s->b->entries + b->first;
    uint64_t pairs = 0; /* gathered first, so that the boxes are tested without branches */
    for (uint32_t i = 0; i < a->count; i++)
        for (uint32_t j = a == b ? i + 1 : 0; j < b->count; j++)
            pairs |= (uint64_t)meet(ours[i].box, theirs[j].box) << (i * LEAF_SHAPES + j);
    for (; pairs; pairs &= pairs - 1) {
        const int bit = lowest_bit(pairs);
        if (!test_pair(s, ours[bit / LEAF_SHAPES].position, theirs[bit % LEAF_SHAPES].position))
            return false;
    }
    return true;
}

static int64_t size_of(aabb box) { return (int64_t)box.right - box.left + box.bottom - box.top; }

static bool search_nodes(const pair_search *s, const tree_node *a, const tree_node *b) {
    if (!meet(a->box, b->box)) return true;
    if (a->count > 0 && b->count > 0) return search_leaves(s, a, b);
    if (a->count > 0 || (b->count == 0 && size_of(b->box) > size_of(a->box))) {
        const tree_node *children = s->b->nodes + b->first;
        return search_nodes(s, a, &children[0]) && search_nodes(s, a, &children[1]);
    }
    const tree_node *children = s->a->nodes + a->first;
    if (a == b) /* within each child, and then between them */
        return search_nodes(s, &children[0], &children[0]) &&
               search_nodes(s, &children[1], &children[1]) &&
               search_nodes(s, &children[0], &children[1]);
    return search_nodes(s, &children[0], b) && search_nodes(s, &children[1], b);
}

bool hit_index_pairs(const hit_index *a, const hit_index *b, hit_pair_fn *visit, void *user) {
    if (!a || !b || !a->nodes || !b->nodes) return true;
    return search_nodes(&(pair_search){a, b, visit, user}, a->nodes, b->nodes);
}

/* ---- The shapes near a box */

typedef struct box_search {
    const hit_index *index;
    aabb box;
    size_t *found;
    size_t capacity, count;
} box_search;

static void collect(box_search *s, const tree_node *n) {
    if (!meet(n->box, s->box)) return;
    if (n->count == 0) {
        collect(s, &s->index->nodes[n->first]);
        collect(s, &s->index->nodes[n->first + 1]);
    }
    for (uint32_t i = n->first; i < n->first + n->count; i++) {
        if (!meet(s->index->entries[i].box, s->box)) continue;
        if (s->count < s->capacity) s->found[s->count] = s->index->entries[i].position;
        s->count++;
    }
}

size_t hit_index_query(const hit_index *index, hit_rect box, size_t *found, size_t capacity) {
    if (!index || !index->nodes || rect_is_empty(box)) return 0;
    const aabb edges = {cut_to_world(box.x), cut_to_world(box.y),
                        cut_to_world((int64_t)box.x + box.w), cut_to_world((int64_t)box.y + box.h)};
    box_search s = {.index = index, .box = edges, .capacity = found ? capacity : 0};
    s.found = found;
    collect(&s, index->nodes);
    return s.count;
}
