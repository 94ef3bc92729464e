#include "hit.h"

const char *hit_status_text(hit_status status) {
    switch (status) {
    case HIT_OK: return "no error";
    case HIT_INVALID: return "invalid argument";
    case HIT_TOO_LARGE: return "too large, or too far from the origin";
    case HIT_NO_MEMORY: return "out of memory";
    }
    return "unknown status";
}
