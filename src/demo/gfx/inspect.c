/* Left alone, SDL2_image hangs on some cut-off PNGs, makes up pixels for a cut-off JPEG, GIF, TGA,
 * TIFF or QOI, misreads a few kinds of whole file, and allocates whatever a header declares.
 * Firefox fills in a cut-off BMP or ICO. So a format that is not checked here is refused. */
#include "inspect.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct file {
    const uint8_t *bytes;
    int64_t size;
} file;

/* Past the end, bytes are zero. */
static uint8_t byte_at(file f, int64_t at) { return at >= 0 && at < f.size ? f.bytes[at] : 0; }

static int64_t number_at(file f, int64_t at, int bytes, bool big_endian) {
    int64_t value = 0;
    for (int i = 0; i < bytes; i++)
        value = value << 8 | byte_at(f, at + (big_endian ? i : bytes - 1 - i));
    return value;
}

static int64_t read_be(file f, int64_t at, int bytes) { return number_at(f, at, bytes, true); }
static int64_t read_le(file f, int64_t at, int bytes) { return number_at(f, at, bytes, false); }

static bool matches(file f, int64_t at, const char *text) {
    for (; *text; text++)
        if (byte_at(f, at++) != (uint8_t)*text) return false;
    return true;
}

/* ---- A TIFF file has a directory of tags, and so has the EXIF data in a JPEG or a PNG. */

/* A tag holds `count` numbers of `bytes` bytes each. */
typedef struct tag {
    int64_t id, count, at;
    int bytes;
} tag;

static int64_t read_tiff(file f, int64_t at, int bytes) {
    return number_at(f, at, bytes, matches(f, 0, "MM"));
}

static int64_t tag_count(file f) { return read_tiff(f, read_tiff(f, 4, 4), 2); }

/* An entry is an id, a type, a count, and four bytes: the numbers if they fit, or their offset. */
static tag tag_at(file f, int64_t index) {
    static const int type_bytes[16] = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4};
    const int64_t entry = read_tiff(f, 4, 4) + 2 + 12 * index, count = read_tiff(f, entry + 4, 4);
    const int bytes = type_bytes[read_tiff(f, entry + 2, 2) % 16];
    const int64_t at = count * bytes <= 4 ? entry + 8 : read_tiff(f, entry + 8, 4);
    return (tag){read_tiff(f, entry, 2), count, at, bytes};
}

/* One that is missing has no numbers, and its value is 0. */
static tag find_tag(file f, int id) {
    for (int64_t i = 0; i < tag_count(f) && i < f.size; i++)
        if (tag_at(f, i).id == id) return tag_at(f, i);
    return (tag){0};
}

static int64_t tag_value(file f, tag t, int64_t index) {
    return read_tiff(f, t.at + index * t.bytes, t.bytes < 4 ? t.bytes : 4);
}

static int64_t first_value(file f, int id) { return tag_value(f, find_tag(f, id), 0); }

/* From the tags in this part of the file. */
static int orientation_in(file f, int64_t start, int64_t length) {
    enum { ORIENTATION = 274 };
    if (start > f.size || start + length > f.size) return 0;
    const int64_t orientation = first_value((file){f.bytes + start, length}, ORIENTATION);
    return orientation >= 2 && orientation <= LAST_ORIENTATION ? (int)orientation : 0;
}

/* ---- Each format */

static file_facts with_quirk(file_facts facts, quirk kind, const char *misread) {
    facts.quirk = kind;
    facts.misread = misread;
    return facts;
}

/* A PNG is a chain of chunks: length, name, data, checksum. tRNS names a transparent colour, and
 * fcTL starts a frame of an animation. IDAT holds the still image, which need not be a frame. */
static file_facts inspect_png(file f) {
    enum { GREY = 0, RGB = 2, CHUNK_FRAME = 12 };
    file_facts facts = {"PNG", read_be(f, 16, 4), read_be(f, 20, 4), .cut_off = true};
    facts.deep = byte_at(f, 24) == 16;
    const int type = byte_at(f, 25);
    bool keyed = false, past_pixels = false, past_frame = false;
    for (int64_t at = 8; facts.cut_off && at + CHUNK_FRAME <= f.size;
         at += CHUNK_FRAME + read_be(f, at, 4)) {
        if (byte_at(f, at + 4) == 0) break; /* no chunk's name begins so */
        facts.cut_off = !matches(f, at + 4, "IEND");
        keyed |= matches(f, at + 4, "tRNS");
        past_pixels |= matches(f, at + 4, "IDAT");
        if (matches(f, at + 4, "fcTL") && past_pixels && !past_frame)
            facts.browsers_ignore = "the still image of an animated PNG";
        past_frame |= matches(f, at + 4, "fcTL");
        if (matches(f, at + 4, "eXIf") && !past_pixels)
            facts.orientation = orientation_in(f, at + 8, read_be(f, at, 4));
    }
    if (keyed && type == GREY)
        return with_quirk(facts, QUIRK_GREY_KEY, "a grey PNG with a transparent colour");
    if (keyed && type == RGB && facts.deep)
        return with_quirk(facts, QUIRK_DEEP_KEY, "a 16-bit PNG with a transparent colour");
    return facts;
}

