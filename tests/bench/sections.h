/* The benchmark's sections. docs/performance.md quotes their rows. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

void bench_game(void);
void bench_upright(void);
void bench_rotated(void);
void bench_rects(void);
void bench_points(void);
void bench_contact(void);
void bench_moves(void);
void bench_masks(void);
void bench_memory(void);
void bench_index(void);
void bench_outline(void);
void bench_growth(void);
void bench_extremes(void);
void bench_frame(void);

#endif
