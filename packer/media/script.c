#include "packer/media/script.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "formats/base/c64.h"
#include "packer/media/memory.h"
#include "packer/media/names.h"
#include "packer/media/record.h"

enum { RECORD_CYCLES = 170, ID_COUNT = 0x10000 };

typedef struct {
    cp_ctx *ctx;
    cp_content *content;
    const cp_script_opts *opts;
    cp_script *script;
} writer;

static cp_script_string *current(const writer *out)
{
    return &out->script->strings.at[out->script->strings.count - 1];
}

static void begin_string(writer *out, const cp_item *item)
{
    CP_PUSH(out->ctx, out->script->strings,
            (cp_script_string){.item = item, .side = item ? item->side : 0});
}

/* `body` is the argument and the payload. */
static cp_script_record *put_record(writer *out, const cp_item *item, unsigned operation,
                                    uint32_t address, cp_span body)
{
    cp_script_string *string = current(out);
    CP_PUSH(out->ctx, string->records,
            (cp_script_record){(uint32_t)string->bytes.size, CP_RECORD_HEAD + (uint32_t)body.size,
                               RECORD_CYCLES, .item = item, .forgets = operation == CP_OP_FORGET});
    const bool is_data = item && item->kind == CP_ITEM_DATA && !cp_is_preloaded(item);
    cp_put_byte(out->ctx, &string->bytes, 0);
    cp_put_byte(out->ctx, &string->bytes,
                operation << CP_CONTROL_OPERATION_SHIFT | (is_data ? CP_CONTROL_DATA : 0));
    cp_put_le(out->ctx, &string->bytes, address, 2);
    cp_put_span(out->ctx, &string->bytes, body);
    return &string->records.at[string->records.count - 1];
}

static cp_script_record *put_short(writer *out, const cp_item *item, unsigned operation,
                                   uint32_t address, uint8_t argument)
{
    return put_record(out, item, operation, address, (cp_span){&argument, 1});
}

/* The NMI and IRQ vectors are hooked during a load, so their bytes go to the loader's copies. */
static bool put_vectors(writer *out, const cp_item *item, const cp_stream *stream)
{
    const uint32_t copies = cp_exported(&out->opts->loader->linked, "cp_vectors");
    const cp_range range = cp_stream_range(stream);
    for (uint32_t at = range.start, end = 0; at < range.end; at = end) {
        end = CP_MIN(range.end, (at | 1) + 1);
        cp_packed packed;
        if (!cp_pack(out->ctx, CP_CODEC_RAW, cp_slice(stream->raw, at - range.start, end - at),
                     item->place, &packed))
            return false;
        const bool is_reset = (at - CP_VECTORS) / 2 == 1;
        put_record(out, item, CP_OP_CODEC + CP_CODEC_RAW, is_reset ? at : copies + at - CP_VECTORS,
                   packed.stream);
    }
    return true;
}

static bool is_vectors(const cp_stream *stream)
{
    return stream->target == CP_TO_RAM && stream->address >= CP_VECTORS;
}

/* For a stream without an address, the highest one that cp_load_to accepts. */
static uint32_t record_address(const cp_stream *stream)
{
    if (stream->target == CP_TO_CALLER)
        return CP_VECTORS - (uint32_t)CP_MIN(stream->raw.size, CP_VECTORS);
    return stream->target == CP_TO_COLOR_RAM && !stream->address ? CP_COLOR_RAM : stream->address;
}

static bool put_stream(writer *out, const cp_item *item, const cp_stream *stream)
{
    if (stream->is_preloaded) return true;
    if (is_vectors(stream)) return put_vectors(out, item, stream);
    const bool is_color = stream->target == CP_TO_COLOR_RAM;
    const uint32_t address = record_address(stream);
    cp_script_record *record =
        put_record(out, item, CP_OP_CODEC + stream->codec, address, stream->packed.stream);
    record->cycles += stream->packed.cycles;
    record->stream = stream;
    if (is_color) current(out)->bytes.data[record->offset + 1] |= CP_CONTROL_COLOR_RAM;
    if (stream->filter != CP_FILTER_NONE)
        put_short(out, item, CP_OP_FILTER, address, (uint8_t)stream->filter)->cycles +=
            cp_filter_cycles(stream->filter);
    return true;
}

