#include "packer/report/html.h"

#include <string.h>

#include "packer/report/preview.h"
#include "packer/report/text.h"

static const char style[] =
    ":root{color-scheme:light dark;--line:#8885;--lane:#8882}"
    "body{font:14px/1.45 system-ui,sans-serif;max-width:1200px;margin:2em auto;padding:0 1em}"
    "h2{margin-top:1.8em}h3{margin:1em 0 .3em}small,.lane>b{font-weight:400;opacity:.75}"
    ".lane{display:grid;grid-template-columns:9em 1fr;margin:2px 0;align-items:center}"
    ".lane>b{overflow:hidden;text-overflow:ellipsis}"
    ".bar{position:relative;height:26px;background:var(--lane)}"
    ".bar>i{position:absolute;height:100%;min-width:2px;overflow:hidden;white-space:nowrap;"
    "font:11px/26px system-ui,sans-serif;text-indent:3px;color:#fff;background:#667;"
    "box-shadow:inset 0 0 0 1px #0004}"
    ".ruler{background:none}.ruler>i{background:none;color:inherit;box-shadow:inset 1px 0 "
    "var(--line)}"
    ".bar>.code{background:#3a63c8}.bar>.img{background:#a040a8}.bar>.map{background:#2c8440}"
    ".bar>.sprites{background:#b85c14}.bar>.song{background:#13808a}.bar>.loader{background:#333}"
    ".bar>.reserve,.bar>.save{background:#80703c}.bar>.slot,.bar>.rom{background:#8884;color:"
    "inherit}"
    ".bar>.overlap{background:repeating-linear-gradient(45deg,#d00c 0 6px,#800c 6px "
    "12px);z-index:1}"
    "table{border-collapse:collapse}td,th{padding:2px 12px 2px 0;text-align:right;"
    "border-bottom:1px solid var(--line)}.left{text-align:left}"
    "tr.overlap,.errors{color:#e22;font-weight:600}tr.free{opacity:.55}"
    "summary{cursor:pointer;margin:.4em 0}"
    ".units{display:flex;flex-wrap:wrap;gap:2px}.units>i{width:14px;height:22px;"
    "background:linear-gradient(to top,#3a63c8 var(--used),var(--lane) 0)}"
    ".assets{display:flex;flex-wrap:wrap;gap:1.2em}figure{margin:0;max-width:100%}"
    "figure>div{overflow:auto;max-height:420px}img{image-rendering:pixelated;display:block}"
    "figcaption{max-width:46em}";

static const char *escaped(cp_ctx *ctx, const char *text)
{
    cp_buf out = {0};
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            cp_print(ctx, &out, "&#%d;", *text);
        else
            cp_put_byte(ctx, &out, (uint8_t)*text);
    }
    return cp_buf_text(ctx, &out);
}

static void print_box(cp_ctx *ctx, cp_buf *out, cp_range range, const char *classes,
                      const char *label)
{
    cp_print(ctx, out, "<i class=\"%s\" style=\"left:%.3f%%;width:%.3f%%\" title=\"%s: %s\">%s</i>",
             classes, range.start / 655.36, (range.end - range.start) / 655.36,
             cp_range_text(ctx, range), escaped(ctx, label), escaped(ctx, label));
}

static void print_ruler(cp_ctx *ctx, cp_buf *out)
{
    static const struct {
        cp_range range;
        const char *name;
    } covers[] = {
        {{0x1000, 0x2000}, "glyph ROM"}, {{0x9000, 0xa000}, "glyph ROM"},
        {{0xa000, 0xc000}, "BASIC"},     {{0xd000, 0xe000}, "I/O"},
        {{0xe000, 0x10000}, "KERNAL"},
    };
    cp_print(ctx, out, "<div class=lane><b></b><div class=\"bar ruler\">");
    for (uint32_t at = 0; at < 0x10000; at += 0x1000)
        print_box(ctx, out, (cp_range){at, at + 0x1000}, "", cp_format(ctx, "$%04x", at));
    cp_print(ctx, out, "</div></div>\n<div class=lane><b>hardware</b><div class=bar>");
    for (size_t i = 0; i < CP_COUNT(covers); i++)
        print_box(ctx, out, covers[i].range, "rom", covers[i].name);
    cp_print(ctx, out, "</div></div>\n");
}

static const char *class_of(const json_t *row)
{
    return json_object_get(row, "overlaps") ? "overlap" : cp_field_text(row, "kind");
}

static void print_lane(cp_ctx *ctx, cp_buf *out, const char *name, const json_t *owner)
{
    cp_print(ctx, out, "<div class=lane><b>%s</b><div class=bar>", escaped(ctx, name));
    const json_t *row = NULL;
    CP_EACH_FIELD(row, owner, "memory")
    {
        const uint32_t start = cp_field_number(row, "address");
        if (!cp_equal(class_of(row), "free"))
            print_box(ctx, out, (cp_range){start, start + cp_field_number(row, "size")},
                      class_of(row), cp_row_label(ctx, row));
    }
    cp_print(ctx, out, "</div></div>\n");
}

