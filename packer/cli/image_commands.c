#include "packer/cli/image_commands.h"

#include "formats/base/file.h"
#include "formats/base/json.h"
#include "packer/media/inspect.h"

static const char *const kinds[] = {
    [CP_ITEM_ASSET] = "asset", [CP_ITEM_DATA] = "data",   [CP_ITEM_CODE] = "code",
    [CP_ITEM_SAVE] = "save",   [CP_ITEM_GROUP] = "group",
};

static void print_text(cp_ctx *ctx, cp_buf *out, const cp_listing *listing)
{
    const cp_stored *stored = &listing->stored;
    cp_print(ctx, out, "%s", stored->medium);
    if (stored->title) cp_print(ctx, out, " \"%s\"", stored->title);
    cp_print(ctx, out, "\n%s\n", stored->summary ? stored->summary : "");
    cp_print(ctx, out, "   id  kind   address    size  packed  codec  name\n");
    CP_EACH (entry, listing->entries) {
        const char *name = entry->name ? entry->name : "-";
        if (!entry->is_here) {
            cp_print(ctx, out, "%5u  %-37s  %s\n", entry->id, "on another side", name);
            continue;
        }
        cp_print(ctx, out, "%5u  %-5s  %7s  %6u  %6u  %-5s  %s\n", entry->id, kinds[entry->kind],
                 entry->has_address ? cp_format(ctx, "$%04x", entry->address) : "-", entry->size,
                 entry->packed_size, entry->codec ? entry->codec : "-", name);
    }
}

static json_t *entry_json(const cp_listed_entry *entry)
{
    if (!entry->is_here) return json_pack("{si ss*}", "id", entry->id, "name", entry->name);
    return json_pack("{si ss* ss so* si si ss*}", "id", entry->id, "name", entry->name, "kind",
                     kinds[entry->kind], "address",
                     entry->has_address ? json_integer(entry->address) : NULL, "raw",
                     (int)entry->size, "packed", (int)entry->packed_size, "codec", entry->codec);
}

static void print_json(cp_ctx *ctx, cp_buf *out, const cp_listing *listing)
{
    const cp_stored *stored = &listing->stored;
    json_t *entries = json_array();
    CP_EACH (entry, listing->entries) json_array_append_new(entries, entry_json(entry));
    json_t *title = stored->title ? cp_json_string(ctx, stored->title) : NULL;
    json_t *document =
        json_pack("{ss so* so}", "medium", stored->medium, "title", title, "entries", entries);
    cp_json_print(ctx, out, cp_json_keep(ctx, document));
}

static bool read_image(cp_ctx *ctx, const cp_call *call, cp_listing *listing)
{
    cp_file image;
    return cp_read(ctx, call->arguments.at[0], cp_in(NULL), &image) &&
           cp_inspect(ctx, image, listing);
}

static cp_exit list(cp_ctx *ctx, cp_call *call)
{
    cp_listing listing;
    if (!read_image(ctx, call, &listing)) return CP_EXIT_BAD_INPUT;
    (cp_get(&call->settings, "json") ? print_json : print_text)(ctx, &call->out, &listing);
    return CP_EXIT_DONE;
}

static cp_exit extract(cp_ctx *ctx, cp_call *call)
{
    cp_listing listing;
    if (!read_image(ctx, call, &listing)) return CP_EXIT_BAD_INPUT;
    const char *folder = cp_get_text(&call->settings, "output", NULL);
    CP_EACH (entry, listing.entries)
        if (entry->kind == CP_ITEM_DATA)
            cp_emit(ctx, cp_format(ctx, "%s/%u.bin", folder, entry->id), entry->bytes);
    if (!ctx->outputs.count) cp_warning(ctx, cp_in(call->arguments.at[0]), "it has no data entry");
    if (cp_get(&call->settings, "json")) print_json(ctx, &call->out, &listing);
    return CP_EXIT_DONE;
}

const cp_command cp_ls_command = {
    .name = "ls",
    .arguments = "IMAGE",
    .summary = "list the entries of a cartridge, disk or program",
    .examples = (const char *const[]){"c64pack ls game.crt", "c64pack ls game.d64 --json", NULL},
    .run = list,
};

const cp_command cp_extract_command = {
    .name = "extract",
    .arguments = "IMAGE",
    .summary = "write each data entry of an image back, unpacked, as ID.bin",
    .examples = (const char *const[]){"c64pack extract game.crt -o data", NULL},
    .output = "the folder to write to",
    .needs_output = true,
    .run = extract,
};
