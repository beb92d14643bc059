#include "packer/codec/parser.h"

cp_tokens cp_trace_tokens(cp_ctx *ctx, const cp_path *paths, uint32_t paths_each, uint32_t size)
{
    cp_tokens tokens = {.price = paths[(size_t)size * paths_each].price};
    uint32_t index = 0, covered_from = size;
    for (uint32_t at = size; at > 0;) {
        const cp_path *path = &paths[(size_t)at * paths_each + index];
        if (at == covered_from) {
            covered_from = at - path->length;
            CP_PUSH(ctx, tokens, (cp_token){path->kind, covered_from, path->length, path->offset});
        }
        at -= cp_path_step(path);
        index = path->from;
    }
    for (size_t i = 0; i < tokens.count / 2; i++) {
        const cp_token early = tokens.at[tokens.count - 1 - i];
        tokens.at[tokens.count - 1 - i] = tokens.at[i];
        tokens.at[i] = early;
    }
    return tokens;
}
