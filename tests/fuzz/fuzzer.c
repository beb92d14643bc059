/* libFuzzer's way into fuzz_target. scripts/fuzz sets the two variables. */
#include <stdlib.h>

#include "tests/support/fuzz_target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_target(getenv("FUZZ_TARGET"), (cp_file){getenv("FUZZ_PATH"), {data, size}});
    return 0;
}
