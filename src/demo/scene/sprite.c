#include "sprite.h"

#include <stdlib.h>

static hit_transform transform_of(const sprite *s, pose p) {
    return hit_transform_make(p.position, sprite_pivot(s), p.degrees, p.scale);
}

hit_transform sprite_transform(const sprite *s) { return transform_of(s, s->pose); }

hit_vec sprite_centre(const sprite *s) {
    return hit_transform_apply(sprite_transform(s), frame_centre(s->frame));
}

static hit_status make_mask(hit_mask **out, const image *sheet, hit_rect frame, int alpha_above) {
    const colour alpha_only = OPAQUE;
    const colour *first = image_row(sheet, frame.y) + frame.x;
    return hit_mask_create(
        out,
        &(hit_mask_desc){
            .pixels = first,
            .size = (size_t)(image_row(sheet, sheet->height) - first) * sizeof(colour),
            .width = frame.w,
            .height = frame.h,
            .pixel_bytes = sizeof(colour),
            .row_bytes = (size_t)sheet->width * sizeof(colour),
            .alpha_offset = *(const uint8_t *)&alpha_only ? 0 : 3, /* by the CPU's byte order */
            .alpha_above = (uint8_t)alpha_above,
        });
}

hit_status sprite_variant(sprite *copy, const sprite *s, int index, int alpha_above) {
    *copy = *s;
    copy->frame_index = index;
    copy->frame = grid_frame(s->grid, index);
    copy->alpha_above = alpha_above;
    const hit_status status = make_mask(&copy->mask, &s->sheet, copy->frame, alpha_above);
    return status == HIT_OK ? sprite_set_pose(copy, s->pose) : status;
}

hit_status sprite_set_frame(sprite *s, grid cut, int index, int alpha_above) {
    sprite recut = *s;
    recut.grid = cut;
    sprite changed;
    const hit_status status = sprite_variant(&changed, &recut, index, alpha_above);
    hit_mask_destroy(status == HIT_OK ? s->mask : changed.mask);
    if (status == HIT_OK) *s = changed;
    return status;
}

hit_status sprite_set_pose(sprite *s, pose wanted) {
    hit_shape shape;
    const hit_status status = hit_shape_from_mask(&shape, s->mask, transform_of(s, wanted));
    if (status != HIT_OK) return status;
    s->pose = wanted;
    s->shape = shape;
    s->measured = false;
    return HIT_OK;
}

/* A move by whole pixels leaves the shape as it is, so it need not be measured again. */
hit_status sprite_move(sprite *s, hit_ivec by) {
    const hit_status status = hit_shape_translate(&s->shape, by);
    if (status != HIT_OK) return status;
    const hit_vec offset = {by.x, by.y};
    s->pose.position = plus(s->pose.position, offset);
    if (s->footprint.area == 0 || !s->measured) return HIT_OK;
    s->footprint.bounds.x += by.x;
    s->footprint.bounds.y += by.y;
    s->footprint.centroid = plus(s->footprint.centroid, offset);
    return HIT_OK;
}

static size_t texel_count(const sprite *s) {
    return (size_t)s->sheet.width * (size_t)s->sheet.height;
}

bool sprite_save_alpha(sprite *s) {
    if (s->file_alpha) return true;
    const size_t count = texel_count(s);
    s->file_alpha = malloc(count);
    for (size_t i = 0; s->file_alpha && i < count; i++)
        s->file_alpha[i] = (uint8_t)alpha_of(s->sheet.pixels[i]);
    return s->file_alpha != NULL;
}

void sprite_apply_colour_key(sprite *s, colour colour_key) {
    const size_t count = texel_count(s);
    for (size_t i = 0; i < count; i++) {
        const colour own = s->sheet.pixels[i] & ~OPAQUE;
        s->sheet.pixels[i] = own == colour_key ? own : own | (colour)s->file_alpha[i] << 24;
    }
}

void sprite_measure(sprite *s) {
    if (!s->measured) s->footprint = hit_overlap_measure(&s->shape, &s->shape);
    s->measured = true;
}

void sprite_free(sprite *s) {
    free(s->path);
    free(s->file_alpha);
    image_free(&s->sheet);
    hit_mask_destroy(s->mask);
    *s = (sprite){0};
}

hit_ivec sprite_texel_at(const sprite *s, hit_ivec pixel) {
    hit_ivec texel = {0, 0};
    hit_shape_texel(&s->shape, pixel.x, pixel.y, &texel);
    return (hit_ivec){s->frame.x + texel.x, s->frame.y + texel.y};
}

colour sprite_colour_in(const sprite *s, hit_rect part, hit_ivec texel) {
    if (texel.x < 0 || texel.y < 0 || texel.x >= part.w || texel.y >= part.h) return 0;
    return image_row(&s->sheet, part.y + texel.y)[part.x + texel.x];
}

colour sprite_colour_at(const sprite *s, hit_ivec pixel) {
    hit_ivec texel;
    if (!hit_shape_texel(&s->shape, pixel.x, pixel.y, &texel)) return 0;
    return sprite_colour_in(s, s->frame, texel);
}
