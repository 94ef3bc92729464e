/* Every promise that hit.h makes of an outline, checked by flood fill and in whole numbers. */
#ifndef TEST_OUTLINE_ORACLE_H
#define TEST_OUTLINE_ORACLE_H

#include "hit.h"

/* At tolerance 0, and at a tolerance of so many sixteenths of a pixel, up to 2,000. The shape is at
 * most 1,024 pixels across. Returns NULL, or what is wrong. */
const char *check_outline(const hit_shape *shape, int sixteenths);

#endif
