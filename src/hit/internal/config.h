/* What the module needs from the compiler, and the hooks that a game may define. Every source file
 * includes this; hit.h does not, so a game's own code may use any flags. */
#ifndef HIT_CONFIG_H
#define HIT_CONFIG_H

/* These flags let the compiler reorder sums and drop every test for NaN. Answers would no longer
 * be exact, and a NaN could hang a sweep. */
#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) ||           \
    defined(_M_FP_FAST)
#error "hit needs IEEE arithmetic: compile it without -ffast-math, -ffinite-math-only or /fp:fast"
#endif

/* States what the module's own code relies on. A caller's bad input gets a status instead. Like
 * assert, it is off under NDEBUG. A game may define its own, with the compiler's -D option. */
#ifndef HIT_ASSERT
#include <assert.h>
#define HIT_ASSERT(condition) assert(condition)
#endif

/* All of the module's memory comes from HIT_MALLOC, which must align as malloc does, and returns
 * NULL to fail. HIT_FREE is never given NULL. A game may define its own, in the same way. */
#if defined(HIT_MALLOC) != defined(HIT_FREE)
#error "define both HIT_MALLOC(size) and HIT_FREE(pointer), or neither"
#elif !defined(HIT_MALLOC)
#include <stdlib.h>
#define HIT_MALLOC(size) malloc(size)
#define HIT_FREE(pointer) free(pointer)
#endif

/* A switch over the kinds of shape that lacks one does not compile. */
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic error "-Wswitch"
#elif defined(_MSC_VER)
#pragma warning(error : 4062)
#endif

_Static_assert(-3 >> 1 == -2, "hit needs >> of a negative number to round down");

/* ALWAYS_INLINE is for helpers whose call would cost more than their work, and NEVER_INLINE for
 * rare, slow branches that would crowd a fast function. */
#if defined(__GNUC__) || defined(__clang__)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE static __attribute__((noinline))
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE static
#define UNROLLED
#endif

/* The hit__ names that are declared between these two stay out of the exports of a game's shared
 * library, however it is built. */
#if defined(__GNUC__) && (defined(__ELF__) || defined(__APPLE__))
#define BEGIN_PRIVATE _Pragma("GCC visibility push(hidden)")
#define END_PRIVATE _Pragma("GCC visibility pop")
#else
#define BEGIN_PRIVATE
#define END_PRIVATE
#endif

#endif
