#include "packer/media/inspect.h"

#include <stdlib.h>

#include "formats/base/c64.h"
#include "packer/media/names.h"
#include "packer/media/record.h"

enum {
    ID_COUNT = 0x10000,
    MAX_UNPACKED = 256 << 20, /* of all entries; a damaged directory could name one many times */
    RECORD_WEIGHT = 64,       /* what a record counts for towards that */
};

typedef struct {
    cp_ctx *ctx; /* for one entry */
    const cp_stored *stored;
    cp_place place;
    cp_reader in;
    cp_buf bytes;
    size_t largest_stream;
    size_t work;
    cp_listed_entry entry;
} reader;

static void add_bytes(reader *from, cp_span bytes, const char *codec)
{
    if (!from->entry.codec || bytes.size > from->largest_stream) {
        from->entry.codec = codec;
        from->largest_stream = bytes.size;
    }
    from->entry.size += (uint32_t)bytes.size;
    from->work += bytes.size;
    cp_put_span(from->ctx, &from->bytes, bytes);
}

static bool read_stream(reader *from, cp_codec_id codec)
{
    cp_span bytes;
    if (!cp_unpack(from->ctx, &from->in, from->place, &bytes)) return false;
    add_bytes(from, bytes, cp_codec_names[codec]);
    return true;
}

static bool read_rom_entry(reader *from, uint32_t address)
{
    const size_t bank = cp_take_byte(&from->in), size = cp_take_le(&from->in, 2);
    if (bank >= from->stored->rom_banks.count) return false;
    const cp_span bytes = cp_slice(from->stored->rom_banks.at[bank], address - CP_ROM_START, size);
    add_bytes(from, bytes, "rom");
    from->entry.packed_size += (uint32_t)size;
    return bytes.size == size;
}

static bool read_body(reader *from, unsigned operation, uint32_t address)
{
    if (operation >= CP_OP_CODEC && operation < CP_OP_CODEC + CP_CODEC_COUNT)
        return read_stream(from, operation - CP_OP_CODEC);
    if (operation == CP_OP_ROM) return read_rom_entry(from, address);
    const uint8_t argument = cp_take_byte(&from->in);
    if (operation == CP_OP_SAVE) {
        cp_reader payload = {.bytes = cp_take(&from->in, argument)};
        from->entry.kind = CP_ITEM_SAVE;
        from->entry.size = cp_take_le(&payload, 2);
    }
    return operation < CP_OP_COUNT && operation != CP_OP_OPEN;
}

static bool read_records(reader *from, uint8_t calls)
{
    cp_listed_entry *entry = &from->entry;
    for (bool is_placed = false;;) {
        cp_take_byte(&from->in);
        const uint8_t control = cp_take_byte(&from->in);
        const uint32_t address = cp_take_le(&from->in, 2);
        const unsigned operation = control >> CP_CONTROL_OPERATION_SHIFT & CP_OPERATION_MASK;
        if (from->in.overrun || !read_body(from, operation, address)) return false;
        if (control & CP_CONTROL_DATA && entry->kind == CP_ITEM_ASSET) entry->kind = CP_ITEM_DATA;
        if (!is_placed && (entry->codec || entry->kind == CP_ITEM_SAVE)) {
            is_placed = true;
            entry->address = (uint16_t)address;
            entry->has_address = entry->kind != CP_ITEM_GROUP &&
                                 (calls & CP_CALL_LOAD || !(calls & CP_CALL_LOAD_TO));
        }
        from->work += RECORD_WEIGHT;
        if (from->work > MAX_UNPACKED || from->in.overrun) return false;
        if (control & calls & (CP_END_OF_ENTRY | CP_END_OF_GROUP)) return true;
    }
}

static bool read_entry(cp_ctx *ctx, reader *from, const cp_stored_load *load)
{
    const uint8_t calls = load->bytes.data[0];
    from->entry.kind = calls & CP_END_OF_GROUP ? CP_ITEM_GROUP
                       : calls & CP_CALL_RUN   ? CP_ITEM_CODE
                                               : CP_ITEM_ASSET;
    from->ctx = cp_ctx_new();
    const bool ok = read_records(from, calls);
    from->entry.packed_size += (uint32_t)from->in.at;
    if (from->entry.kind == CP_ITEM_GROUP) from->entry.codec = NULL;
    if (from->entry.kind == CP_ITEM_DATA)
        from->entry.bytes = (cp_span){cp_copy(ctx, cp_buf_span(from->bytes)), from->bytes.size};
    cp_ctx_free(from->ctx);
    return ok || cp_error(ctx, from->place, "the entry with the id %u is damaged", load->id);
}

static int by_id(const void *a, const void *b)
{
    return ((const cp_listed_entry *)a)->id - ((const cp_listed_entry *)b)->id;
}

static bool list_entries(cp_ctx *ctx, cp_place place, cp_listing *out)
{
    const char **names = CP_NEW(ctx, const char *, ID_COUNT);
    bool *seen = CP_NEW(ctx, bool, ID_COUNT);
    const cp_stored_names stored_names = cp_names_unpack(ctx, out->stored.names);
    CP_EACH (name, stored_names) names[name->id] = name->name;
    size_t work = 0;
    CP_EACH (load, out->stored.loads) {
        if (seen[load->id]) return cp_error(ctx, place, "the directory is damaged");
        seen[load->id] = true;
        reader from = {.stored = &out->stored, place, {.bytes = load->bytes}, .work = work};
        from.entry = (cp_listed_entry){load->id, names[load->id], .is_here = load->bytes.size};
        if (from.entry.is_here && load->bytes.data[0] == (CP_CALL_BOOT | CP_END_OF_GROUP)) continue;
        if (from.entry.is_here && !read_entry(ctx, &from, load)) return false;
        work = from.work;
        CP_PUSH(ctx, out->entries, from.entry);
    }
    if (out->entries.count)
        qsort(out->entries.at, out->entries.count, sizeof *out->entries.at, by_id);
    return true;
}

bool cp_inspect(cp_ctx *ctx, cp_file image, cp_listing *out)
{
    *out = (cp_listing){0};
    for (const cp_medium *const *medium = cp_media; *medium; medium++)
        if ((*medium)->recognizes && (*medium)->recognizes(image.content))
            return (*medium)->read(ctx, image, &out->stored) &&
                   list_entries(ctx, cp_in(image.path), out);
    return cp_error(ctx, cp_in(image.path),
                    "not a cartridge, a disk or a program with a directory that c64pack made");
}
