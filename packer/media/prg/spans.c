#include "packer/media/prg/spans.h"

#include <stdlib.h>

#include "packer/media/record.h"

#define NEVER UINT32_MAX

enum {
    LOWEST_SPARE = 0x0800,
    LAST_PAGE = 0xff00, /* holds the vectors */
    SHORTEST_PIECE = 16,
    READ_AHEAD = 2, /* bytes by which a decoder's writes may come sooner than its margin says */
};

/* The KERNAL's RESTOR writes its table of vectors to the RAM under it. */
static const cp_range under_vector_table = {0xfd30, 0xfd50};

/* From `start` to the end of its page. */
typedef struct {
    uint32_t start, death;
} room;

typedef struct {
    cp_ctx *ctx;
    const cp_content *content;
    const cp_script *script;
    cp_span_opts opts;
    uint32_t *death; /* of each address */
    uint32_t *times; /* at which each string starts; NEVER for one that is kept */
    CP_VEC(room) rooms;
    size_t next_room;
    uint32_t top; /* the end of what is left of that room; 0 if it is untouched */
    bool has_preloads;
    cp_span_plan plan;
} planner;

static bool is_once(const cp_script_string *string)
{
    return string->item && string->item->once;
}

static void expire(planner *work, cp_range range, uint32_t time)
{
    for (uint32_t at = range.start; at < range.end; at++)
        work->death[at] = CP_MIN(work->death[at], time);
}

static void revive(planner *work, cp_range range)
{
    for (uint32_t at = range.start; at < range.end; at++) work->death[at] = NEVER;
}

/* A decoder writes no faster than the margin lets it, compared with what it has read. */
static void expire_by_stream(planner *work, const cp_stream *stream, uint32_t time)
{
    const cp_range range = cp_stream_range(stream);
    const int64_t lead = (int64_t)stream->raw.size + stream->packed.margin + READ_AHEAD -
                         (int64_t)stream->packed.stream.size;
    for (uint32_t at = range.start; at < range.end; at++) {
        const uint32_t death = time + (uint32_t)CP_MAX(at - range.start - lead, 0);
        work->death[at] = CP_MIN(work->death[at], death);
    }
}

/* A string that is kept may be loaded at any moment from `time` on. */
static void expire_by_string(planner *work, const cp_script_string *string, uint32_t time,
                             bool is_timed)
{
    const uint32_t end = is_timed ? time + (uint32_t)string->bytes.size : time;
    CP_EACH (record, string->records) {
        if (record->stream && is_timed)
            expire_by_stream(work, record->stream, time + record->offset + CP_RECORD_HEAD);
        else if (record->stream)
            expire(work, cp_stream_range(record->stream), time);
        if (record->item)
            CP_EACH (claim, record->item->claims) expire(work, *claim, end);
    }
}

static void find_deaths(planner *work)
{
    const cp_script *script = work->script;
    const bool uses_once = work->opts.keeping == CP_KEEP_REPEATED;
    uint32_t time = (uint32_t)script->strings.at[0].bytes.size;
    revive(work, (cp_range){work->opts.lowest, LAST_PAGE});
    CP_EACH (range, work->content->claimed) expire(work, *range, time);
    CP_EACH (item, work->content->items) {
        if (!uses_once || item->at_boot || item->in_rom) continue;
        CP_EACH (stream, item->streams) revive(work, cp_stream_range(stream));
        CP_EACH (claim, item->claims) revive(work, *claim);
    }
    expire(work, (cp_range){0, LOWEST_SPARE}, time);
    expire(work, under_vector_table, time);
    expire(work, (cp_range){0, work->opts.lowest}, 0);
    expire(work, (cp_range){LAST_PAGE, CP_MEMORY_SIZE}, 0);
    expire(work, work->content->loader.memory, 0);
    CP_EACH (range, work->content->also_taken) expire(work, *range, 0);
    expire(work, work->opts.start_stub, 0);
    const cp_streams streams = cp_boot_streams(work->ctx, work->content);
    CP_EACH (stream, streams) {
        if (!(*stream)->is_preloaded) continue;
        expire(work, cp_stream_range(*stream), 0);
        work->has_preloads = true;
    }
    expire_by_string(work, script->strings.at, 0, true);
    for (size_t i = 1; i < script->strings.count; i++) {
        const cp_script_string *string = &script->strings.at[i];
        const bool is_timed = uses_once && is_once(string);
        work->times[i] = is_timed ? time : NEVER;
        if (uses_once) expire_by_string(work, string, time, is_timed);
        if (is_timed) time += (uint32_t)string->bytes.size;
    }
}

