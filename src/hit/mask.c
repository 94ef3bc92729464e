/* Making a collision mask: check the description, lay out the memory, and fill it in. */
#include "internal/mask.h"
#include "internal/simd.h"

enum { CACHE_LINE = 64 };

static hit_status check_size(int width, int height) {
    if (width < 1 || height < 1) return HIT_INVALID;
    return width > MAX_MASK_SIDE || height > MAX_MASK_SIDE ? HIT_TOO_LARGE : HIT_OK;
}

/* Checks the description, and replaces its zeros with what they stand for. */
static hit_status complete(hit_mask_desc *desc) {
    const hit_status status = check_size(desc->width, desc->height);
    if (status != HIT_OK) return status;
    if (desc->pixel_bytes == 0) desc->pixel_bytes = 1;
    if (!desc->pixels || desc->alpha_offset >= desc->pixel_bytes) return HIT_INVALID;

    /* Dividing, because the products could overflow. */
    if (desc->pixel_bytes > desc->size / (size_t)desc->width) return HIT_INVALID;
    size_t last_row = desc->pixel_bytes * (size_t)desc->width;
    if (desc->row_bytes == 0) desc->row_bytes = last_row;
    if (desc->row_bytes < last_row) return HIT_INVALID;
    if ((desc->size - last_row) / desc->row_bytes < (size_t)desc->height - 1) return HIT_INVALID;
    return HIT_OK;
}

/* A bump allocator over the mask's one allocation. With no memory, it only adds up the sizes. */
typedef struct arena {
    char *memory;
    size_t end, padding; /* in bytes, of the latest array */
} arena;

/* An array whose indices run from `first`, which is 0 or less, to `end` - 1. Beyond each end lie
 * `padding` items of zeros. Nothing writes to those, so neighbouring arrays share them. */
static void *take(arena *from, size_t item_bytes, ptrdiff_t first, ptrdiff_t end,
                  ptrdiff_t padding) {
    const size_t padding_bytes = item_bytes * (size_t)padding;
    const size_t gap = padding_bytes > from->padding ? padding_bytes : from->padding;
    const size_t zero = (from->end + gap + item_bytes * (size_t)-first + CACHE_LINE - 1) &
                        ~(size_t)(CACHE_LINE - 1);
    *from = (arena){from->memory, zero + item_bytes * (size_t)end, padding_bytes};
    return from->memory ? from->memory + zero : NULL;
}

/* Zero rows lie between strips, and a whole strip of zeros lies on either side. */
static void lay_out_strips(const hit_mask *mask, bitmask *bits, arena *from) {
    const int zero_rows = mask->size == MASK_NARROW ? NARROW_STRIP_PADDING : STRIP_PADDING;
    const ptrdiff_t stride = bits->strip_stride = (mask->height + zero_rows + 3) & ~3;
    bits->strips = take(from, sizeof(uint64_t), 0, (strip_count(mask) - 1) * stride + mask->height,
                        stride + zero_rows);
}

static void lay_out_blocks(const hit_mask *mask, bitmask *bits, arena *from) {
    const int bands = (mask->height + BLOCK_SIDE - 1) / BLOCK_SIDE;
    ptrdiff_t stride = bits->page_stride = (ptrdiff_t)(strip_count(mask) + 1) * BLOCKS_PER_STRIP;
    uint64_t **maps[] = {&bits->blocks.any, &bits->blocks.all, &bits->blocks_2x2.any,
                         &bits->blocks_2x2.all};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++)
        *maps[i] = take(from, sizeof(uint64_t), -1, (bands / PAGE_BLOCKS + 1) * stride,
                        stride + BLOCKS_PER_STRIP);

    stride = bits->band_stride = bands + BAND_PADDING;
    bits->band_ors = take(from, sizeof(uint64_t), 0, (strip_count(mask) - 1) * stride + bands,
                          stride + BAND_PADDING);
}

