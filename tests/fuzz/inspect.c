/* Our own checks of image files. The decoders are SDL2_image's, and are not run. */
#include "gfx/inspect.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const file_facts facts = inspect_file(data, size);
    /* A message about a quirk says what is misread. */
    if (facts.width < 0 || facts.height < 0 || (facts.quirk != QUIRK_NONE && !facts.misread))
        abort();
    return 0;
}
