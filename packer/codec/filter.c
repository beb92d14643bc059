#include "packer/codec/filter.h"

cp_span cp_filter_apply(cp_ctx *ctx, cp_filter_id filter, cp_span plane)
{
    (void)ctx;
    (void)filter;
    return plane;
}
