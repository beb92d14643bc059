#include "packer/report/text.h"

#include <string.h>

enum { UNITS_A_LINE = 64 };

const char *cp_use_text(cp_ctx *ctx, const json_t *use)
{
    const json_t *bytes = NULL;
    size_t units = 0;
    CP_EACH_FIELD(bytes, use, "used") units += json_integer_value(bytes) > 0;
    const size_t all = json_array_size(json_object_get(use, "used"));
    return cp_format(ctx, "%u bytes, in %zu%s %s%s", cp_field_number(use, "size"), units,
                     all > units ? cp_format(ctx, " of the image's %zu", all) : "",
                     cp_field_text(use, "unit"), all == 1 ? "" : "s");
}

const char *cp_codecs_text(cp_ctx *ctx, const json_t *entry)
{
    const char *text = "";
    const json_t *stream = NULL;
    CP_EACH_FIELD(stream, entry, "streams")
    if (!strstr(text, cp_field_text(stream, "codec")))
        text = cp_format(ctx, "%s%s%s", text, *text ? "+" : "", cp_field_text(stream, "codec"));
    return text;
}

static void print_map(cp_ctx *ctx, cp_buf *out, const json_t *owner, const char *key, int indent)
{
    const json_t *row = NULL;
    CP_EACH_FIELD(row, owner, key)
    {
        const char *where = cp_field_text(row, "where");
        cp_print(ctx, out, "%*s%-11s %6u  %s%s\n", indent, "",
                 *where ? where : cp_row_range(ctx, row), cp_field_number(row, "size"),
                 cp_row_label(ctx, row), json_object_get(row, "overlaps") ? "  <<< OVERLAP" : "");
    }
}

static void print_items(cp_ctx *ctx, cp_buf *out, const json_t *report, const char *key,
                        const char *heading)
{
    if (!json_array_size(json_object_get(report, key))) return;
    cp_print(ctx, out, "\n%-32s %7s %7s %9s %9s  codec\n", heading, "raw", "packed", "cycles",
             "load");
    const json_t *item = NULL, *remark = NULL;
    CP_EACH_FIELD(item, report, key)
    {
        cp_print(ctx, out, "%5u  %-25s %7u %7u %9u %9s  %s\n", cp_field_number(item, "id"),
                 cp_field_text(item, "name"), cp_field_number(item, "raw"),
                 cp_field_number(item, "packed"), cp_field_number(item, "cycles"),
                 cp_load_time_text(ctx, item), cp_codecs_text(ctx, item));
        CP_EACH_FIELD(remark, item, "remarks")
        cp_print(ctx, out, "         %s\n", json_string_value(remark));
    }
}

static void print_use(cp_ctx *ctx, cp_buf *out, const json_t *use)
{
    cp_print(ctx, out, "\nMedium: %s (. empty, + partly used, # full)", cp_use_text(ctx, use));
    const json_t *bytes = NULL;
    CP_EACH_FIELD(bytes, use, "used")
    {
        const json_int_t used = json_integer_value(bytes);
        if (bytes_index % UNITS_A_LINE == 0) cp_print(ctx, out, "\n%5zu  ", bytes_index);
        cp_put_byte(ctx, out, !used ? '.' : used < cp_field_number(use, "unit_size") ? '+' : '#');
    }
    cp_put_byte(ctx, out, '\n');
}

void cp_print_report(cp_ctx *ctx, cp_buf *out, const json_t *report)
{
    cp_print(ctx, out, "%s, on %s\n\nMemory\n", cp_field_text(report, "title"),
             cp_field_text(report, "medium"));
    print_map(ctx, out, report, "memory", 2);
    print_map(ctx, out, report, "elsewhere", 2);
    const json_t *slot = NULL, *group = NULL;
    CP_EACH_FIELD(slot, report, "slots")
    {
        cp_print(ctx, out, "\nSlot %s\n", cp_field_text(slot, "name"));
        CP_EACH_FIELD(group, slot, "groups")
        {
            cp_print(ctx, out, "  %s\n", cp_field_text(group, "name"));
            print_map(ctx, out, group, "memory", 4);
        }
    }
    print_items(ctx, out, report, "entries", "   id  entry");
    print_items(ctx, out, report, "groups", "   id  group");
    print_items(ctx, out, report, "viewer", "   id  viewer");
    if (json_object_get(report, "use")) print_use(ctx, out, json_object_get(report, "use"));
}
