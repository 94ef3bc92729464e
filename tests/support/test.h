/* cmocka, with the headers that it needs first and a few more assertions. */
#ifndef TEST_H
#define TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "random.h"

#ifdef __GNUC__
#define TEST(name) static void name(__attribute__((unused)) void **state)
#else
#define TEST(name) static void name(void **state)
#endif

#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        print_message("HITTEST_SEED=%llu\n", test_seed());                                         \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

#define assert_near(value, expected, tolerance)                                                    \
    do {                                                                                           \
        double value_ = (value);                                                                   \
        if (!(fabs(value_ - (expected)) <= (tolerance)))                                           \
            fail_msg("%s is %.17g, not %.17g", #value, value_, (double)(expected));                \
    } while (0)

#define assert_vec(v, expected_x, expected_y)                                                      \
    do {                                                                                           \
        assert_near((v).x, expected_x, 0);                                                         \
        assert_near((v).y, expected_y, 0);                                                         \
    } while (0)

/* For the oracles, which return NULL or what is wrong. */
#define assert_no_fault(check, round)                                                              \
    do {                                                                                           \
        const char *fault_ = (check);                                                              \
        if (fault_) fail_msg("seed %llu, round %d: %s", test_seed(), (round), fault_);             \
    } while (0)

#endif
