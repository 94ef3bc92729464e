/* Our own checks of image files. The decoders are SDL2_image's, and are not run. */
#include "platform/decode.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    SDL_RWops *file = SDL_RWFromConstMem(data, (int)size);
    file_facts facts = inspect_file(file);
    SDL_RWclose(file);
    /* Messages about a file name its format. */
    if (facts.width < 0 || facts.height < 0 || (!facts.format && (facts.cut_off || facts.warning)))
        abort();
    return 0;
}