/* Arrays of one kind are neighbours, since they have the most padding to share. */
static void lay_out(hit_mask *mask, arena *from) {
    const int width = mask->width;
    const int height = mask->height;
    for (int i = 0; i < 2 && mask->size == MASK_NARROW; i++)
        mask->bits[i].narrow_rows = take(from, sizeof(uint32_t), 0, height, NARROW_SIDE);
    for (int i = 0; i < 2; i++) lay_out_strips(mask, &mask->bits[i], from);
    for (int i = 0; i < 2 && max_int(width, height) > STRIP_WIDTH; i++)
        lay_out_blocks(mask, &mask->bits[i], from);

    const int columns = (width + 7) / 8;
    ptrdiff_t stride = mask->column_stride = height + PATCH_SIDE;
    mask->columns =
        take(from, 1, 0, (columns - 1) * stride + height, COLUMN_PADDING * stride + PATCH_SIDE);
    mask->patches = (hit_rect){-COLUMN_PADDING, -PATCH_SIDE, columns + COLUMN_PADDING + 1,
                               height + PATCH_SIDE + 1};

    mask->field_last = (hit_ivec){width / FIELD_STEP, height / FIELD_STEP};
    stride = mask->field_stride = (mask->field_last.x / FIELD_PIECE + 1) * FIELD_PIECE + 1;
    /* Its padding is for SIMD, which fetches a node by loading four bytes. */
    mask->field = take(from, 1, -1, (mask->field_last.y + 1) * stride, sizeof(int32_t));
}

/* A mask with nothing solid, or NULL. */
static hit_mask *allocate(const struct hit_simd *simd, int width, int height) {
    hit_mask plan = {.simd = simd, .width = width, .height = height};
    const int side = max_int(width, height);
    plan.size = side <= NARROW_SIDE                           ? MASK_NARROW
                : side <= STRIP_WIDTH                         ? MASK_SMALL
                : strip_count(&plan) * height <= MEDIUM_WORDS ? MASK_MEDIUM
                                                              : MASK_LARGE;
    arena sizes = {0};
    lay_out(&plan, &sizes);
    const size_t bytes = CACHE_LINE + sizes.end + sizes.padding;
    hit_mask *mask = HIT_MALLOC(sizeof *mask + bytes);
    if (!mask) return NULL;
    *mask = plan;
    char *after = memset(mask + 1, 0, bytes);
    lay_out(mask, &(arena){.memory = after + CACHE_LINE - (uintptr_t)after % CACHE_LINE});
    memset(mask->field - 1, FIELD_FAR, (size_t)((mask->field_last.y + 1) * mask->field_stride + 1));
    return mask;
}

hit_status hit__mask_create_on(const struct hit_simd *simd, hit_mask **out,
                               const hit_mask_desc *desc) {
    if (!out) return HIT_INVALID;
    *out = NULL;
    if (!desc) return HIT_INVALID;
    hit_mask_desc image = *desc;
    const hit_status status = complete(&image);
    if (status != HIT_OK) return status;

    *out = allocate(simd, image.width, image.height);
    if (!*out) return HIT_NO_MEMORY;
    simd->pack(*out, &image);
    hit__update_mask(*out, (hit_rect){0, 0, image.width, image.height});
    return HIT_OK;
}

hit_status hit_mask_create(hit_mask **out, const hit_mask_desc *desc) {
    return hit__mask_create_on(hit__simd_back_end(0), out, desc);
}

hit_status hit_mask_create_blank(hit_mask **out, int width, int height) {
    if (!out) return HIT_INVALID;
    *out = NULL;
    const hit_status status = check_size(width, height);
    if (status != HIT_OK) return status;
    *out = allocate(hit__simd_back_end(0), width, height);
    return *out ? HIT_OK : HIT_NO_MEMORY;
}

hit_ivec hit_mask_size(const hit_mask *mask) {
    return mask ? (hit_ivec){mask->width, mask->height} : (hit_ivec){0, 0};
}

void hit_mask_destroy(hit_mask *mask) {
    if (mask) HIT_FREE(mask);
}
