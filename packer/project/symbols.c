#include "packer/project/symbols.h"

#include "formats/base/table.h"
#include "packer/project/blocks.h"
#include "packer/project/ids.h"

typedef struct {
    const char *name;
    cp_place place;
} origin;

/* Some assemblers ignore case, so names that differ only in it are one name. */
typedef struct {
    cp_table numbers;
    CP_VEC(origin) origins;
} registry;

static cp_span folded(cp_ctx *ctx, const char *name)
{
    return cp_text_span(cp_lower_case(ctx, name));
}

/* Returns who had the name before, or NULL. */
static const origin *enter(cp_ctx *ctx, registry *names, const char *name, origin from)
{
    CP_PUSH(ctx, names->origins, from);
    const size_t own = names->origins.count - 1;
    const size_t first = cp_table_add(ctx, &names->numbers, folded(ctx, name), own);
    return first == own ? NULL : &names->origins.at[first];
}

static bool check_name(cp_ctx *ctx, registry *names, origin from)
{
    const origin *earlier = enter(ctx, names, from.name, from);
    if (!earlier) return true;
    const bool swap = earlier->place.line > from.place.line;
    const origin first = swap ? from : *earlier, second = swap ? *earlier : from;
    cp_error(ctx, second.place, "the name '%s' is used twice", second.name);
    return cp_note(ctx, "'%s' is first at %s:%u", first.name, first.place.file, first.place.line);
}

bool cp_check_names(cp_ctx *ctx, const cp_project *project)
{
    registry names = {0};
    bool ok = true;
    CP_EACH (entry, project->entries)
        ok = ok && check_name(ctx, &names, (origin){(*entry)->name, (*entry)->place});
    CP_EACH (group, project->groups)
        if (!(*group)->of_one)
            ok = ok && check_name(ctx, &names, (origin){(*group)->name, (*group)->place});
    return ok;
}

static void add(cp_ctx *ctx, cp_symbols *symbols, const char *stem, const char *suffix,
                uint32_t value)
{
    CP_PUSH(ctx, *symbols, (cp_symbol){cp_format(ctx, "%s%s", stem, suffix), (int32_t)value});
}

/* What the entry's planes put in $D018 and $DD00. */
typedef struct {
    bool shown, has_screen, has_pixels;
    uint32_t d018, dd00;
} view;

static void add_to_view(cp_ctx *ctx, cp_symbols *symbols, const char *stem, const cp_block *block,
                        view *v)
{
    if (!cp_is_shown(block->role)) return;
    const uint32_t offset = block->address % CP_VIC_BANK_SIZE;
    v->shown = true;
    v->dd00 = 3 - block->address / CP_VIC_BANK_SIZE;
    if (block->role == CP_PLANE_SPRITES) {
        add(ctx, symbols, stem, "_pointer", offset / 64);
    } else if (block->role == CP_PLANE_SCREEN) {
        if (!v->has_screen) v->d018 |= offset / 0x400 << 4;
        v->has_screen = true;
    } else {
        if (!v->has_pixels) v->d018 |= offset / 0x400;
        v->has_pixels = true;
    }
}

static void add_planes(cp_ctx *ctx, cp_symbols *symbols, const cp_entry *entry, const char *name,
                       view *v)
{
    CP_EACH (plane, entry->asset->planes) {
        const cp_block *block = cp_plane_block(entry, plane);
        if (!block) continue;
        const char *stem = cp_equal(plane->name, "data") && entry->asset->planes.count == 1
                               ? name
                               : cp_format(ctx, "%s_%s", name, plane->name);
        if (block->where != CP_NOWHERE) add(ctx, symbols, stem, "", block->address);
        const size_t size = block->plane->bytes.size;
        add(ctx, symbols, stem, "_size", size ? (uint32_t)size : block->size);
        if (block->where == CP_IN_ROM) add(ctx, symbols, stem, "_bank", block->rom_bank);
        add_to_view(ctx, symbols, stem, block, v);
    }
    CP_EACH (constant, entry->asset->constants)
        add(ctx, symbols, cp_format(ctx, "%s_", name), constant->name, (uint32_t)constant->value);
}