/* The tables take the highest place, since spare RAM is used from the top down. */
static bool place_tables(planner *work)
{
    const uint32_t needed = work->opts.keeping == CP_KEEP_NOTHING
                                ? (uint32_t)work->script->strings.at[0].bytes.size
                                : NEVER;
    for (uint32_t at = LAST_PAGE, size = 0; at--;) {
        size = work->death[at] >= needed ? size + 1 : 0;
        if (size < work->opts.table_size) continue;
        work->plan.tables = at;
        expire(work, (cp_range){at, at + size}, 0);
        return true;
    }
    work->plan.missing = work->opts.table_size;
    return false;
}

static int by_life(const void *a, const void *b)
{
    const room *first = a, *second = b;
    if (first->death != second->death) return first->death > second->death ? -1 : 1;
    return first->start > second->start ? -1 : 1;
}

static void find_rooms(planner *work)
{
    for (uint32_t page = 0; page < LAST_PAGE; page += CP_PAGE) {
        room whole = {page + CP_PAGE, NEVER}, spare = whole;
        while (whole.start > page && work->death[whole.start - 1]) {
            whole.start--;
            whole.death = CP_MIN(whole.death, work->death[whole.start]);
            if (whole.death == NEVER) spare = whole;
        }
        const bool has_spare = spare.start + SHORTEST_PIECE <= page + CP_PAGE;
        if (has_spare && !work->opts.whole_pages)
            CP_PUSH(work->ctx, work->rooms, spare);
        else if (whole.start + SHORTEST_PIECE <= page + CP_PAGE)
            CP_PUSH(work->ctx, work->rooms, whole);
    }
    if (work->rooms.count) qsort(work->rooms.at, work->rooms.count, sizeof(room), by_life);
}

static void leave_room(planner *work)
{
    work->next_room += work->top != 0;
    work->top = 0;
}

/* Places a string's bytes from `start` to `end`, last first. They are fetched from `time` on. */
static void place(planner *work, uint32_t string, uint32_t start, uint32_t end, uint32_t time)
{
    while (end > start && work->next_room < work->rooms.count) {
        const room *next = &work->rooms.at[work->next_room];
        if (!work->top) work->top = (next->start | (CP_PAGE - 1)) + 1;
        const uint32_t size = CP_MIN(end - start, work->top - next->start);
        if (next->death != NEVER && (time == NEVER || next->death <= time + end - size)) break;
        end -= size;
        work->top -= size;
        CP_PUSH(work->ctx, work->plan.pieces,
                (cp_piece){string, end, {work->top, work->top + size}, .is_kept = time != 0});
        if (work->top == next->start) leave_room(work);
    }
    work->plan.missing += end - start;
}

/* Where the part of the boot begins that the game may load again. */
static uint32_t kept_from(const planner *work)
{
    const cp_script_string *boot = work->script->strings.at;
    const cp_keeping keeping = work->opts.keeping;
    if (work->has_preloads) return (uint32_t)boot->bytes.size;
    if (keeping == CP_KEEP_ALL) return 0;
    if (keeping == CP_KEEP_LATER_LOADS || (keeping == CP_KEEP_REPEATED && !is_once(boot)))
        CP_EACH (record, boot->records)
            if (boot->item && record->item == boot->item) return record->offset;
    return (uint32_t)boot->bytes.size;
}

