/* hit_sdl.h: collision masks from SDL surfaces, and shapes from the arguments of SDL's drawing
 * calls, so that a sprite collides where it is drawn. For SDL 2.0.10 or later and SDL 3, from C11
 * or C++11. Optional: nothing else in the module needs SDL. Since 1.3. MIT licence.
 *
 *     #include <SDL.h>                      // or <SDL3/SDL.h>; SDL's header comes first
 *     #include "hit_sdl.h"
 *
 *     hit_mask *mask;                       // once for each frame of a sprite sheet
 *     if (hit_mask_from_surface(&mask, sheet, &frame, 127) != HIT_OK) return;
 *
 *     hit_shape shape;                      // whenever the sprite moves; nothing to free
 *     hit_shape_from_copy(&shape, mask, &dst, angle, &center, flip);
 *     SDL_RenderCopyEx(renderer, texture, &frame, &dst, angle, &center, flip); */
#ifndef HIT_SDL_H
#define HIT_SDL_H

#ifndef SDL_MAJOR_VERSION
#error "include <SDL.h> or <SDL3/SDL.h> before hit_sdl.h"
#elif !SDL_VERSION_ATLEAST(2, 0, 10)
#error "hit_sdl.h needs SDL 2.0.10 or later"
#endif

#include "hit.h"

/* A mask from any surface that SDL can draw: 32, 24 or 16 bits, a palette, a colour key, or RLE.
 * `frame` is the source rectangle that you draw, or NULL for the whole surface. A texel is solid if
 * its alpha is greater than `alpha_above`; 127 suits most art. Alpha modulation and the blend mode
 * are ignored.
 *
 * The surface is left as it was, and may be freed afterwards. The cost follows the frame, not the
 * sheet, unless that is YUV, or is RLE and has been blitted: so make the masks first. HIT_INVALID
 * for a frame that is empty or not wholly on the surface, and for a surface that SDL cannot
 * convert. On failure *out is NULL. */
static inline hit_status hit_mask_from_surface(hit_mask **out, SDL_Surface *surface,
                                               const SDL_Rect *frame, uint8_t alpha_above);

/* The shape that SDL_RenderCopyEx draws, from that call's last four arguments. The image is
 * stretched over `dst`, mirrored inside it by `flip`, and then rotated clockwise by `angle` degrees
 * about `center`, which is relative to `dst`; NULL is its middle.
 *
 * A negative width or height mirrors the sprite, which then spans from dst.x back to dst.x + dst.w.
 * That is how SDL's GPU renderers draw it. Prefer `flip`, though: the software renderer draws
 * nothing, and nor does SDL 2 with no angle or flip. A side of zero is HIT_OK, and empty.
 *
 * A NULL `mask` or `dst`, or a `flip` that is not made of SDL's flags, is HIT_INVALID. The limits
 * are those of any shape. With no angle, scale or flip, the shape is as quick to test as one from
 * hit_shape_at. */
static inline hit_status hit_shape_from_copy(hit_shape *out, const hit_mask *mask,
                                             const SDL_Rect *dst, double angle,
                                             const SDL_Point *center, int flip);

/* The same for SDL_RenderCopyExF, and for SDL 3's SDL_RenderTextureRotated. */
static inline hit_status hit_shape_from_copy_f(hit_shape *out, const hit_mask *mask,
                                               const SDL_FRect *dst, double angle,
                                               const SDL_FPoint *center, int flip);

/* ---- The rest is private. First, what differs between SDL 2 and SDL 3 ----------------------- */

#if SDL_MAJOR_VERSION >= 3

static inline Uint32 hit__sdl_format(const SDL_Surface *s) { return s->format; }
static inline bool hit__sdl_lock(SDL_Surface *s) { return SDL_LockSurface(s); }
static inline void hit__sdl_free(SDL_Surface *s) { SDL_DestroySurface(s); }

static inline SDL_Surface *hit__sdl_to_rgba(SDL_Surface *s) {
    return SDL_ConvertSurface(s, SDL_PIXELFORMAT_RGBA32);
}

