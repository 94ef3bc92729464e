/* Each check here is for something that SDL2_image gets wrong when left alone. It hangs on some
 * cut-off PNG files, and fills a cut-off JPEG, GIF, TGA or QOI with made-up pixels. It misreads a
 * few kinds of whole file. And it allocates whatever a header declares. What it refuses by itself,
 * such as a cut-off BMP or WebP, needs no check. */
#include "decode.h"

#include <stdlib.h>

/* Reads bytes anywhere in a file. Past the end, they are zero. */
typedef struct reader {
    SDL_RWops *file;
    int64_t size;
    int64_t start, count; /* of what is in the buffer */
    uint8_t buffer[8192];
} reader;

static uint8_t byte_at(reader *r, int64_t at) {
    if (at < 0 || at >= r->size) return 0;
    if (at < r->start || at >= r->start + r->count) {
        r->start = at - at % (int64_t)sizeof r->buffer;
        r->count = SDL_RWseek(r->file, r->start, RW_SEEK_SET) < 0
                       ? 0
                       : (int64_t)SDL_RWread(r->file, r->buffer, 1, sizeof r->buffer);
        if (at >= r->start + r->count) r->size = r->start + r->count; /* it has shrunk */
    }
    return at < r->size ? r->buffer[at - r->start] : 0;
}

static int64_t number_at(reader *r, int64_t at, int bytes, bool big_endian) {
    int64_t value = 0;
    for (int i = 0; i < bytes; i++)
        value = value << 8 | byte_at(r, at + (big_endian ? i : bytes - 1 - i));
    return value;
}

static int64_t read_be(reader *r, int64_t at, int bytes) { return number_at(r, at, bytes, true); }
static int64_t read_le(reader *r, int64_t at, int bytes) { return number_at(r, at, bytes, false); }

static bool matches(reader *r, int64_t at, const char *text) {
    for (; *text; text++)
        if (byte_at(r, at++) != (uint8_t)*text) return false;
    return true;
}

/* A PNG is a chain of chunks: length, name, data, checksum. tRNS names a transparent colour. */
static file_facts inspect_png(reader *r) {
    enum { GREY = 0, RGB = 2, CHUNK_FRAME = 12 };
    file_facts facts = {"PNG", read_be(r, 16, 4), read_be(r, 20, 4), .cut_off = true};
    const int depth = byte_at(r, 24);
    const int type = byte_at(r, 25);
    for (int64_t at = 8; facts.cut_off && at + CHUNK_FRAME <= r->size;
         at += CHUNK_FRAME + read_be(r, at, 4)) {
        facts.cut_off = !matches(r, at + 4, "IEND");
        if (byte_at(r, at + 4) == 0) break; /* no chunk's name begins so */
        if (!matches(r, at + 4, "tRNS")) continue;
        if (type == GREY) facts.quirk = QUIRK_GREY_PNG;
        if (type != RGB || depth != 16) continue;
        facts.quirk = QUIRK_DEEP_KEY;
        facts.warning = "a 16-bit PNG is read at 8 bits, so colours very close to its transparent "
                        "one vanish too";
        for (int64_t i = 0; i < 3; i++) facts.key[i] = byte_at(r, at + 8 + 2 * i);
    }
    return facts;
}

static bool exif_reorients(reader *r, int64_t tiff) {
    enum { ORIENTATION_TAG = 0x112, ENTRY_BYTES = 12 };
    const bool big_endian = matches(r, tiff, "MM");
    const int64_t table = tiff + number_at(r, tiff + 4, 4, big_endian);
    const int64_t end = table + 2 + ENTRY_BYTES * number_at(r, table, 2, big_endian);
    for (int64_t entry = table + 2; entry < end && entry < r->size; entry += ENTRY_BYTES)
        if (number_at(r, entry, 2, big_endian) == ORIENTATION_TAG)
            return number_at(r, entry + 8, 2, big_endian) > 1;
    return false;
}

