#include "sprite.h"

#include <stdlib.h>
#include <string.h>

bool same_texels(const settings *a, const settings *b) {
    return a->colour_key == b->colour_key && memcmp(&a->frame, &b->frame, sizeof a->frame) == 0;
}

/* Only the command line sets a pivot, so it needs no comparing. */
bool same_settings(const settings *a, const settings *b) {
    return same_pose(a->pose, b->pose) && same_texels(a, b) &&
           memcmp(&a->grid, &b->grid, sizeof a->grid) == 0;
}

hit_transform sprite_transform(const sprite *s) {
    const pose *p = &s->set.pose;
    return hit_transform_make(p->position, sprite_pivot(s), p->degrees, p->scale);
}

hit_vec sprite_centre(const sprite *s) {
    return hit_transform_apply(sprite_transform(s), frame_centre(s->set.frame));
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

static hit_status place(sprite *s) {
    s->measured = false;
    return hit_shape_from_mask(&s->shape, s->mask, sprite_transform(s));
}

hit_status sprite_variant(sprite *copy, const sprite *s, hit_rect frame, int alpha_above) {
    *copy = *s;
    copy->set.frame = frame;
    copy->alpha_above = alpha_above;
    const hit_status status = make_mask(&copy->mask, &s->sheet, frame, alpha_above);
    return status == HIT_OK ? place(copy) : status;
}

/* Clears this colour in the sheet, in place of any earlier one. False if memory runs out. */
static bool apply_colour_key(sprite *s, colour colour_key) {
    const size_t count = (size_t)s->sheet.width * (size_t)s->sheet.height;
    colour *texels = s->sheet.pixels;
    if (!s->file_alpha) {
        if (colour_key == NO_COLOUR_KEY) return true;
        s->file_alpha = malloc(count);
        if (!s->file_alpha) return false;
        for (size_t i = 0; i < count; i++) s->file_alpha[i] = (uint8_t)alpha_of(texels[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const colour rgb = texels[i] & ~OPAQUE;
        texels[i] = rgb == colour_key ? rgb : rgb | (colour)s->file_alpha[i] << 24;
    }
    return true;
}

hit_status sprite_apply(sprite *s, settings wanted, int alpha_above) {
    const bool rekey = !s->mask || wanted.colour_key != s->set.colour_key;
    const bool remask = rekey || !same_texels(&wanted, &s->set) || alpha_above != s->alpha_above;
    if (rekey && !apply_colour_key(s, wanted.colour_key)) return HIT_NO_MEMORY;
    sprite next = *s;
    next.set = wanted;
    const hit_status status =
        remask ? sprite_variant(&next, &next, wanted.frame, alpha_above) : place(&next);
    if (remask) hit_mask_destroy(status == HIT_OK ? s->mask : next.mask);
    if (status == HIT_OK) *s = next;
    if (status != HIT_OK && rekey) apply_colour_key(s, s->set.colour_key);
    return status;
}

/* A move by whole pixels leaves the shape as it is, so it need not be measured again. */
hit_status sprite_move(sprite *s, hit_ivec by) {
    const hit_status status = hit_shape_translate(&s->shape, by);
    if (status != HIT_OK) return status;
    const hit_vec offset = {by.x, by.y};
    s->set.pose.position = plus(s->set.pose.position, offset);
    if (s->footprint.area == 0 || !s->measured) return HIT_OK;
    s->footprint.bounds.x += by.x;
    s->footprint.bounds.y += by.y;
    s->footprint.centroid = plus(s->footprint.centroid, offset);
    return HIT_OK;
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
    return (hit_ivec){s->set.frame.x + texel.x, s->set.frame.y + texel.y};
}

colour sprite_colour_in(const sprite *s, hit_rect part, hit_ivec texel) {
    if (texel.x < 0 || texel.y < 0 || texel.x >= part.w || texel.y >= part.h) return 0;
    return image_row(&s->sheet, part.y + texel.y)[part.x + texel.x];
}

int sprite_highest_alpha(const sprite *s, hit_rect part) {
    int highest = 0;
    for (int y = 0; y < part.h && highest < UINT8_MAX; y++) {
        const colour *row = image_row(&s->sheet, part.y + y) + part.x;
        for (int x = 0; x < part.w; x++)
            if (alpha_of(row[x]) > highest) highest = alpha_of(row[x]);
    }
    return highest;
}

colour sprite_colour_at(const sprite *s, hit_ivec pixel) {
    hit_ivec texel;
    if (!hit_shape_texel(&s->shape, pixel.x, pixel.y, &texel)) return 0;
    return sprite_colour_in(s, s->set.frame, texel);
}

static bool take_first_pixel(int y, int x_begin, int x_end, void *pixel) {
    (void)x_end;
    *(hit_ivec *)pixel = (hit_ivec){x_begin, y};
    return false;
}

hit_ivec first_shared_pixel(const hit_shape *a, const hit_shape *b) {
    hit_ivec pixel = {0, 0};
    hit_overlap_spans(a, b, take_first_pixel, &pixel);
    return pixel;
}