/* A surface that borrows some of the sheet's pixels, with its palette and colour key. */
static inline SDL_Surface *hit__sdl_view(SDL_Surface *sheet, void *pixels, int w, int h) {
    SDL_Surface *view = SDL_CreateSurfaceFrom(w, h, sheet->format, pixels, sheet->pitch);
    if (!view) return NULL;
    Uint32 key = 0;
    if (SDL_GetSurfacePalette(sheet)) SDL_SetSurfacePalette(view, SDL_GetSurfacePalette(sheet));
    if (SDL_SurfaceHasColorKey(sheet) && SDL_GetSurfaceColorKey(sheet, &key))
        SDL_SetSurfaceColorKey(view, true, key);
    return view;
}

#else

static inline Uint32 hit__sdl_format(const SDL_Surface *s) { return s->format->format; }
static inline bool hit__sdl_lock(SDL_Surface *s) { return SDL_LockSurface(s) == 0; }
static inline void hit__sdl_free(SDL_Surface *s) { SDL_FreeSurface(s); }

static inline SDL_Surface *hit__sdl_to_rgba(SDL_Surface *s) {
    return SDL_ConvertSurfaceFormat(s, SDL_PIXELFORMAT_RGBA32, 0);
}

static inline SDL_Surface *hit__sdl_view(SDL_Surface *sheet, void *pixels, int w, int h) {
    SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, w, h, sheet->format->BitsPerPixel, sheet->pitch, sheet->format->format);
    if (!view) return NULL;
    Uint32 key = 0;
    if (sheet->format->palette) SDL_SetSurfacePalette(view, sheet->format->palette);
    if (SDL_HasColorKey(sheet) && SDL_GetColorKey(sheet, &key) == 0)
        SDL_SetColorKey(view, SDL_TRUE, key);
    return view;
}

#endif

/* ---- Masks ---------------------------------------------------------------------------------- */

/* Converts a part of the sheet that holds *frame to RGBA32, which turns a colour key or a palette
 * into alpha just as making a texture does. Moves *frame to where it lies in the result. */
static inline SDL_Surface *hit__sdl_convert_frame(SDL_Surface *sheet, SDL_Rect *frame) {
    const Uint32 format = hit__sdl_format(sheet);
    if (SDL_ISPIXELFORMAT_FOURCC(format)) return hit__sdl_to_rgba(sheet); /* YUV has no rows */
    if (!hit__sdl_lock(sheet)) return NULL;                               /* this decodes RLE */

    /* Several pixels may share a byte, but every eighth one starts a new byte. */
    const size_t bytes_in_eight =
        SDL_BITSPERPIXEL(format) < 8 ? SDL_BITSPERPIXEL(format) : 8 * SDL_BYTESPERPIXEL(format);
    const size_t start = SDL_static_cast(size_t, frame->y) * SDL_static_cast(size_t, sheet->pitch) +
                         SDL_static_cast(size_t, frame->x / 8) * bytes_in_eight;
    frame->x %= 8;
    frame->y = 0;
    Uint8 *pixels = SDL_static_cast(Uint8 *, sheet->pixels);
    SDL_Surface *view =
        pixels ? hit__sdl_view(sheet, pixels + start, frame->x + frame->w, frame->h) : NULL;
    if (!view) SDL_OutOfMemory(); /* the only possible cause, which SDL 2 does not always give */
    SDL_Surface *rgba = view ? hit__sdl_to_rgba(view) : NULL;
    hit__sdl_free(view);
    SDL_UnlockSurface(sheet);
    return rgba;
}

