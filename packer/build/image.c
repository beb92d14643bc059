#include "packer/build/image.h"

#include <stdlib.h>

#include "formats/base/parallel.h"
#include "packer/build/loader_room.h"
#include "packer/project/blocks.h"

/* One way to pack one stream. A stream's candidates lie together. */
typedef struct cp_candidate {
    cp_stream *stream;
    cp_place place;
    cp_codec_id codec;
    cp_packed packed;
} candidate;

static bool pack_candidate(cp_ctx *ctx, void *shared, size_t index)
{
    cp_build *build = shared;
    candidate *c = &build->candidates.at[index];
    const cp_span filtered = cp_filter_apply(ctx, c->stream->filter, c->stream->raw);
    cp_buf key = {0}, value = {0};
    cp_put_byte(ctx, &key, c->codec);
    cp_put_span(ctx, &key, filtered);
    cp_reader in = {0};
    const bool cached = c->codec != CP_CODEC_RAW;
    if (cached && cp_cache_get(ctx, &build->cache, cp_buf_span(key), &in.bytes)) {
        c->packed.cycles = cp_take_le(&in, 4);
        c->packed.margin = cp_take_le(&in, 4);
        c->packed.stream = cp_take(&in, cp_left(&in));
        return true;
    }
    if (!cp_pack(ctx, c->codec, filtered, c->place, &c->packed)) return false;
    cp_put_le(ctx, &value, c->packed.cycles, 4);
    cp_put_le(ctx, &value, c->packed.margin, 4);
    cp_put_span(ctx, &value, c->packed.stream);
    if (cached) cp_cache_put(&build->cache, cp_buf_span(key), cp_buf_span(value));
    return true;
}

static void choose(const candidate *c)
{
    c->stream->codec = c->codec;
    c->stream->packed = c->packed;
}

static int64_t load_time(const cp_build *build, const cp_packed *packed)
{
    return (int64_t)build->medium->load_cycles(&build->content, packed);
}

bool cp_pack_content(cp_ctx *ctx, cp_build *build)
{
    for (size_t i = 0; i < build->content.items.count; i++) {
        cp_item *item = &build->content.items.at[i];
        CP_EACH (stream, item->streams) {
            const uint32_t codecs = stream->address >= CP_VECTORS
                                        ? 1U << CP_CODEC_RAW
                                        : cp_entry_codecs(build->item_entries.at[i], build->thrift);
            for (cp_codec_id codec = 0; codec < CP_CODEC_COUNT; codec++)
                if (codecs >> codec & 1)
                    CP_PUSH(ctx, build->candidates, (candidate){stream, item->place, codec});
        }
    }
    const cp_parallel_opts opts = {build->threads, build->progress, "packing"};
    if (!cp_parallel(ctx, opts, build->candidates.count, pack_candidate, build)) return false;
    CP_EACH (c, build->candidates)
        if (!c->stream->packed.stream.size ||
            load_time(build, &c->packed) < load_time(build, &c->stream->packed))
            choose(c);
    return true;
}

typedef struct {
    const candidate *to;
    double cycles_a_byte;
} trade;

static int cheapest_first(const void *left, const void *right)
{
    const trade *a = left, *b = right;
    if (a->cycles_a_byte != b->cycles_a_byte) return a->cycles_a_byte < b->cycles_a_byte ? -1 : 1;
    return a->to < b->to ? -1 : 1;
}

static int64_t bytes_saved(const candidate *c)
{
    return (int64_t)c->stream->packed.stream.size - (int64_t)c->packed.stream.size;
}

/* Saves about `wanted` bytes where that costs the least time. False if nothing can be saved. */
static bool shrink(cp_ctx *ctx, const cp_build *build, int64_t wanted)
{
    CP_VEC(trade) trades = {0};
    CP_EACH (c, build->candidates) {
        const int64_t lost = load_time(build, &c->packed) - load_time(build, &c->stream->packed);
        if (bytes_saved(c) > 0)
            CP_PUSH(ctx, trades, (trade){c, (double)lost / (double)bytes_saved(c)});
    }
    if (!trades.count) return false;
    qsort(trades.at, trades.count, sizeof *trades.at, cheapest_first);
    CP_EACH (next, trades) {
        if (wanted <= 0 || bytes_saved(next->to) <= 0) continue;
        wanted -= bytes_saved(next->to);
        choose(next->to);
    }
    return true;
}

static bool applies(const cp_build *build, const cp_directive *budget)
{
    const char *command = build->medium->command;
    return cp_equal(cp_get_text(&budget->settings, "medium", command), command);
}

static bool check_top(cp_ctx *ctx, const cp_project *project, const cp_directive *budget)
{
    const uint32_t top = (uint32_t)cp_get_number(&budget->settings, "top", 0xffff);
    const cp_block *highest = NULL;
    uint32_t last = top;
    CP_EACH (at, project->blocks) {
        const cp_block *block = *at;
        if (block->where != CP_IN_RAM || !block->size || block->address + block->size - 1 <= last)
            continue;
        highest = block;
        last = block->address + block->size - 1;
    }
    return !highest ||
           cp_error(ctx, budget->place, "%s reaches $%04x, %u bytes over the budget's $%04x",
                    cp_block_name(ctx, highest), last, last - top, top);
}

static bool check_size(cp_ctx *ctx, cp_layout *layout, const cp_directive *budget)
{
    const uint32_t most = (uint32_t)cp_get_number(&budget->settings, "size", INT32_MAX);
    if (layout->size <= most) return true;
    layout->excess = layout->size - most;
    return cp_error(ctx, budget->place, "the output has %u bytes, %u over the budget of %u",
                    layout->size, layout->excess, most);
}

static bool try_layout(cp_ctx *ctx, cp_build *build)
{
    build->layout = (cp_layout){0};
    build->has_layout = build->medium->lay_out(ctx, build->medium, &build->content, &build->layout);
    bool ok = build->has_layout;
    CP_EACH (budget, build->project.budgets)
        if (applies(build, budget))
            ok = ok && check_top(ctx, &build->project, budget) &&
                 check_size(ctx, &build->layout, budget);
    return ok;
}

/* A medium changes the content, and what it adds goes with its attempt. */
static cp_content copy_content(cp_ctx *ctx, const cp_content *content)
{
    cp_content copy = *content;
    copy.items.at = NULL;
    copy.items.count = copy.items.capacity = 0;
    CP_EACH (item, content->items) {
        cp_item own = *item;
        own.streams.at = NULL;
        own.streams.count = own.streams.capacity = 0;
        CP_EACH (stream, item->streams) CP_PUSH(ctx, own.streams, *stream);
        CP_PUSH(ctx, copy.items, own);
    }
    return copy;
}

bool cp_lay_out(cp_ctx *ctx, cp_build *build)
{
    cp_content content = build->content;
    /* A saving may be lost to padding or to one more decoder, so the steps grow. */
    for (int64_t spare = 0;; spare = spare * 2 + 16) {
        cp_ctx *attempt = cp_ctx_new();
        build->content = copy_content(attempt, &content);
        const bool ok = try_layout(attempt, build);
        const bool can_retry =
            !ok && build->layout.excess &&
            (shrink(attempt, build, build->layout.excess + spare) || !content.is_short_of_room);
        if (!can_retry) {
            cp_ctx_merge(ctx, attempt);
            return ok;
        }
        content.is_short_of_room = true;
        cp_ctx_free(attempt);
    }
}