/* Segments begin with 0xFF and a marker. In the compressed data between them, 0xFF is always
 * followed by 0 or a restart marker, so the end marker cannot turn up by chance. */
static file_facts inspect_jpeg(reader *r) {
    enum { FIRST_FRAME = 0xC0, LAST_FRAME = 0xC3, FIRST_RESTART = 0xD0, END = 0xD9, EXIF = 0xE1 };
    file_facts facts = {"JPEG", .cut_off = true};
    bool seen_exif = false;
    for (int64_t at = 2; facts.cut_off && at + 1 < r->size; at++) {
        int marker = byte_at(r, at) == 0xFF ? byte_at(r, at + 1) : 0;
        facts.cut_off = marker != END;
        if (marker < FIRST_FRAME || marker == 0xFF || (marker >= FIRST_RESTART && marker <= END))
            continue;
        if (marker == EXIF && !seen_exif && matches(r, at + 4, "Exif")) {
            seen_exif = true;
            if (exif_reorients(r, at + 10))
                facts.warning =
                    "its EXIF orientation is ignored, so it may appear rotated or flipped";
        }
        if ((marker & ~8) <= LAST_FRAME && marker != 0xC8) {
            facts.height = read_be(r, at + 5, 2);
            facts.width = read_be(r, at + 7, 2);
            facts.quirk = byte_at(r, at + 9) == 4 ? QUIRK_CMYK : QUIRK_NONE;
        }
        at += 1 + read_be(r, at + 2, 2);
    }
    return facts;
}

static int64_t gif_palette_bytes(uint8_t flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; }

/* Only the first frame is used, so only that must be whole. */
static file_facts inspect_gif(reader *r) {
    file_facts facts = {"GIF", .width = read_le(r, 6, 2), .height = read_le(r, 8, 2)};
    int64_t at = 13 + gif_palette_bytes(byte_at(r, 10));
    for (bool frame = false; !frame && at <= r->size; at++) {
        frame = byte_at(r, at) == ',';
        if (frame &&
            (read_le(r, at + 5, 2) != facts.width || read_le(r, at + 7, 2) != facts.height))
            facts.warning =
                "its first frame is not the size of its canvas, and is used without the canvas";
        at += frame ? 11 + gif_palette_bytes(byte_at(r, at + 9)) : 2;
        while (byte_at(r, at) != 0) at += 1 + byte_at(r, at);
    }
    facts.cut_off = at > r->size;
    return facts;
}

/* SDL takes each kind of compression after BI_BITFIELDS for none at all. */
static file_facts inspect_bmp(reader *r) {
    enum { MODERN_HEADER_BYTES = 40, BI_BITFIELDS = 3 };
    file_facts facts = {.format = "BMP"};
    if (read_le(r, 14, 4) < MODERN_HEADER_BYTES) return facts;
    facts.width = read_le(r, 18, 4);
    facts.height = llabs((int32_t)read_le(r, 22, 4)); /* negative if the top row comes first */
    if (read_le(r, 30, 4) > BI_BITFIELDS)
        facts.warning = "a BMP with BI_ALPHABITFIELDS or rare compression is misread, and its "
                        "alpha is ignored; save it as PNG";
    return facts;
}

/* The end marker is seven zeros and a one, which pixels never spell. Other bytes may follow it. */
static file_facts inspect_qoi(reader *r) {
    enum { HEADER_BYTES = 14, MARKER_BYTES = 8 };
    file_facts facts = {"QOI", read_be(r, 4, 4), read_be(r, 8, 4), .cut_off = true};
    for (int64_t at = r->size - MARKER_BYTES; facts.cut_off && at >= HEADER_BYTES; at--)
        facts.cut_off = read_be(r, at, 4) != 0 || read_be(r, at + 4, 4) != 1;
    return facts;
}

