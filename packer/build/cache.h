/* cache.h: results kept between builds, found by all that they depend on. An entry holds its
 * whole key and a checksum, so a damaged or foreign one is a miss. Any number of builds may share
 * a folder, and one that cannot be written is just a cache that stays empty. */
#ifndef CP_CACHE_H
#define CP_CACHE_H

#include <stdatomic.h>

#include "formats/base/bytes.h"

/* A hash of c64pack's own sources. */
extern const char cp_fingerprint[];

typedef struct {
    const char *folder; /* NULL turns the cache off */
    atomic_size_t hits, misses;
} cp_cache;

bool cp_cache_get(cp_ctx *ctx, cp_cache *cache, cp_span key, cp_span *value);
void cp_cache_put(cp_cache *cache, cp_span key, cp_span value);
/* Empties a cache that has grown to many times what this build used. */
void cp_cache_trim(cp_ctx *ctx, const cp_cache *cache);

#endif
