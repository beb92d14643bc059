/* Calls each C function of the loader. The overlay that it runs last ends the test. */
#include <cp_loader.h>
#include <string.h>

#include "assets.h"
#include "kit_check.h"

void main(void)
{
    static uint8_t buffer[3];
    check(cp_load(999) == CP_ERROR_ID);
    check(!cp_load(fixed_id) && !memcmp((void *)fixed, "\1\2\3", 3));
    check(!cp_load_to(loose_id, buffer) && !memcmp(buffer, "\1\2\3", 3));
    check(!cp_open(loose_id) && cp_get() == 1 && cp_get() == 2 && cp_get() == 3);
    check(cp_get() == -CP_ERROR_END);
    check(cp_load(scores_id) == CP_ERROR_NO_SAVE);
    *(uint8_t *)scores_address = 77;
    check(!cp_save(scores_id));
    *(uint8_t *)scores_address = 0;
    check(!cp_load(scores_id) && *(uint8_t *)scores_address == 77);
    check(!cp_map(table_bank) && !memcmp((void *)table, "\1\2\3", 3));
    cp_unmap();
    check(cp_run(fixed_id) == CP_ERROR_KIND);
    cp_run(ending_id);
    check(0);
}

/* clang-format off */
#pragma code-name("ENDING")
/* clang-format on */
void last(void)
{
    finish(0);
}