static inline hit_status hit_mask_from_surface(hit_mask **out, SDL_Surface *surface,
                                               const SDL_Rect *frame, uint8_t alpha_above) {
    if (out) *out = NULL;
    if (!out || !surface || (!surface->pixels && !SDL_MUSTLOCK(surface))) return HIT_INVALID;
    SDL_Rect part = {0, 0, surface->w, surface->h};
    if (frame) part = *frame;
    if (part.x < 0 || part.y < 0 || part.w <= 0 || part.h <= 0 || part.w > surface->w - part.x ||
        part.h > surface->h - part.y)
        return HIT_INVALID;

    SDL_Surface *rgba = hit__sdl_convert_frame(surface, &part);
    /* SDL has no error codes, only messages. */
    if (!rgba) return SDL_strstr(SDL_GetError(), "Out of memory") ? HIT_NO_MEMORY : HIT_INVALID;

    hit_mask_desc image;
    SDL_zero(image);
    image.width = part.w;
    image.height = part.h;
    image.pixel_bytes = 4;
    image.row_bytes = SDL_static_cast(size_t, rgba->pitch);
    image.alpha_offset = 3;
    image.alpha_above = alpha_above;
    const size_t start =
        SDL_static_cast(size_t, part.y) * image.row_bytes + SDL_static_cast(size_t, part.x) * 4;
    image.pixels = SDL_static_cast(const Uint8 *, rgba->pixels) + start;
    image.size = SDL_static_cast(size_t, rgba->h) * image.row_bytes - start;
    const hit_status status = hit_mask_create(out, &image);
    hit__sdl_free(rgba);
    return status;
}

/* ---- Shapes --------------------------------------------------------------------------------- */

static inline hit_vec hit__sdl_vec(double x, double y) {
    const hit_vec v = {x, y};
    return v;
}

static inline hit_status hit__sdl_invalid(hit_shape *out) {
    if (out) *out = hit_shape_at(NULL, 0, 0);
    return HIT_INVALID;
}

static inline hit_status hit__sdl_place(hit_shape *out, const hit_mask *mask, hit_vec corner,
                                        hit_vec size, double angle, hit_vec center, int flip) {
    if (!mask || flip < 0 || flip > (SDL_FLIP_HORIZONTAL | SDL_FLIP_VERTICAL))
        return hit__sdl_invalid(out);
    const hit_ivec texels = hit_mask_size(mask);
    hit_transform stretch = {{size.x / texels.x, 0}, {0, size.y / texels.y}, {0, 0}};
    if (flip & SDL_FLIP_HORIZONTAL) {
        stretch.x_axis.x *= -1;
        stretch.origin.x = size.x;
    }
    if (flip & SDL_FLIP_VERTICAL) {
        stretch.y_axis.y *= -1;
        stretch.origin.y = size.y;
    }
    const hit_transform rotate = hit_transform_make(center, center, angle, hit__sdl_vec(1, 1));
    hit_transform placed = hit_transform_combine(rotate, stretch);
    placed.origin.x += corner.x;
    placed.origin.y += corner.y;
    return hit_shape_from_mask(out, mask, placed);
}

static inline hit_status hit_shape_from_copy(hit_shape *out, const hit_mask *mask,
                                             const SDL_Rect *dst, double angle,
                                             const SDL_Point *center, int flip) {
    if (!dst) return hit__sdl_invalid(out);
    const hit_vec size = hit__sdl_vec(dst->w, dst->h);
    const hit_vec about =
        center ? hit__sdl_vec(center->x, center->y) : hit__sdl_vec(size.x / 2, size.y / 2);
    return hit__sdl_place(out, mask, hit__sdl_vec(dst->x, dst->y), size, angle, about, flip);
}

static inline hit_status hit_shape_from_copy_f(hit_shape *out, const hit_mask *mask,
                                               const SDL_FRect *dst, double angle,
                                               const SDL_FPoint *center, int flip) {
    if (!dst) return hit__sdl_invalid(out);
    const hit_vec size = hit__sdl_vec(dst->w, dst->h);
    const hit_vec about =
        center ? hit__sdl_vec(center->x, center->y) : hit__sdl_vec(size.x / 2, size.y / 2);
    return hit__sdl_place(out, mask, hit__sdl_vec(dst->x, dst->y), size, angle, about, flip);
}

#endif