/* Baseline, extended, progressive or lossless; with Huffman or arithmetic coding. */
static bool is_start_of_frame(int marker) {
    return (marker >= 0xC0 && marker <= 0xC3) || (marker >= 0xC9 && marker <= 0xCB);
}

/* Segments begin with 0xFF and a marker. In the compressed data between them, 0xFF is always
 * followed by 0 or a restart marker, so the end marker cannot turn up by chance. */
static file_facts inspect_jpeg(file f) {
    enum { FIRST_MARKER = 0xC0, FIRST_RESTART = 0xD0, END = 0xD9, EXIF = 0xE1 };
    file_facts facts = {"JPEG", .cut_off = true};
    bool seen_exif = false;
    for (int64_t at = 2; facts.cut_off && at + 1 < f.size; at++) {
        int marker = byte_at(f, at) == 0xFF ? byte_at(f, at + 1) : 0;
        facts.cut_off = marker != END;
        if (marker < FIRST_MARKER || marker == 0xFF || (marker >= FIRST_RESTART && marker <= END))
            continue;
        if (marker == EXIF && !seen_exif && matches(f, at + 4, "Exif")) {
            seen_exif = true;
            facts.orientation = orientation_in(f, at + 10, read_be(f, at + 2, 2) - 8);
        }
        if (is_start_of_frame(marker)) {
            facts.height = read_be(f, at + 5, 2);
            facts.width = read_be(f, at + 7, 2);
            if (byte_at(f, at + 9) == 4) facts = with_quirk(facts, QUIRK_CMYK, "a CMYK JPEG");
        }
        at += 1 + read_be(f, at + 2, 2);
    }
    return facts;
}

static int64_t gif_palette_bytes(uint8_t flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; }

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

/* Only the first frame is used, so only that must be whole. The canvas grows to hold it. */
static file_facts inspect_gif(file f) {
    int64_t at = 13 + gif_palette_bytes(byte_at(f, 10)), frame = 0;
    for (; !frame && at <= f.size; at++) {
        if (byte_at(f, at) == ',') frame = at;
        at += frame ? 11 + gif_palette_bytes(byte_at(f, at + 9)) : 2;
        while (byte_at(f, at) != 0) at += 1 + byte_at(f, at);
    }
    file_facts facts = {"GIF", read_le(f, 6, 2), read_le(f, 8, 2), .cut_off = at > f.size};
    if (facts.cut_off) return facts;
    const int64_t width = read_le(f, frame + 5, 2), height = read_le(f, frame + 7, 2);
    facts.left = (int)read_le(f, frame + 1, 2);
    facts.top = (int)read_le(f, frame + 3, 2);
    facts.width = larger(facts.width, facts.left + width);
    facts.height = larger(facts.height, facts.top + height);
    if (width != facts.width || height != facts.height)
        facts.misread = "a GIF whose first frame is smaller than its canvas";
    return facts;
}

/* SDL takes each kind of compression after BI_BITFIELDS for none at all. */
static file_facts inspect_bmp(file f) {
    enum { BI_RGB, BI_RLE8, BI_RLE4, BI_BITFIELDS, BI_JPEG, BI_PNG };
    enum { MODERN_HEADER_BYTES = 40, ALPHA_MASK_HEADER_BYTES = 56 };
    file_facts facts = {.format = "BMP"};
    if (read_le(f, 14, 4) < MODERN_HEADER_BYTES) return facts;
    facts.width = read_le(f, 18, 4);
    facts.height = llabs((int32_t)read_le(f, 22, 4)); /* negative if the top row comes first */
    const int64_t pixels = read_le(f, 10, 4), bits = read_le(f, 28, 2), kind = read_le(f, 30, 4);
    if (!image_fits(facts.width, facts.height)) return facts;
    const int64_t row = (facts.width * bits + 7) / 8, padding = -row & 3;
    const int64_t length = kind == BI_RLE8 || kind == BI_RLE4
                               ? read_le(f, 34, 4)
                               : (row + padding) * facts.height - padding;
    facts.cut_off = kind != BI_JPEG && kind != BI_PNG && pixels + length > f.size;
    if (kind > BI_BITFIELDS)
        return with_quirk(facts, QUIRK_BEYOND_REPAIR,
                          "a BMP with BI_ALPHABITFIELDS or rare compression");

    /* Browsers ignore alpha that has no mask in the header, and WebKit alpha that is all zero. */
    const bool masked = kind == BI_BITFIELDS && read_le(f, 14, 4) >= ALPHA_MASK_HEADER_BYTES;
    const int64_t alpha = masked ? read_le(f, 66, 4) : kind == BI_RGB && bits == 32 ? OPAQUE : 0;
    if (alpha == 0 || (bits != 16 && bits != 32) || facts.cut_off) return facts;
    bool shows = false, fades = false;
    for (int64_t at = pixels; at < pixels + length; at += bits / 8) {
        const int64_t level = read_le(f, at, (int)bits / 8) & alpha;
        shows |= level > 0;
        fades |= level < alpha;
    }
    if (masked ? !shows : shows && fades) facts.browsers_ignore = "the alpha of this kind of BMP";
    return facts;
}

