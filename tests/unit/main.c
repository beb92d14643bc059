#include <string.h>

#include "tests/unit/unit.h"

enum { TIMEOUT_SECONDS = 600 };

cp_ctx *test_ctx;

const char *test_messages(void)
{
    cp_buf text = {0};
    CP_EACH (message, test_ctx->messages) cp_print(test_ctx, &text, "%s\n", message->text);
    return cp_buf_text(test_ctx, &text);
}

void assert_said(const char *part)
{
    ck_assert_msg(strstr(test_messages(), part), "no '%s' in:\n%s", part, test_messages());
}

void assert_bytes(cp_span actual, cp_span expected)
{
    size_t same = 0;
    while (same < CP_MIN(actual.size, expected.size) && actual.data[same] == expected.data[same])
        same++;
    ck_assert_msg(same == actual.size && same == expected.size,
                  "%zu bytes differ from the %zu expected at offset %zu", actual.size,
                  expected.size, same);
}

static void set_up(void)
{
    test_ctx = cp_ctx_new();
}

static void tear_down(void)
{
    cp_ctx_free(test_ctx);
}

int main(void)
{
    TCase *tests = tcase_create("all");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create("c64pack");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) && !srunner_ntests_failed(runner);
    srunner_free(runner);
    return !passed;
}