cp_symbols cp_entry_symbols(cp_ctx *ctx, const cp_entry *entry, const char *name)
{
    cp_symbols symbols = {0};
    view v = {0};
    if (cp_id_count(entry)) add(ctx, &symbols, name, "_id", entry->id);
    if (entry->kind == CP_ENTRY_ASSET) {
        add_planes(ctx, &symbols, entry, name, &v);
    } else if (entry->kind != CP_ENTRY_CODE || cp_get(&entry->settings, "region")) {
        add(ctx, &symbols, name, "_address", entry->blocks.at[0]->address);
        add(ctx, &symbols, name, "_size", entry->blocks.at[0]->size);
        add_to_view(ctx, &symbols, name, entry->blocks.at[0], &v);
    }
    if (entry->kind == CP_ENTRY_SAVE) add(ctx, &symbols, name, "_count", cp_id_count(entry));
    if (v.has_screen || v.has_pixels) add(ctx, &symbols, name, "_d018", v.d018);
    if (v.shown) add(ctx, &symbols, name, "_dd00", v.dd00);
    return symbols;
}

static bool publish(cp_ctx *ctx, cp_project *project, registry *names, cp_symbols symbols,
                    origin from)
{
    CP_EACH (symbol, symbols) {
        const origin *earlier = enter(ctx, names, symbol->name, from);
        CP_PUSH(ctx, project->symbols, *symbol);
        if (!earlier) continue;
        cp_error(ctx, from.place.line ? from.place : earlier->place,
                 "'%s' and '%s' would both get the symbol '%s'", earlier->name, from.name,
                 symbol->name);
        return cp_help(ctx, "rename one of them");
    }
    return true;
}

static bool fix_up(cp_ctx *ctx, const cp_project *project, const registry *names,
                   const cp_entry *entry)
{
    bool ok = true;
    cp_asset *asset = entry->asset;
    uint8_t **copies = CP_NEW(ctx, uint8_t *, asset->planes.count);
    CP_EACH (fixup, asset->fixups) {
        cp_plane *plane = fixup->kind == CP_FIXUP_NONE ? NULL : cp_asset_plane(asset, fixup->plane);
        if (plane && !cp_plane_block(entry, plane)) continue;
        const char *name =
            cp_format(ctx, "%s_%s", fixup->entry ? fixup->entry : entry->name, fixup->suffix);
        size_t number = 0;
        if (!cp_table_find(&names->numbers, folded(ctx, name), &number)) {
            ok = cp_error(ctx, entry->place, "%s, but the list gives no symbol '%s'",
                          fixup->what ? fixup->what : "a plane holds an address", name);
            continue;
        }
        if (!plane) continue;
        uint8_t **bytes = &copies[plane - asset->planes.at];
        if (!*bytes) plane->bytes.data = *bytes = cp_copy(ctx, plane->bytes);
        const uint32_t value = (uint32_t)(project->symbols.at[number].value + fixup->addend);
        (*bytes)[fixup->offset] = (uint8_t)(fixup->kind == CP_FIXUP_HIGH ? value >> 8 : value);
        if (fixup->kind == CP_FIXUP_WORD) (*bytes)[fixup->offset + 1] = (uint8_t)(value >> 8);
    }
    return ok;
}

bool cp_resolve_symbols(cp_ctx *ctx, cp_project *project, cp_symbols loader)
{
    registry names = {0};
    bool ok = true;
    CP_EACH (group, project->groups) {
        if ((*group)->of_one) continue;
        cp_symbols id = {0};
        add(ctx, &id, (*group)->name, "_id", (*group)->id);
        ok = ok && publish(ctx, project, &names, id, (origin){(*group)->name, (*group)->place});
    }
    CP_EACH (entry, project->entries)
        if (!(*entry)->shows)
            ok = ok && publish(ctx, project, &names, cp_entry_symbols(ctx, *entry, (*entry)->name),
                               (origin){(*entry)->name, (*entry)->place});
    project->own_symbol_count = project->symbols.count;
    if (!ok || !publish(ctx, project, &names, loader, (origin){"loader", cp_in(project->path)}))
        return false;
    CP_EACH (entry, project->entries)
        if ((*entry)->asset) ok = fix_up(ctx, project, &names, *entry) && ok;
    return ok;
}
