#include "panels.h"

#define ADDRESS_OF(name) &(name),
const panel *const all_panels[] = {EACH_PANEL(ADDRESS_OF) NULL};

_Static_assert(sizeof all_panels / sizeof(const panel *) <= MOST_PANELS, "raise MOST_PANELS");
