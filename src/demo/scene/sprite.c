#include "sprite.h"

#include <stdlib.h>
#include <string.h>

static hit_transform transform_of(hit_rect frame, pose p) {
    return hit_transform_make(p.centre, (hit_vec){frame.w / 2.0, frame.h / 2.0}, p.degrees,
                              p.scale);
}

hit_transform sprite_transform(const sprite *s) { return transform_of(s->frame, s->pose); }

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

static void survey_alpha(sprite *s) {
    int lowest = UINT8_MAX;
    int highest = 0;
    for (int y = 0; y < s->frame.h && highest - lowest < UINT8_MAX; y++) {
        const colour *row = image_row(&s->sheet, s->frame.y + y) + s->frame.x;
        for (int x = 0; x < s->frame.w; x++) {
            lowest = alpha_of(row[x]) < lowest ? alpha_of(row[x]) : lowest;
            highest = alpha_of(row[x]) > highest ? alpha_of(row[x]) : highest;
        }
    }
    s->lowest_alpha = lowest;
    s->highest_alpha = highest;
}

hit_status sprite_set_frame(sprite *s, hit_rect frame, int alpha_above) {
    sprite changed = *s;
    changed.frame = frame;
    changed.alpha_above = alpha_above;
    hit_status status = make_mask(&changed.mask, &s->sheet, frame, alpha_above);
    if (status == HIT_OK) status = sprite_set_pose(&changed, s->pose);
    hit_mask_destroy(status == HIT_OK ? s->mask : changed.mask);
    if (status != HIT_OK) return status;

    /* A sprite that has never been surveyed has a highest alpha of 0. */
    if (s->highest_alpha == 0 || memcmp(&frame, &s->frame, sizeof frame) != 0)
        survey_alpha(&changed);
    *s = changed;
    return HIT_OK;
}

static hit_status place(sprite *s, pose wanted) {
    hit_shape shape;
    hit_status status = hit_shape_from_mask(&shape, s->mask, transform_of(s->frame, wanted));
    if (status != HIT_OK) return status;
    s->pose = wanted;
    s->shape = shape;
    return HIT_OK;
}

hit_status sprite_set_pose(sprite *s, pose wanted) {
    hit_status status = place(s, wanted);
    if (status == HIT_OK) s->footprint = hit_overlap_measure(&s->shape, &s->shape);
    return status;
}

/* Whole pixels leave the shape as it is, so it need not be measured again. */
hit_status sprite_move(sprite *s, hit_ivec by) {
    hit_vec offset = {by.x, by.y};
    hit_status status =
        place(s, (pose){plus(s->pose.centre, offset), s->pose.degrees, s->pose.scale});
    if (status != HIT_OK || s->footprint.area == 0) return status;
    s->footprint.bounds.x += by.x;
    s->footprint.bounds.y += by.y;
    s->footprint.centroid = plus(s->footprint.centroid, offset);
    return HIT_OK;
}

void sprite_free(sprite *s) {
    free(s->path);
    image_free(&s->sheet);
    hit_mask_destroy(s->mask);
    *s = (sprite){0};
}

const char *sprite_name(const sprite *s) {
    if (!s->path) return "";
    const char *slash = strrchr(s->path, '/');
    return slash ? slash + 1 : s->path;
}

colour sprite_colour_at(const sprite *s, hit_ivec pixel) {
    hit_ivec texel;
    if (!hit_shape_texel(&s->shape, pixel.x, pixel.y, &texel)) return 0;
    return image_row(&s->sheet, s->frame.y + texel.y)[s->frame.x + texel.x];
}

bool sprite_holds_frame(const sprite *s, hit_rect frame) {
    return frame.w <= s->sheet.width - frame.x && frame.h <= s->sheet.height - frame.y;
}

hit_rect sprite_frame_after(const sprite *s, int count) {
    const hit_rect now = s->frame;
    hit_ivec margin = {now.x % now.w, now.y % now.h};
    int columns = (s->sheet.width - margin.x) / now.w;
    int frames = columns * ((s->sheet.height - margin.y) / now.h);
    int index = (now.y / now.h * columns + now.x / now.w + count % frames + frames) % frames;
    return (hit_rect){margin.x + index % columns * now.w, margin.y + index / columns * now.h, now.w,
                      now.h};
}
