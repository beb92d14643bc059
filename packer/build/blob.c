#include "packer/build/blob.h"

#include "packer/cpu/modules.h"

static bool check_module(cp_ctx *ctx, const char *name)
{
    cp_strings listed = {0};
    for (const cp_module *module = cp_modules; module->name; module++) {
        if (cp_equal(module->name, name)) return true;
        if (module->summary) CP_PUSH(ctx, listed, module->name);
    }
    CP_PUSH(ctx, listed, NULL);
    cp_error(ctx, cp_in(NULL), "there is no runtime module '%s'", name);
    if (!cp_suggest(ctx, name, listed.at)) cp_help(ctx, "'c64pack runtime' lists them");
    return false;
}

static bool add_definition(cp_ctx *ctx, const cp_blob_opts *opts, const char *text,
                           cp_symbols *symbols)
{
    const cp_strings sides = cp_split(ctx, text, '=');
    if (sides.count != 2 || !cp_is_identifier(sides.at[0]))
        return cp_error(ctx, cp_in(NULL), "'define' takes NAME=VALUE, not '%s'", text);
    int64_t value = 0;
    bool known = cp_parse_number(sides.at[1], &value);
    CP_EACH (symbol, opts->known)
        if (cp_equal(symbol->name, sides.at[1])) known = true, value = symbol->value;
    if (!known)
        return cp_error(ctx, cp_in(NULL), "'%s' is neither a number nor a symbol of the list",
                        sides.at[1]);
    CP_PUSH(ctx, *symbols, (cp_symbol){sides.at[0], (int32_t)value});
    return true;
}

bool cp_link_blob(cp_ctx *ctx, const cp_blob_opts *opts, cp_span *bytes, cp_symbols *symbols)
{
    cp_strings modules = {0};
    cp_link_opts link = {.address = opts->address, .zero_page = opts->zero_page};
    CP_EACH (name, opts->modules) {
        if (!check_module(ctx, *name)) return false;
        CP_PUSH(ctx, modules, *name);
    }
    CP_PUSH(ctx, modules, NULL);
    link.modules = modules.at;
    CP_EACH (text, opts->definitions)
        if (!add_definition(ctx, opts, *text, &link.symbols)) return false;
    CP_EACH (symbol, opts->known) CP_PUSH(ctx, link.symbols, *symbol);

    cp_linked linked;
    if (!cp_link(ctx, &link, &linked)) return false;
    *bytes = linked.bytes;
    CP_EACH (symbol, linked.exports)
        if (symbol->name[0] != '_' && cp_symbol_value(&opts->known, symbol->name) < 0)
            CP_PUSH(ctx, *symbols, *symbol);
    CP_PUSH(ctx, *symbols, (cp_symbol){"cp_runtime_end", (int32_t)(opts->address + linked.size)});
    CP_PUSH(ctx, *symbols,
            (cp_symbol){"cp_runtime_zp_end", (int32_t)(opts->zero_page + linked.zero_page_size)});
    return true;
}

json_t *cp_list_modules(cp_ctx *ctx)
{
    json_t *list = cp_json_keep(ctx, json_array());
    for (const cp_module *module = cp_modules; module->name; module++) {
        const cp_link_opts opts = {(const char *const[]){module->name, NULL}, .measure = true};
        cp_linked linked;
        if (!module->summary) continue;
        if (!cp_link(ctx, &opts, &linked)) return NULL;
        json_array_append_new(list,
                              json_pack("{ss ss ss si si}", "name", module->name, "summary",
                                        module->summary, "cycles", module->cycles, "bytes",
                                        (int)linked.size, "zero_page", (int)linked.zero_page_size));
    }
    return list;
}
