#include "packer/build/cache.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "formats/base/file.h"
#include "formats/base/match.h"

enum { CHECKSUM_SIZE = 4, SPARE_ENTRIES = 4096, SPARE_FACTOR = 8 };

static uint32_t checksum(uint32_t so_far, cp_span bytes)
{
    return (uint32_t)crc32_z(so_far, bytes.data, bytes.size);
}

static const char *path_for(cp_ctx *ctx, const cp_cache *cache, cp_span key)
{
    return cp_format(ctx, "%s/%08x%08lx.c64pack", cache->folder,
                     checksum(checksum(0, cp_text_span(cp_fingerprint)), key),
                     adler32_z(1, key.data, key.size));
}

bool cp_cache_get(cp_ctx *ctx, cp_cache *cache, cp_span key, cp_span *value)
{
    if (!cache->folder) return false;
    cp_reader in = {0};
    bool hit = cp_peek(ctx, path_for(ctx, cache, key), &in.bytes);
    hit = hit && cp_take_le(&in, CHECKSUM_SIZE) ==
                     checksum(0, cp_slice(in.bytes, CHECKSUM_SIZE, SIZE_MAX));
    hit = hit && cp_span_equal(cp_take(&in, strlen(cp_fingerprint)), cp_text_span(cp_fingerprint));
    hit = hit && cp_span_equal(cp_take(&in, cp_take_le(&in, 4)), key);
    *value = cp_take(&in, cp_left(&in));
    atomic_fetch_add(hit ? &cache->hits : &cache->misses, 1);
    return hit;
}

void cp_cache_put(cp_cache *cache, cp_span key, cp_span value)
{
    if (!cache->folder) return;
    cp_ctx *ctx = cp_ctx_new();
    cp_buf body = {0}, entry = {0};
    cp_put_span(ctx, &body, cp_text_span(cp_fingerprint));
    cp_put_le(ctx, &body, key.size, 4);
    cp_put_span(ctx, &body, key);
    cp_put_span(ctx, &body, value);
    cp_put_le(ctx, &entry, checksum(0, cp_buf_span(body)), CHECKSUM_SIZE);
    cp_put_span(ctx, &entry, cp_buf_span(body));
    cp_emit(ctx, path_for(ctx, cache, key), cp_buf_span(entry));
    cp_commit(ctx);
    cp_ctx_free(ctx);
}

void cp_cache_trim(cp_ctx *ctx, const cp_cache *cache)
{
    if (!cache->misses) return;
    const cp_strings entries =
        cp_match(ctx, cp_format(ctx, "%s/*.c64pack", cache->folder), strlen(cache->folder) + 1);
    if (entries.count > SPARE_ENTRIES + SPARE_FACTOR * (cache->hits + cache->misses))
        CP_EACH (path, entries) remove(*path);
}