static void place_strings(planner *work)
{
    const cp_script *script = work->script;
    const uint32_t count =
        work->opts.keeping == CP_KEEP_NOTHING ? 1 : (uint32_t)script->strings.count;
    const uint32_t kept = kept_from(work), boot_size = (uint32_t)script->strings.at[0].bytes.size;
    for (uint32_t i = count; --i;)
        if (work->times[i] == NEVER)
            place(work, i, 0, (uint32_t)script->strings.at[i].bytes.size, NEVER);
    place(work, 0, kept, boot_size, NEVER);
    const size_t placed = work->plan.pieces.count;
    for (uint32_t i = count; --i;)
        if (work->times[i] != NEVER)
            place(work, i, 0, (uint32_t)script->strings.at[i].bytes.size, work->times[i]);
    if (work->plan.pieces.count > placed && kept < boot_size) leave_room(work);
    place(work, 0, 0, kept, 0);
}

static int by_string(const void *a, const void *b)
{
    const cp_piece *first = a, *second = b;
    if (first->string != second->string) return first->string < second->string ? -1 : 1;
    if (first->offset + (first->memory.end - first->memory.start) <= second->offset) return -1;
    return first->offset >= second->offset + (second->memory.end - second->memory.start);
}

static void add_to_spans(planner *work, cp_piece *piece, bool starts_anew)
{
    cp_ranges *spans = &work->plan.spans;
    if (starts_anew || !spans->count || spans->at[spans->count - 1].end != piece->memory.start)
        CP_PUSH(work->ctx, *spans, piece->memory);
    spans->at[spans->count - 1].end = piece->memory.end;
    piece->span = (uint8_t)((spans->count - 1) * CP_SPAN_SIZE);
}

/* Each `once` load has spans of its own, after all others, so that one number says which are gone.
 */
static void number_spans(planner *work)
{
    cp_span_plan *plan = &work->plan;
    qsort(plan->pieces.at, plan->pieces.count, sizeof(cp_piece), by_string);
    CP_EACH (piece, plan->pieces)
        if (!piece->string || work->times[piece->string] == NEVER) add_to_spans(work, piece, false);
    plan->first_once = (uint8_t)(plan->spans.count * CP_SPAN_SIZE);
    CP_EACH (piece, plan->pieces)
        if (piece->string && work->times[piece->string] != NEVER)
            add_to_spans(work, piece, !piece->offset);
}

cp_span_plan cp_plan_spans(cp_ctx *ctx, const cp_content *content, const cp_script *script,
                           cp_span_opts opts)
{
    planner work = {ctx,
                    content,
                    script,
                    opts,
                    CP_NEW(ctx, uint32_t, CP_MEMORY_SIZE),
                    CP_NEW(ctx, uint32_t, script->strings.count)};
    find_deaths(&work);
    if (place_tables(&work)) {
        find_rooms(&work);
        place_strings(&work);
    }
    if (!work.plan.missing) number_spans(&work);
    cp_free(work.death);
    return work.plan;
}

const cp_piece *cp_piece_at(const cp_span_plan *plan, uint32_t string, uint32_t offset)
{
    const cp_piece byte = {string, offset, {0, 1}};
    return bsearch(&byte, plan->pieces.at, plan->pieces.count, sizeof byte, by_string);
}

static bool writes_to(const cp_item *item, cp_range range)
{
    CP_EACH (stream, item->streams)
        if (cp_ranges_meet(cp_stream_range(stream), range)) return true;
    CP_EACH (claim, item->claims)
        if (cp_ranges_meet(*claim, range)) return true;
    return false;
}

uint8_t cp_spans_overwritten(const cp_span_plan *plan, const cp_item *item)
{
    for (size_t i = plan->spans.count; i-- > plan->first_once / CP_SPAN_SIZE;) {
        if (!writes_to(item, plan->spans.at[i])) continue;
        uint32_t string = 0;
        uint8_t last = 0;
        CP_EACH (piece, plan->pieces) {
            if (piece->span == i * CP_SPAN_SIZE) string = piece->string;
            if (string && piece->string == string) last = piece->span;
        }
        return last + CP_SPAN_SIZE;
    }
    return 0;
}
