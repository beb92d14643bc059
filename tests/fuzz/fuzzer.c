/* libFuzzer's way into fuzz_target. scripts/fuzz sets the two variables. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/damage.h"
#include "tests/support/fuzz_target.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* libFuzzer's own changes seldom leave JSON or XML well-formed, so half are ours. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    if (seed % 2) return LLVMFuzzerMutate(data, size, capacity);
    cp_ctx *ctx = cp_ctx_new();
    const cp_span changed =
        cp_slice(damaged(ctx, (cp_span){data, size}, &(uint64_t){seed}), 0, capacity);
    if (changed.size) memmove(data, changed.data, changed.size);
    cp_ctx_free(ctx);
    return changed.size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_target(getenv("FUZZ_TARGET"), (cp_file){getenv("FUZZ_PATH"), {data, size}});
    return 0;
}