/* The end marker is seven zeros and a one, which pixels never spell. Other bytes may follow it. */
static file_facts inspect_qoi(file f) {
    enum { HEADER_BYTES = 14, MARKER_BYTES = 8 };
    file_facts facts = {"QOI", read_be(f, 4, 4), read_be(f, 8, 4), .cut_off = true};
    for (int64_t at = f.size - MARKER_BYTES; facts.cut_off && at >= HEADER_BYTES; at--)
        facts.cut_off = read_be(f, at, 4) != 0 || read_be(f, at + 4, 4) != 1;
    return facts;
}

/* A table gives the length and the place of each of an icon's sizes. */
static file_facts inspect_ico(file f) {
    enum { TABLE = 6, ENTRY_BYTES = 16 };
    file_facts facts = {.format = "ICO"};
    for (int64_t at = TABLE; at < TABLE + ENTRY_BYTES * read_le(f, 4, 2); at += ENTRY_BYTES)
        facts.cut_off |= read_le(f, at + 8, 4) + read_le(f, at + 12, 4) > f.size;
    return with_quirk(facts, QUIRK_BEYOND_REPAIR, "icons and cursors");
}

/* The pixels are in strips or in tiles. One tag lists their offsets, and another their lengths. */
static bool tiff_is_whole(file f, tag offsets, tag lengths) {
    bool whole = offsets.bytes > 0 && lengths.count >= offsets.count;
    for (int64_t i = 0; whole && i < tag_count(f); i++)
        whole = tag_at(f, i).at + tag_at(f, i).count * tag_at(f, i).bytes <= f.size;
    for (int64_t i = 0; whole && i < offsets.count; i++)
        whole = tag_value(f, offsets, i) + tag_value(f, lengths, i) <= f.size;
    return whole;
}

/* libtiff keeps the alpha of only two kinds of image, and flips but never turns. */
static file_facts inspect_tiff(file f) {
    enum { BITS = 258, COLOURS = 262, STRIPS = 273, SAMPLES = 277, STRIP_LENGTHS = 279 };
    enum { TILES = 324, TILE_LENGTHS = 325, ALPHA = 338, GREY = 1, RGB = 2 };
    const bool tiled = find_tag(f, TILES).count > 0;
    const file_facts facts = {
        "TIFF", .cut_off = !tiff_is_whole(f, find_tag(f, tiled ? TILES : STRIPS),
                                          find_tag(f, tiled ? TILE_LENGTHS : STRIP_LENGTHS))};
    const int64_t colours = first_value(f, COLOURS);
    const bool plain_grey =
        colours <= GREY && first_value(f, BITS) == 8 && first_value(f, SAMPLES) == 2 && !tiled;
    if (first_value(f, ALPHA) && colours != RGB && !plain_grey)
        return with_quirk(facts, QUIRK_BEYOND_REPAIR, "the alpha of this kind of TIFF");
    if (orientation_in(f, 0, f.size) >= FIRST_SIDEWAYS_ORIENTATION)
        return with_quirk(facts, QUIRK_BEYOND_REPAIR, "a TIFF that is stored on its side");
    return facts;
}

