#include "packer/cpu/link.h"

#include <string.h>

#include "formats/base/table.h"
#include "formats/ca65_object.h"
#include "packer/cpu/modules.h"

typedef struct linker linker;

/* A module in the link. */
typedef struct {
    cp_object_scope scope; /* first, so that the callbacks can find the rest */
    linker *link;
    const char *name;
    cp_object object;
    uint32_t *addresses; /* of its sections */
} unit;

/* An export of a unit or, without a unit, a plain value. */
typedef struct {
    const unit *unit;
    cp_object_export export;
} definition;

struct linker {
    cp_ctx *ctx; /* for what the caller does not get */
    const cp_link_opts *opts;
    CP_VEC(unit *) units;
    CP_VEC(definition) definitions;
    cp_table defined;   /* name to definition */
    cp_table exporters; /* name to embedded module; made when first needed */
    cp_table ambiguous; /* the names that several of them export */
    cp_strings segments;
};

static int64_t value_of(const definition *found)
{
    if (!found->export.expression.size) return found->export.constant;
    return cp_object_evaluate(found->export.expression, &found->unit->scope);
}

static int64_t section_address(const cp_object_scope *scope, uint32_t number)
{
    return ((const unit *)scope)->addresses[number];
}

static int64_t import_value(const cp_object_scope *scope, uint32_t number)
{
    const unit *importer = (const unit *)scope;
    size_t index = 0;
    if (!cp_table_find(&importer->link->defined, importer->object.imports.at[number], &index))
        return 0;
    return value_of(&importer->link->definitions.at[index]);
}

/* Returns the name's first definition. */
static const definition *define(linker *link, definition added)
{
    CP_PUSH(link->ctx, link->definitions, added);
    const size_t first =
        cp_table_add(link->ctx, &link->defined, added.export.name, link->definitions.count - 1);
    return &link->definitions.at[first];
}

static void define_value(linker *link, const char *name, int32_t value)
{
    define(link, (definition){.export = {.name = cp_text_span(name), .constant = value}});
}

static bool add_module(cp_ctx *ctx, linker *link, const char *name)
{
    CP_EACH (earlier, link->units)
        if (cp_equal((*earlier)->name, name)) return true;
    const cp_module *module = cp_modules;
    while (module->name && !cp_equal(module->name, name)) module++;
    if (!module->name) return cp_error(ctx, link->opts->place, "no runtime module '%s'", name);

    unit *added = CP_NEW(link->ctx, unit, 1);
    *added = (unit){{section_address, import_value}, link, name};
    if (!cp_object_read(link->ctx, module->object, false, &added->object))
        return cp_error(ctx, link->opts->place, "c64pack was built with an unsupported ca65");
    added->addresses = CP_NEW(link->ctx, uint32_t, added->object.sections.count);
    CP_PUSH(link->ctx, link->units, added);
    CP_EACH (export, added->object.exports) {
        const unit *owner = define(link, (definition){added, *export})->unit;
        if (owner && owner != added)
            return cp_error(ctx, link->opts->place, "the modules '%s' and '%s' both define '%.*s'",
                            owner->name, name, (int)export->name.size, export->name.data);
    }
    return true;
}

static void index_exporters(linker *link)
{
    for (size_t i = 0; cp_modules[i].name; i++) {
        /* A viewer exports settings for the modules that it uses, and is no library. */
        if (cp_starts_with(cp_text_span(cp_modules[i].name), "view-")) continue;
        cp_object object = {0};
        cp_object_read(link->ctx, cp_modules[i].object, true, &object);
        CP_EACH (export, object.exports)
            if (cp_table_add(link->ctx, &link->exporters, export->name, i) != i)
                cp_table_add(link->ctx, &link->ambiguous, export->name, i);
    }
}

