/* Choosing a SIMD back end: the one thing that tests need from inside the module. */
#ifndef TEST_BACK_END_H
#define TEST_BACK_END_H

#include "hit.h"

/* How many this CPU can run. Number 0 is the one that hit_mask_create picks. */
int back_end_count(void);
const char *back_end_name(int back_end);
hit_status mask_create_on(int back_end, hit_mask **out, const hit_mask_desc *desc);

#endif
