#include "packer/report/model.h"

#include "formats/base/c64.h"
#include "packer/report/memory_map.h"

static void set_number(json_t *object, const char *key, uint64_t value)
{
    json_object_set_new(object, key, json_integer((json_int_t)value));
}

static json_t *describe_stream(const cp_stream *stream)
{
    json_t *described =
        json_pack("{ss sI sI sI}", "codec", cp_codec_names[stream->codec], "raw",
                  (json_int_t)stream->raw.size, "packed", (json_int_t)stream->packed.stream.size,
                  "cycles", (json_int_t)stream->packed.cycles);
    if (stream->target != CP_TO_CALLER) set_number(described, "address", stream->address);
    return described;
}

/* The totals are those of `count` items: an entry alone, or a group and its entries. */
static json_t *describe_item(const cp_build *build, const cp_item *item, size_t count)
{
    uint64_t raw = 0, packed = 0, cycles = 0;
    for (size_t i = 0; i < count; i++) {
        CP_EACH (stream, item[i].streams) {
            raw += stream->raw.size;
            packed += stream->packed.stream.size;
            cycles += stream->packed.cycles;
        }
    }
    json_t *described = json_pack("{ss si}", "name", item->name, "id", item->id);
    set_number(described, "raw", raw + (item->range.end - item->range.start));
    set_number(described, "packed", packed);
    set_number(described, "cycles", cycles);
    if (build->has_layout) set_number(described, "load_cycles", item->load_cycles);
    return described;
}

static json_t *describe_entry(cp_ctx *ctx, const cp_build *build, const cp_item *item,
                              const cp_entry *entry)
{
    json_t *described = describe_item(build, item, 1), *streams = json_array(),
           *remarks = json_array();
    const char *kind = entry->stage                 ? entry->stage->name
                       : item->kind == CP_ITEM_SAVE ? "save"
                                                    : "code";
    json_object_set_new(described, "kind", json_string(kind));
    if (entry->group && !entry->group->of_one)
        json_object_set_new(described, "group", json_string(entry->group->name));
    CP_EACH (stream, item->streams) json_array_append_new(streams, describe_stream(stream));
    for (size_t i = 0; entry->asset && i < entry->asset->remarks.count; i++)
        json_array_append_new(remarks, cp_json_string(ctx, entry->asset->remarks.at[i]));
    json_object_set_new(described, "streams", streams);
    json_object_set_new(described, "remarks", remarks);
    return described;
}

static json_t *describe_use(const cp_layout *layout)
{
    json_t *used = json_array();
    CP_EACH (bytes, layout->used) json_array_append_new(used, json_integer(*bytes));
    return json_pack("{sI ss sI so}", "size", (json_int_t)layout->size, "unit",
                     layout->unit ? layout->unit : "file", "unit_size",
                     (json_int_t)layout->unit_size, "used", used);
}

static json_t *list_errors(cp_ctx *ctx)
{
    json_t *errors = json_array();
    CP_EACH (message, ctx->messages)
        if (message->severity == CP_ERROR)
            json_array_append_new(errors, cp_json_string(ctx, message->text));
    return errors;
}

json_t *cp_report_model(cp_ctx *ctx, const cp_build *build)
{
    json_t *entries = json_array(), *groups = json_array(), *viewer = json_array();
    for (size_t i = 0; i < build->content.items.count; i++) {
        const cp_item *item = &build->content.items.at[i];
        const cp_entry *entry = build->item_entries.at[i];
        if (entry)
            json_array_append_new(entry->shows ? viewer : entries,
                                  describe_entry(ctx, build, item, entry));
        else
            json_array_append_new(groups, describe_item(build, item, 1 + item->member_count));
    }
    json_t *report =
        json_pack("{so ss so so so so}", "title", cp_json_string(ctx, build->content.title),
                  "medium", build->medium->name, "errors", list_errors(ctx), "entries", entries,
                  "groups", groups, "viewer", viewer);
    cp_add_memory_maps(ctx, &build->project, report);
    if (build->has_layout) json_object_set_new(report, "use", describe_use(&build->layout));
    return cp_json_keep(ctx, report);
}

const char *cp_row_range(cp_ctx *ctx, const json_t *row)
{
    const uint32_t start = cp_field_number(row, "address");
    return cp_range_text(ctx, (cp_range){start, start + cp_field_number(row, "size")});
}

const char *cp_row_label(cp_ctx *ctx, const json_t *row)
{
    const char *name = cp_field_text(row, "name"), *part = cp_field_text(row, "part");
    const char *kind = cp_field_text(row, "kind");
    if (cp_equal(kind, "slot")) return cp_format(ctx, "slot %s", name);
    if (*part) return cp_format(ctx, "%s (%s)", name, part);
    return *name ? name : kind;
}

const char *cp_load_time_text(cp_ctx *ctx, const json_t *item)
{
    if (!json_object_get(item, "load_cycles")) return "-";
    return cp_format(ctx, "%.2f s", (double)cp_field_number(item, "load_cycles") / CP_PAL_HERTZ);
}