static bool pull_in_exporters(cp_ctx *ctx, linker *link)
{
    for (size_t i = 0, found = 0; i < link->units.count; i++) {
        const unit *importer = link->units.at[i];
        CP_EACH (name, importer->object.imports) {
            if (cp_table_find(&link->defined, *name, &found) || cp_starts_with(*name, "__"))
                continue;
            if (!link->exporters.count) index_exporters(link);
            if (!cp_table_find(&link->ambiguous, *name, &found) &&
                cp_table_find(&link->exporters, *name, &found) &&
                !add_module(ctx, link, cp_modules[found].name))
                return false;
        }
    }
    return true;
}

static bool check_imports(cp_ctx *ctx, const linker *link)
{
    bool ok = true;
    cp_table reported = {0};
    size_t found = 0, number = 0;
    CP_EACH (importer, link->units) {
        CP_EACH (name, (*importer)->object.imports) {
            if (cp_table_find(&link->defined, *name, &found)) continue;
            number++;
            if (cp_table_add(link->ctx, &reported, *name, number) != number) continue;
            ok = cp_error(ctx, link->opts->place, "the module '%s' needs the symbol '%.*s'",
                          (*importer)->name, (int)name->size, name->data);
            if (cp_table_find(&link->exporters, *name, &found))
                cp_help(ctx, "several modules define it; name the one to use");
        }
    }
    return ok;
}

static bool has_area(const linker *link, const char *segment)
{
    for (const cp_link_area *area = link->opts->areas; area && area->segment; area++)
        if (cp_equal(area->segment, segment)) return true;
    return false;
}

static bool is_bss(const char *segment)
{
    const size_t length = strlen(segment);
    return length >= 3 && cp_equal(segment + length - 3, "BSS");
}

static void name_segment(linker *link, const char *segment)
{
    CP_EACH (known, link->segments)
        if (cp_equal(*known, segment)) return;
    if (!cp_equal(segment, "ZEROPAGE") && !has_area(link, segment))
        CP_PUSH(link->ctx, link->segments, segment);
}

static void order_segments(linker *link)
{
    static const char *const first[] = {"STARTUP", "CODE", "RODATA", "DATA", "BSS"};
    for (size_t i = 0; i < CP_COUNT(first); i++) name_segment(link, first[i]);
    CP_EACH (member, link->units)
        CP_EACH (section, (*member)->object.sections) name_segment(link, section->segment);
}

/* Returns the address after the segment, and raises *alignment to what it needs. */
static uint32_t place_segment(linker *link, const char *segment, uint32_t at, uint32_t *alignment)
{
    uint32_t start = at;
    bool empty = true;
    CP_EACH (member, link->units) {
        for (size_t i = 0; i < (*member)->object.sections.count; i++) {
            const cp_object_section *section = &(*member)->object.sections.at[i];
            if (!cp_equal(section->segment, segment)) continue;
            at = cp_align_up(at, section->alignment);
            *alignment = CP_MAX(*alignment, section->alignment);
            if (empty) start = at;
            empty = empty && !section->size;
            (*member)->addresses[i] = at;
            at += section->size;
        }
    }
    define_value(link, cp_format(link->ctx, "__%s_RUN__", segment), (int32_t)start);
    define_value(link, cp_format(link->ctx, "__%s_SIZE__", segment), (int32_t)(at - start));
    return at;
}

static void lay_out(cp_ctx *ctx, linker *link, cp_linked *out)
{
    const cp_link_opts *opts = link->opts;
    order_segments(link);
    uint32_t at = opts->address, ignored = 1;
    CP_EACH (segment, link->segments)
        if (!is_bss(*segment)) at = place_segment(link, *segment, at, &out->alignment);
    out->bytes.size = at - opts->address;
    CP_EACH (segment, link->segments)
        if (is_bss(*segment)) at = place_segment(link, *segment, at, &out->alignment);
    out->size = at - opts->address;
    out->zero_page_size =
        place_segment(link, "ZEROPAGE", opts->zero_page, &ignored) - opts->zero_page;

    CP_VEC(cp_span) areas = {0};
    for (const cp_link_area *area = opts->areas; area && area->segment; area++) {
        const uint32_t end = place_segment(link, area->segment, area->address, &ignored);
        CP_PUSH(ctx, areas, (cp_span){.size = end - area->address});
    }
    out->areas = areas.at;
}