static void put_save(writer *out, const cp_item *save)
{
    cp_buf body = {0};
    cp_put_byte(out->ctx, &body, 0);
    cp_put_le(out->ctx, &body, save->range.end - save->range.start, 2);
    if (out->opts->describe_save) out->opts->describe_save(out->ctx, save, out->opts->user, &body);
    body.data[0] = (uint8_t)(body.size - 1);
    put_record(out, save, CP_OP_SAVE, save->range.start, cp_buf_span(body));
}

static bool put_rom_entry(writer *out, const cp_item *item)
{
    if (!out->opts->has_rom) {
        cp_error(out->ctx, item->place, "'%s' stays in ROM, which this medium lacks", item->name);
        return cp_help(out->ctx, "build a cartridge with banks, or let the entry load into RAM");
    }
    CP_EACH (stream, item->streams) {
        const size_t size = stream->raw.size;
        const uint8_t body[] = {item->rom_bank, (uint8_t)size, (uint8_t)(size >> 8)};
        put_record(out, item, CP_OP_ROM, stream->address, (cp_span){body, sizeof body});
    }
    return true;
}

static uint8_t calls_of_entry(const writer *out, const cp_item *item)
{
    if (item->in_rom) return 0;
    if (item->kind == CP_ITEM_SAVE)
        return out->opts->describe_save ? CP_CALL_LOAD | CP_CALL_SAVE : 0;
    uint8_t calls = cp_loads_in_place(item) ? CP_CALL_LOAD : 0;
    if (calls && item->kind == CP_ITEM_CODE) calls |= CP_CALL_RUN;
    if (item->streams.count != 1 || is_vectors(item->streams.at)) return calls;
    const cp_stream *stream = item->streams.at;
    const bool opens = stream->codec <= CP_CODEC_RLE && stream->filter == CP_FILTER_NONE;
    return calls | CP_CALL_LOAD_TO | (opens ? CP_CALL_OPEN : 0);
}

/* Makes a load of the records from number `first` on. */
static void end_load(writer *out, cp_item *item, size_t first, uint8_t calls, uint8_t end)
{
    cp_script_string *string = current(out);
    const uint32_t offset = string->records.at[first].offset;
    string->bytes.data[offset] = calls | end;
    string->bytes.data[string->records.at[string->records.count - 1].offset + 1] |= end;
    CP_PUSH(out->ctx, out->script->loads,
            (cp_script_load){item ? item->id : out->script->boot_id,
                             (uint32_t)out->script->strings.count - 1, offset,
                             (uint32_t)string->bytes.size - offset, item});
}

static bool put_entry(writer *out, cp_item *item)
{
    const size_t first = current(out)->records.count;
    if (item->kind == CP_ITEM_SAVE) {
        put_save(out, item);
    } else if (item->in_rom) {
        if (!put_rom_entry(out, item)) return false;
    } else {
        CP_EACH (stream, item->streams)
            if (!put_stream(out, item, stream)) return false;
        if (out->opts->forgetting && !item->resident)
            put_short(out, item, CP_OP_FORGET, CP_VECTORS, 0);
    }
    if (item->kind == CP_ITEM_CODE || first == current(out)->records.count)
        put_short(out, item, CP_OP_START, item->start, item->port);
    end_load(out, item, first, calls_of_entry(out, item), CP_END_OF_ENTRY);
    return true;
}

/* A record of the group's own comes first, so that its id and its first entry's differ. */
static bool put_group(writer *out, cp_item *group)
{
    const size_t first = current(out)->records.count;
    put_short(out, group, out->opts->forgetting ? CP_OP_FORGET : CP_OP_START, 0, 0);
    const cp_item *code = NULL, *last = NULL;
    for (cp_item *member = group + 1; member <= group + group->member_count; member++) {
        if (!cp_loads_in_place(member)) continue;
        if (!put_entry(out, member)) return false;
        if (!code && member->kind == CP_ITEM_CODE) code = member;
        last = member;
    }
    if (code && code != last) put_short(out, group, CP_OP_START, code->start, code->port);
    end_load(out, group, first, CP_CALL_LOAD | (code ? CP_CALL_RUN : 0), CP_END_OF_GROUP);
    return true;
}

