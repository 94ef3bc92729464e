#include "plain.h"

#include <math.h>
#include <stdlib.h>

typedef struct inverse {
    const art *image;
    double ux, uy, u0, vx, vy, v0;
    double left, top, right, bottom;
} inverse;

/* The nudge breaks ties as the module does, so that the two can be compared exactly. */
static inverse invert(posed at) {
    const art *image = &at.sprite->image;
    const double nudge = at.is_hitbox ? 0 : 0x1p-18;
    double c = cos(at.degrees * PI / 180);
    double s = sin(at.degrees * PI / 180);
    double half_w = image->width / 2.0;
    double half_h = image->height / 2.0;
    inverse m = {.image = image,
                 .ux = c / at.scale.x,
                 .uy = s / at.scale.x,
                 .vx = -s / at.scale.y,
                 .vy = c / at.scale.y};
    m.u0 = half_w + nudge - m.ux * at.position.x - m.uy * at.position.y;
    m.v0 = half_h + nudge - m.vx * at.position.x - m.vy * at.position.y;
    double reach_x = fabs(c * at.scale.x) * half_w + fabs(s * at.scale.y) * half_h;
    double reach_y = fabs(s * at.scale.x) * half_w + fabs(c * at.scale.y) * half_h;
    m.left = at.position.x - reach_x;
    m.right = at.position.x + reach_x;
    m.top = at.position.y - reach_y;
    m.bottom = at.position.y + reach_y;
    return m;
}

/* A hitbox is its sprite's whole rectangle, so the same mapping serves, with no look-up. */
static inline bool solid_at(const inverse *m, bool is_hitbox, double x, double y) {
    double u = m->ux * x + (m->uy * y + m->u0);
    double v = m->vx * x + (m->vy * y + m->v0);
    return u >= 0 && v >= 0 && u < m->image->width && v < m->image->height &&
           (is_hitbox || m->image->solid[(int)v * m->image->width + (int)u]);
}

static inline int64_t loop(const pair *p, bool b_is_hitbox, bool counting) {
    inverse a = invert(p->a);
    inverse b = invert(p->b);
    int left = (int)floor(fmax(a.left, b.left));
    int right = (int)ceil(fmin(a.right, b.right));
    int bottom = (int)ceil(fmin(a.bottom, b.bottom));
    int64_t area = 0;
    for (int y = (int)floor(fmax(a.top, b.top)); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            if (!solid_at(&a, false, x + 0.5, y + 0.5) ||
                !solid_at(&b, b_is_hitbox, x + 0.5, y + 0.5))
                continue;
            if (!counting) return 1;
            area++;
        }
    }
    return area;
}

int64_t plain_overlap(const pair *p, bool counting) {
    return p->b.is_hitbox ? loop(p, true, counting) : loop(p, false, counting);
}

bool plain_convex_contains(const hit_vec *corners, size_t count, hit_vec point) {
    bool positive = false;
    bool negative = false;
    hit_vec a = corners[count - 1];
    for (size_t i = 0; i < count; a = corners[i++]) {
        double area =
            (corners[i].x - a.x) * (point.y - a.y) - (corners[i].y - a.y) * (point.x - a.x);
        positive |= area > 0;
        negative |= area < 0;
    }
    return !(positive & negative);
}