static const char *tga_warning(reader *r, bool indexed) {
    const int colour_bits = byte_at(r, indexed ? 7 : 16);
    const int alpha_bits = byte_at(r, 17) & 0xF;
    if (indexed && read_le(r, 3, 2) != 0)
        return "a TGA whose palette does not start at index 0 gets the wrong colours and alpha; "
               "save it with no palette";
    if (indexed && (colour_bits == 32 || (colour_bits == 16 && alpha_bits > 0)))
        return "the alpha in a TGA's palette may be ignored; save it with no palette";
    if (colour_bits == 16 && alpha_bits > 0)
        return "the alpha of a 16-bit TGA is ignored; save it with 32 bits";
    return NULL;
}

/* After the header come a name, a palette, and the pixels: plain, or in run-length packets. */
static file_facts inspect_tga(reader *r) {
    enum { HEADER_BYTES = 18, PACKED = 8, INDEXED = 1, GREY = 3 };
    const int type = byte_at(r, 2) & ~PACKED;
    const int bits = byte_at(r, 16);
    file_facts facts = {"TGA", .width = read_le(r, 12, 2), .height = read_le(r, 14, 2)};
    bool plausible = byte_at(r, 1) <= 1 && type >= INDEXED && type <= GREY && facts.width > 0 &&
                     facts.height > 0 &&
                     (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
    if (!plausible) return (file_facts){0};

    const int64_t pixel_bytes = (bits + 7) / 8;
    int64_t at =
        HEADER_BYTES + byte_at(r, 0) + byte_at(r, 1) * read_le(r, 5, 2) * ((byte_at(r, 7) + 7) / 8);
    const bool packed = byte_at(r, 2) & PACKED;
    for (int64_t left = facts.width * facts.height; left > 0 && at <= r->size;) {
        int64_t count = packed ? (byte_at(r, at) & 0x7F) + 1 : left;
        at += packed + pixel_bytes * (packed && byte_at(r, at) & 0x80 ? 1 : count);
        left -= count;
    }
    facts.cut_off = at > r->size;
    if (bits == 32 && (byte_at(r, 17) & 0xF) == 0) facts.quirk = QUIRK_NO_ALPHA;
    facts.warning = tga_warning(r, type == INDEXED);
    return facts;
}

static bool looks_like_svg(reader *r) {
    for (int64_t at = 0; at < (int64_t)sizeof r->buffer - 4 && byte_at(r, at) != 0; at++)
        if (matches(r, at, "<svg")) return true;
    return false;
}

file_facts inspect_file(SDL_RWops *file) {
    reader r = {.file = file, .size = SDL_RWsize(file)};
    if (matches(&r, 0, "\x89PNG")) return inspect_png(&r);
    if (matches(&r, 0, "\xFF\xD8")) return inspect_jpeg(&r);
    if (matches(&r, 0, "GIF8")) return inspect_gif(&r);
    if (matches(&r, 0, "BM")) return inspect_bmp(&r);
    if (matches(&r, 0, "qoif")) return inspect_qoi(&r);
    if (matches(&r, 8, "WEBPVP8X") && byte_at(&r, 20) & 2)
        return (file_facts){"WebP", .warning = "animated WebP is not supported everywhere"};
    if (matches(&r, 0, "II*") || read_be(&r, 0, 4) == 0x4D4D002A)
        return (file_facts){"TIFF", .warning = "TIFF support is partial: see-through colours may "
                                               "be too dark, and some kinds lose their alpha"};
    if ((read_be(&r, 0, 4) == 0x100 || read_be(&r, 0, 4) == 0x200) && read_le(&r, 4, 2) > 0 &&
        byte_at(&r, 5) == 0)
        return (file_facts){
            "ICO",
            .warning =
                "icon support is partial: soft edges may be lost, and a small size may be chosen"};
    if (looks_like_svg(&r))
        return (file_facts){"SVG", .warning = "SVG support is partial: clip paths, masks, styles, "
                                              "text and linked parts may be ignored"};
    return inspect_tga(&r);
}