static bool check_assertions(cp_ctx *ctx, const linker *link, const cp_linked *out)
{
    const cp_link_opts *opts = link->opts;
    if (opts->address + out->size > 0x10000)
        return cp_error(ctx, opts->place, "the %u bytes of '%s' do not fit from $%04x", out->size,
                        opts->modules[0], opts->address);
    if (opts->zero_page + out->zero_page_size > 0x100)
        return cp_error(ctx, opts->place, "the %u zero-page bytes of '%s' do not fit from $%02x",
                        out->zero_page_size, opts->modules[0], opts->zero_page);
    bool ok = true;
    CP_EACH (member, link->units)
        CP_EACH (assertion, (*member)->object.assertions)
            if (!cp_object_evaluate(assertion->expression, &(*member)->scope))
                ok = cp_error(ctx, opts->place, "%s: %.*s", (*member)->name,
                              (int)assertion->text.size, assertion->text.data);
    return ok;
}

/* Fills *bytes, whose size is set, with one area's segment or, for NULL, with the main area's. */
static bool render(cp_ctx *ctx, const linker *link, const cp_link_area *area, cp_span *bytes)
{
    uint8_t *image = CP_NEW(ctx, uint8_t, bytes->size);
    bytes->data = image;
    const uint32_t base = area ? area->address : link->opts->address;
    CP_EACH (member, link->units) {
        for (size_t i = 0; i < (*member)->object.sections.count; i++) {
            const cp_object_section *section = &(*member)->object.sections.at[i];
            const char *segment = section->segment;
            const bool in_main =
                !cp_equal(segment, "ZEROPAGE") && !is_bss(segment) && !has_area(link, segment);
            if (area ? !cp_equal(segment, area->segment) : !in_main) continue;
            const int32_t misfit = cp_object_render(section, &(*member)->scope,
                                                    image + ((*member)->addresses[i] - base));
            if (misfit >= 0 && !link->opts->measure)
                return cp_error(ctx, link->opts->place,
                                "%s: a value is out of range for its operand at %s+$%x",
                                (*member)->name, segment, (unsigned)misfit);
        }
    }
    return true;
}

static bool run_link(cp_ctx *ctx, linker *link, cp_linked *out)
{
    const cp_link_opts *opts = link->opts;
    CP_EACH (symbol, opts->symbols) define_value(link, symbol->name, symbol->value);
    for (const char *const *name = opts->modules; *name; name++)
        if (!add_module(ctx, link, *name)) return false;
    if (!pull_in_exporters(ctx, link)) return false;
    lay_out(ctx, link, out);
    if (!opts->measure && !(check_imports(ctx, link) && check_assertions(ctx, link, out)))
        return false;

    if (!render(ctx, link, NULL, &out->bytes)) return false;
    for (size_t i = 0; out->areas && opts->areas[i].segment; i++)
        if (!render(ctx, link, &opts->areas[i], &out->areas[i])) return false;
    for (size_t i = opts->symbols.count, first = 0; i < link->definitions.count; i++) {
        const cp_span name = link->definitions.at[i].export.name;
        cp_table_find(&link->defined, name, &first);
        CP_PUSH(ctx, out->exports,
                (cp_symbol){cp_copy(ctx, name), (int32_t)value_of(&link->definitions.at[first])});
    }
    CP_EACH (member, link->units) CP_PUSH(ctx, out->modules, (*member)->name);
    return true;
}

bool cp_link(cp_ctx *ctx, const cp_link_opts *opts, cp_linked *out)
{
    linker link = {.ctx = cp_ctx_new(), .opts = opts};
    *out = (cp_linked){.alignment = 1};
    const bool ok = run_link(ctx, &link, out);
    cp_ctx_free(link.ctx);
    return ok;
}

int32_t cp_symbol_value(const cp_symbols *symbols, const char *name)
{
    CP_EACH (symbol, *symbols)
        if (cp_equal(symbol->name, name)) return symbol->value;
    return -1;
}
