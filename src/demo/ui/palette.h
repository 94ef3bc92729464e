/* Every colour in the window. */
#ifndef PALETTE_H
#define PALETTE_H

#include "gfx/image.h"

/* Nothing else is ever exactly one of these two, so that screenshots can be counted. */
#define OVERLAP_CYAN 0xFF00FFFFU
#define HOVER_RED 0xFFFF0000U

/* Their relatives, for verdicts and explanations. */
#define NEAR_CYAN 0xFF14F5F5U
#define PALE_CYAN 0xFFA8F6F6U
#define TEAL 0xFF00636FU
#define PALE_RED 0xFFFFE0E0U
#define DEEP_RED 0xFFC4101CU

#define SQUARE_BLACK 0xFF000000U
#define STAGE_GREY 0xFFF4F5FAU
#define NIGHT 0xFF23253AU
#define NIGHT_RED 0xFF55283AU
#define CHECKER_LIGHT 0xFFD4D6DFU
#define CHECKER_DARK 0xFFB4B7C6U

#define PAPER 0xFFFFFFFFU
#define WASH 0xFFECEEF6U
#define RULE 0xFFD9DCE9U
#define FAINT 0xFFA9ADC2U
#define MUTED 0xFF646A88U
#define INK 0xFF232752U
#define AMBER 0xFFF2B01EU
#define PALE_AMBER 0xFFFFEFC4U
#define BROWN 0xFF7A4E00U

#define SPRITE_A_COLOUR 0xFF4B4FC4U
#define SPRITE_B_COLOUR 0xFFC9511CU
#define POSITIVE 0xFF1F7A4DU
#define NEGATIVE 0xFFB0287DU

static inline colour sprite_colour(int index) {
    return index == 0 ? SPRITE_A_COLOUR : SPRITE_B_COLOUR;
}

/* Art that happens to use a reserved colour is changed by one step of blue. */
static inline colour unreserved(colour c) { return c ^ ((c == OVERLAP_CYAN) | (c == HOVER_RED)); }

#endif