/* After the header come a name, a palette, and the pixels: plain, or in run-length packets. */
static file_facts inspect_tga(file f) {
    enum { HEADER_BYTES = 18, PACKED = 8, RUN = 0x80, INDEXED = 1, GREY = 3 };
    const int type = byte_at(f, 2) & ~PACKED;
    const int bits = byte_at(f, 16);
    file_facts facts = {"TGA", .width = read_le(f, 12, 2), .height = read_le(f, 14, 2)};
    bool plausible = byte_at(f, 1) <= 1 && type >= INDEXED && type <= GREY && facts.width > 0 &&
                     facts.height > 0 &&
                     (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
    if (!plausible) return (file_facts){0};

    const int64_t pixel_bytes = (bits + 7) / 8;
    int64_t at =
        HEADER_BYTES + byte_at(f, 0) + byte_at(f, 1) * read_le(f, 5, 2) * ((byte_at(f, 7) + 7) / 8);
    const bool packed = byte_at(f, 2) & PACKED;
    bool shows = false;
    for (int64_t left = facts.width * facts.height; left > 0 && at <= f.size;) {
        const int packet = packed ? byte_at(f, at++) : 0, count = (packet & ~RUN) + 1;
        for (int stored = packet & RUN ? 1 : count; stored > 0; stored--, at += pixel_bytes)
            shows |= byte_at(f, at + 3) > 0;
        left -= count;
    }
    facts.cut_off = at > f.size;

    const int colour_bits = type == INDEXED ? byte_at(f, 7) : bits;
    const int alpha_bits = byte_at(f, 17) & 0xF;
    if (type == INDEXED && read_le(f, 3, 2) != 0)
        return with_quirk(facts, QUIRK_BEYOND_REPAIR,
                          "a TGA whose palette does not start at index 0");
    if (type == INDEXED && colour_bits == 32)
        return with_quirk(facts, QUIRK_BEYOND_REPAIR, "the alpha in a TGA's palette");
    if (colour_bits == 16 && alpha_bits > 0)
        return with_quirk(facts, QUIRK_BEYOND_REPAIR, "the alpha of a 16-bit TGA");
    if (bits == 32 && alpha_bits == 0 && !shows)
        return with_quirk(facts, QUIRK_PADDING, "a 32-bit TGA with no alpha");
    return facts;
}

static bool looks_like_svg(file f) {
    for (int64_t at = 0; byte_at(f, at) != 0; at++)
        if (matches(f, at, "<svg")) return true;
    return false;
}

file_facts inspect_file(const uint8_t *bytes, size_t size) {
    const file f = {bytes, (int64_t)size};
    if (matches(f, 0, "\x89PNG")) return inspect_png(f);
    if (matches(f, 0, "\xFF\xD8")) return inspect_jpeg(f);
    if (matches(f, 0, "GIF8")) return inspect_gif(f);
    if (matches(f, 0, "BM")) return inspect_bmp(f);
    if (matches(f, 0, "qoif")) return inspect_qoi(f);
    if (matches(f, 0, "II*") || read_be(f, 0, 4) == 0x4D4D002A) return inspect_tiff(f);
    if (matches(f, 8, "WEBPVP8X") && byte_at(f, 20) & 2)
        return (file_facts){"WebP", .misread = "an animated WebP", QUIRK_BEYOND_REPAIR};
    if (matches(f, 8, "WEBP"))
        return (file_facts){"WebP", .cut_off = read_le(f, 4, 4) + 8 > f.size};
    if ((read_be(f, 0, 4) == 0x100 || read_be(f, 0, 4) == 0x200) && read_le(f, 4, 2) > 0 &&
        byte_at(f, 5) == 0)
        return inspect_ico(f);
    if (byte_at(f, 0) == 'P' && byte_at(f, 1) >= '1' && byte_at(f, 1) <= '6')
        return (file_facts){.format = "PNM"};
    if (looks_like_svg(f)) return (file_facts){.format = "SVG"};
    if (matches(f, 0, "/* XPM */")) return (file_facts){.format = "XPM"};
    return inspect_tga(f); /* which has no signature */
}

line file_fault(const file_facts *facts) {
    if (!facts->format) return (line){"not an image, or in an unsupported format; " SAVE_AS_PNG};
    if (!image_fits(facts->width, facts->height)) return (line){IMAGE_TOO_LARGE};
    if (!facts->cut_off) return (line){""};
    return formatted("this %s file is cut off before its image ends; save or copy it again",
                     facts->format);
}

/* IMG_Load knows a TGA by its name alone, and every other format by its content. */
line why_games_misread(const file_facts *facts, const char *path) {
    const char *dot = strrchr(path, '.');
    const bool named_tga = dot && strlen(dot) == 4 && tolower((uint8_t)dot[1]) == 't' &&
                           tolower((uint8_t)dot[2]) == 'g' && tolower((uint8_t)dot[3]) == 'a';
    if (named_tga != is_format(facts, "TGA"))
        return (line){"a game could not load it, as IMG_Load needs TGA files, and no others, to "
                      "end in .tga; rename it"};
    const char *misread = facts->orientation ? "EXIF orientation" : facts->misread;
    if (!misread) return (line){""};
    return formatted("a game would misread it, as IMG_Load mishandles %s; " SAVE_AS_PNG, misread);
}