static size_t item_span(const cp_item *item)
{
    return item->kind == CP_ITEM_GROUP ? item->member_count + 1 : 1;
}

/* The group, or the entry in a slot of its own, that holds the first code; NULL if it is resident.
 */
static cp_item *boot_holder(const cp_content *content)
{
    cp_item *item = content->items.at;
    while (item + item_span(item) <= &content->items.at[content->boot]) item += item_span(item);
    return item->kind == CP_ITEM_GROUP || !item->resident ? item : NULL;
}

static bool is_booted_alone(const cp_item *item)
{
    return item->kind != CP_ITEM_GROUP && item->at_boot && cp_loads_in_place(item);
}

static bool put_item(writer *out, cp_item *item)
{
    return item->kind == CP_ITEM_GROUP ? put_group(out, item) : put_entry(out, item);
}

/* The boot runs through the residents and on into the first code's group. */
static bool put_boot(writer *out, cp_item *holder)
{
    cp_item *items = out->content->items.at;
    begin_string(out, holder);
    put_short(out, NULL, CP_OP_START, 0, 0);
    for (cp_item *item = items; item < items + out->content->items.count; item += item_span(item))
        if (item != holder && is_booted_alone(item) && !put_entry(out, item)) return false;
    if (holder && !put_item(out, holder)) return false;
    end_load(out, NULL, 0, CP_CALL_BOOT, CP_END_OF_GROUP);
    return true;
}

static bool put_others(writer *out, const cp_item *holder)
{
    cp_item *items = out->content->items.at;
    for (cp_item *item = items; item < items + out->content->items.count; item += item_span(item)) {
        if (item != holder && !is_booted_alone(item)) {
            begin_string(out, item);
            if (!put_item(out, item)) return false;
        }
        for (cp_item *member = item + 1; member < item + item_span(item); member++) {
            if (cp_loads_in_place(member)) continue;
            begin_string(out, member);
            if (!put_entry(out, member)) return false;
        }
    }
    return true;
}

/* The lowest free id, since it most often joins a run of others in a directory. */
static bool choose_boot_id(cp_ctx *ctx, const cp_content *content, uint16_t *id)
{
    bool *used = CP_NEW(ctx, bool, ID_COUNT + 1);
    CP_EACH (item, content->items) used[item->id] = true;
    uint32_t lowest = 0;
    while (used[lowest]) lowest++;
    cp_free(used);
    *id = (uint16_t)lowest;
    return lowest < ID_COUNT || cp_error(ctx, content->place, "the list leaves no id for the boot");
}

static int by_id(const void *a, const void *b)
{
    return ((const cp_script_load *)a)->id - ((const cp_script_load *)b)->id;
}

bool cp_script_write(cp_ctx *ctx, cp_content *content, const cp_script_opts *opts, cp_script *out)
{
    *out = (cp_script){.names = cp_names_pack(ctx, content)};
    writer to = {ctx, content, opts, out};
    cp_item *holder = boot_holder(content);
    if (!choose_boot_id(ctx, content, &out->boot_id) || !put_boot(&to, holder) ||
        !put_others(&to, holder))
        return false;
    qsort(out->loads.at, out->loads.count, sizeof *out->loads.at, by_id);
    return true;
}

static int by_offset(const void *offset, const void *record)
{
    return (int)*(const uint32_t *)offset - (int)((const cp_script_record *)record)->offset;
}

uint32_t cp_script_cycles(const cp_script *script, const cp_script_load *load)
{
    const cp_script_string *string = &script->strings.at[load->string];
    const cp_script_record *record = bsearch(&load->offset, string->records.at,
                                             string->records.count, sizeof *record, by_offset);
    uint32_t cycles = 0;
    for (uint32_t size = 0; size < load->size; record++) {
        cycles += record->cycles;
        size += record->size;
    }
    return cycles;
}

uint32_t cp_save_key(const cp_item *save)
{
    const uint8_t number[] = {0, (uint8_t)save->save_number, (uint8_t)(save->save_number >> 8)};
    const uLong of_name = crc32(0, (const Bytef *)save->name, (uInt)strlen(save->name));
    return (uint32_t)crc32(of_name, number, sizeof number);
}