static void print_rows(cp_ctx *ctx, cp_buf *out, const char *name, const json_t *owner,
                       const char *key)
{
    const json_t *row = NULL;
    CP_EACH_FIELD(row, owner, key)
    {
        const char *where = cp_field_text(row, "where");
        cp_print(ctx, out,
                 "<tr class=%s><td class=left>%s<td class=left>%s<td>%u<td class=left>%s%s\n",
                 class_of(row), row_index ? "" : escaped(ctx, name),
                 *where ? where : cp_row_range(ctx, row), cp_field_number(row, "size"),
                 escaped(ctx, cp_row_label(ctx, row)),
                 json_object_get(row, "overlaps") ? ": overlap" : "");
    }
}

static void print_memory(cp_ctx *ctx, cp_buf *out, const json_t *report)
{
    cp_buf rows = {0};
    cp_print(ctx, out, "<h2>Memory</h2>\n");
    print_ruler(ctx, out);
    print_lane(ctx, out, "resident", report);
    print_rows(ctx, &rows, "resident", report, "memory");
    const json_t *slot = NULL, *group = NULL;
    CP_EACH_FIELD(slot, report, "slots")
    {
        cp_print(ctx, out, "<h3>Slot %s</h3>\n", escaped(ctx, cp_field_text(slot, "name")));
        CP_EACH_FIELD(group, slot, "groups")
        {
            print_lane(ctx, out, cp_field_text(group, "name"), group);
            print_rows(ctx, &rows, cp_field_text(group, "name"), group, "memory");
        }
    }
    print_rows(ctx, &rows, "elsewhere", report, "elsewhere");
    cp_print(ctx, out,
             "<details><summary>Addresses and gaps</summary><table>\n%s</table></details>\n",
             cp_buf_text(ctx, &rows));
}

static void print_use(cp_ctx *ctx, cp_buf *out, const json_t *use)
{
    cp_print(ctx, out, "<h2>Medium</h2>\n<p>%s</p>\n<div class=units>", cp_use_text(ctx, use));
    const json_t *bytes = NULL;
    CP_EACH_FIELD(bytes, use, "used")
    {
        const uint32_t used = (uint32_t)json_integer_value(bytes),
                       size = CP_MAX(cp_field_number(use, "unit_size"), 1);
        cp_print(ctx, out, "<i style=\"--used:%u%%\" title=\"%s %zu: %u bytes\"></i>",
                 (used * 100 + size - 1) / size, cp_field_text(use, "unit"), bytes_index, used);
    }
    cp_print(ctx, out, "</div>\n");
}

static void print_items(cp_ctx *ctx, cp_buf *out, const json_t *report, const char *key,
                        const char *heading)
{
    if (!json_array_size(json_object_get(report, key))) return;
    cp_print(ctx, out,
             "<h2>%s</h2>\n<table><tr><th>id<th class=left>name<th class=left>kind<th>raw<th>packed"
             "<th>cycles<th>load<th class=left>codec\n",
             heading);
    const json_t *item = NULL;
    CP_EACH_FIELD(item, report, key)
    cp_print(
        ctx, out,
        "<tr><td>%u<td class=left>%s<td class=left>%s<td>%u<td>%u<td>%u<td>%s<td class=left>%s\n",
        cp_field_number(item, "id"), escaped(ctx, cp_field_text(item, "name")),
        cp_field_text(item, "kind"), cp_field_number(item, "raw"), cp_field_number(item, "packed"),
        cp_field_number(item, "cycles"), cp_load_time_text(ctx, item), cp_codecs_text(ctx, item));
    cp_print(ctx, out, "</table>\n");
}

static void print_assets(cp_ctx *ctx, cp_buf *out, const cp_project *project)
{
    cp_print(ctx, out, "<h2>Assets</h2>\n<div class=assets>\n");
    CP_EACH (at, project->entries) {
        const cp_entry *entry = *at;
        if (entry->kind != CP_ENTRY_ASSET) continue;
        const char *name = escaped(ctx, entry->name);
        cp_print(ctx, out, "<figure><div><img alt=\"%s\" src=\"", name);
        const uint32_t width = cp_print_preview_url(ctx, out, entry->asset);
        cp_print(ctx, out, "\" width=%u></div><figcaption>%s <small>%s</small>", width, name,
                 escaped(ctx, entry->source ? entry->source : "shared"));
        CP_EACH (remark, entry->asset->remarks)
            cp_print(ctx, out, "<br><small>%s</small>", escaped(ctx, *remark));
        cp_print(ctx, out, "</figcaption></figure>\n");
    }
    cp_print(ctx, out, "</div>\n");
}

void cp_print_html_report(cp_ctx *ctx, cp_buf *out, const json_t *report, const cp_project *project)
{
    const char *title = escaped(ctx, cp_field_text(report, "title"));
    cp_print(ctx, out,
             "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
             "<meta name=viewport content=\"width=device-width\">\n<title>%s</title>\n"
             "<style>%s</style>\n<h1>%s <small>on %s</small></h1>\n",
             title, style, title, cp_field_text(report, "medium"));
    const json_t *error = NULL;
    CP_EACH_FIELD(error, report, "errors")
    cp_print(ctx, out, "<p class=errors>%s</p>\n", escaped(ctx, json_string_value(error)));
    print_memory(ctx, out, report);
    if (json_object_get(report, "use")) print_use(ctx, out, json_object_get(report, "use"));
    print_items(ctx, out, report, "entries", "Entries");
    print_items(ctx, out, report, "groups", "Groups");
    print_items(ctx, out, report, "viewer", "Viewer");
    print_assets(ctx, out, project);
    cp_print(ctx, out, "</html>\n");
}
