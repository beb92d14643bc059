/* filter.h: reorderings that help the codec, and that the loader undoes in place. */
#ifndef CP_FILTER_H
#define CP_FILTER_H

#include "formats/base/bytes.h"

typedef enum { CP_FILTER_NONE, CP_FILTER_COUNT } cp_filter_id;

/* Returns a plane in the order in which it is packed. */
cp_span cp_filter_apply(cp_ctx *ctx, cp_filter_id filter, cp_span plane);

#endif
