/* Anti-aliasing is by signed distance: coverage goes from 0 to 1 over the pixel at an edge. */
#include "canvas.h"

pixel_range pixels_under(const canvas *c, box area) {
    const double d = c->density, width = c->target->width, height = c->target->height;
    const double left = round(clamp(c->clip.x * d, 0, width));
    const double top = round(clamp(c->clip.y * d, 0, height));
    const double right = round(clamp((c->clip.x + c->clip.w) * d, 0, width));
    const double bottom = round(clamp((c->clip.y + c->clip.h) * d, 0, height));
    return (pixel_range){(int)floor(clamp(area.x * d, left, right)),
                         (int)floor(clamp(area.y * d, top, bottom)),
                         (int)ceil(clamp((area.x + area.w) * d, left, right)),
                         (int)ceil(clamp((area.y + area.h) * d, top, bottom))};
}

static void fill_run(const canvas *c, int y, int begin, int end, colour paint) {
    colour *row = image_row(c->target, y);
    if (alpha_of(paint) == UINT8_MAX)
        for (int x = begin; x < end; x++) row[x] = paint;
    else
        for (int x = begin; x < end; x++) row[x] = blend(row[x], paint);
}

void fill_pixels(const canvas *c, pixel_range range, colour paint) {
    for (int y = range.top; y < range.bottom; y++) fill_run(c, y, range.left, range.right, paint);
}

void fill_box(const canvas *c, box area, double corner_radius, colour paint) {
    const pixel_range all = pixels_under(c, area);
    const hit_vec centre = times(box_centre(area), c->density);
    const double radius = fmax(corner_radius * c->density, 0.5);
    const hit_vec core = {area.w / 2 * c->density - radius, area.h / 2 * c->density - radius};
    const pixel_range flat = pixels_under(c, box_grown(area, -(radius + 1) / c->density));
    for (int y = all.top; y < all.bottom; y++) {
        double dy = fmax(fabs(y + 0.5 - centre.y) - core.y, 0);
        for (int x = all.left; x < all.right; x++) {
            if (x == flat.left && flat.right > x && dy <= radius - 0.5) {
                fill_run(c, y, x, flat.right, paint);
                x = flat.right - 1;
                continue;
            }
            double dx = fmax(fabs(x + 0.5 - centre.x) - core.x, 0);
            paint_pixel(image_row(c->target, y) + x, paint, radius + 0.5 - sqrt(dx * dx + dy * dy));
        }
    }
}

void fill_circle(const canvas *c, hit_vec centre, double radius, colour paint) {
    fill_box(c, box_around(centre, 2 * radius, 2 * radius), radius, paint);
}

void fill_convex(const canvas *c, const hit_vec *corners, int count, colour paint) {
    const pixel_range all = pixels_under(c, c->clip);
    for (int y = all.top; y < all.bottom; y++) {
        double level = (y + 0.5) / c->density;
        double left = INFINITY;
        double right = -INFINITY;
        for (int i = 0; i < count; i++) {
            hit_vec a = corners[i];
            hit_vec b = corners[(i + 1) % count];
            if ((a.y > level) == (b.y > level)) continue;
            double x = a.x + (level - a.y) / (b.y - a.y) * (b.x - a.x);
            left = fmin(left, x);
            right = fmax(right, x);
        }
        fill_run(c, y, (int)round(clamp(left * c->density, all.left, all.right)),
                 (int)round(clamp(right * c->density, all.left, all.right)), paint);
    }
}

/* In each row, only the pixels near the line are visited. */
void draw_line(const canvas *c, hit_vec from, hit_vec to, pen style) {
    const box around = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x),
                        fabs(to.y - from.y)};
    const pixel_range all = pixels_under(c, box_grown(around, style.width));
    const hit_vec start = times(from, c->density);
    const double span = length(minus(to, from)) * c->density;
    const hit_vec way = span > 0 ? with_length(minus(to, from), 1) : (hit_vec){1, 0};
    const double reach = style.width / 2 * c->density + 0.5;
    const double dash = style.dash * c->density;
    for (int y = all.top; y < all.bottom; y++) {
        double dy = y + 0.5 - start.y;
        double middle = way.y != 0 ? start.x + dy / way.y * way.x : start.x;
        double spread = way.y != 0 ? reach / fabs(way.y) + 1 : INFINITY;
        int end = (int)clamp(middle + spread, all.left, all.right);
        for (int x = (int)clamp(middle - spread, all.left, all.right); x < end; x++) {
            double dx = x + 0.5 - start.x;
            double along = dx * way.x + dy * way.y;
            double beyond = along < 0 ? along : along > span ? along - span : 0;
            double across = dx * way.y - dy * way.x;
            if (dash > 0 && fmod(along, 2 * dash) > dash) continue;
            paint_pixel(image_row(c->target, y) + x, style.paint,
                        reach - sqrt(across * across + beyond * beyond));
        }
    }
}

void draw_arrow(const canvas *c, hit_vec from, hit_vec to, double head, pen style) {
    hit_vec back = with_length(minus(from, to), head);
    hit_vec aside = {-back.y * 0.75, back.x * 0.75};
    draw_line(c, from, to, style);
    draw_line(c, to, plus(plus(to, back), aside), style);
    draw_line(c, to, minus(plus(to, back), aside), style);
}

void draw_circle(const canvas *c, hit_vec centre, double radius, pen style) {
    const pixel_range all =
        pixels_under(c, box_grown(box_around(centre, 0, 0), radius + style.width));
    for (int y = all.top; y < all.bottom; y++) {
        for (int x = all.left; x < all.right; x++) {
            const hit_vec to = minus((hit_vec){x + 0.5, y + 0.5}, times(centre, c->density));
            const double off = fabs(sqrt(to.x * to.x + to.y * to.y) - radius * c->density);
            paint_pixel(image_row(c->target, y) + x, style.paint,
                        style.width / 2 * c->density + 0.5 - off);
        }
    }
}

void draw_turning_arrow(const canvas *c, hit_vec centre, double radius, int turn, pen style) {
    const int segments = 16;
    hit_vec from = {centre.x + turn * radius, centre.y};
    for (int i = 1; i <= segments; i++) {
        const double angle = i * 1.65 * PI / segments;
        const hit_vec to = plus(centre, times((hit_vec){turn * cos(angle), sin(angle)}, radius));
        draw_arrow(c, from, to, i == segments ? 1.2 * sqrt(radius) : 0, style);
        from = to;
    }
}

void draw_polygon(const canvas *c, const hit_vec *corners, int count, pen style) {
    for (int i = 0; i < count; i++) draw_line(c, corners[i], corners[(i + 1) % count], style);
}

void draw_outline(const canvas *c, box area, pen style) {
    const double d = c->density;
    style.width = round(style.width * d) / d;
    double left = round(area.x * d) / d - style.width / 2;
    double top = round(area.y * d) / d - style.width / 2;
    double right = round((area.x + area.w) * d) / d + style.width / 2;
    double bottom = round((area.y + area.h) * d) / d + style.width / 2;
    draw_polygon(c, (hit_vec[]){{left, top}, {right, top}, {right, bottom}, {left, bottom}}, 4,
                 style);
}
