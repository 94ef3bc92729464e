/* Packing an image's alpha bytes into the bits of a mask. The loop at the end of pack_word says
 * what is computed; the SIMD compares before it do the same for many pixels at once. They load only
 * whole pixels of the row, so they never read past the caller's buffer. */

/* Up to 64 pixels as one word. */
ALWAYS_INLINE uint64_t pack_word(const uint8_t *pixels, int count, hit_mask_desc image) {
    uint64_t bits = 0;
    int i = 0;
#ifdef VEC_COMPARES
    if (image.pixel_bytes == 4) {
        /* Shift alpha into each pixel's top byte, and compare the whole pixel with this. */
        uint32_t limit = (uint32_t)image.alpha_above << 24 | 0xFFFFFF;
        int to_top = 24 - 8 * (int)image.alpha_offset;
        for (; i + VEC_LANES <= count; i += VEC_LANES)
            bits |= (uint64_t)lanes_above(lanes_left(vec_load(pixels + (ptrdiff_t)4 * i), to_top),
                                          limit)
                    << i;
    } else if (image.pixel_bytes == 1) {
        for (; i + VEC_BYTES <= count; i += VEC_BYTES)
            bits |= (uint64_t)bytes_above(vec_load(pixels + i), image.alpha_above) << i;
    }
#endif
    for (; i < count; i++)
        bits |= (uint64_t)(pixels[(size_t)i * image.pixel_bytes + image.alpha_offset] >
                           image.alpha_above)
                << i;
    return bits;
}

static void pack_alpha(hit_mask *mask, const hit_mask_desc *desc) {
    const hit_mask_desc image = *desc;
    const ptrdiff_t stride = mask->bits[0].strip_stride;
    for (int v = 0; v < image.height; v++) {
        const uint8_t *row = (const uint8_t *)image.pixels + (size_t)v * image.row_bytes;
        uint64_t *word = mask->bits[0].strips + v;
        for (int u = 0; u < image.width; u += STRIP_WIDTH, word += stride)
            *word = pack_word(row + (size_t)u * image.pixel_bytes,
                              min_int(image.width - u, STRIP_WIDTH), image);
    }
}
