#include "packer/project/blocks.h"

#include "packer/codec/codec.h"

enum { COLOR_RAM_SIZE = 0x400, FIRST_RAM = 2 };

static const struct {
    const char *noun;
    uint32_t alignment, usual_size;
} roles[] = {
    [CP_PLANE_DATA] = {"data", 1, 0},
    [CP_PLANE_CODE] = {"code", 1, 0},
    [CP_PLANE_BITMAP] = {"a bitmap", 0x2000, 8000},
    [CP_PLANE_SCREEN] = {"a screen", 0x400, 0x400},
    [CP_PLANE_CHARSET] = {"a character set", 0x800, 0x800},
    [CP_PLANE_SPRITES] = {"a sprite", 0x40, 0x40},
};

cp_range cp_rom_shadow(cp_range range)
{
    static const cp_range shadows[] = {{0x1000, 0x2000}, {0x9000, 0xa000}};
    for (size_t i = 0; i < CP_COUNT(shadows); i++)
        if (range.start < shadows[i].end && shadows[i].start < range.end) return shadows[i];
    return (cp_range){0};
}

cp_block *cp_add_block(cp_ctx *ctx, cp_project *project, cp_block block)
{
    cp_block *added = CP_NEW(ctx, cp_block, 1);
    *added = block;
    added->alignment = CP_MAX(block.alignment, 1);
    added->placed = block.pinned;
    CP_PUSH(ctx, project->blocks, added);
    if (block.entry) CP_PUSH(ctx, block.entry->blocks, added);
    return added;
}

cp_block *cp_plane_block(const cp_entry *entry, const cp_plane *plane)
{
    if (plane->owner) entry = entry->owner;
    CP_EACH (block, entry->blocks)
        if ((*block)->plane && cp_equal((*block)->plane->name, plane->name)) return *block;
    return NULL;
}

cp_filter_id cp_block_filter(const cp_block *block)
{
    const bool over_vectors = block->pinned && block->address + block->size > CP_VECTORS;
    const cp_setting *codec = cp_inherited(block->entry, "codec");
    /* Undoing a filter takes longer than these codecs are chosen to save. */
    const bool hurries = codec && (codec->number <= CP_CODEC_FAST || cp_equal(codec->text, "auto"));
    return block->where == CP_IN_RAM && !over_vectors && !hurries ? block->plane->filter
                                                                  : CP_FILTER_NONE;
}

static uint32_t common_multiple(uint32_t a, uint32_t b)
{
    uint32_t multiple = a;
    while (multiple % b && multiple <= 0x10000) multiple += a;
    return multiple;
}

static bool check_shown(cp_ctx *ctx, const cp_block *block, const char *name)
{
    const cp_place place = block->entry->place;
    const cp_range range = cp_block_range(block), shadow = cp_rom_shadow(range);
    if (block->address % roles[block->role].alignment)
        cp_error(ctx, place, "%s is at $%04x, but the VIC-II needs %s aligned to a multiple of $%x",
                 name, block->address, roles[block->role].noun, roles[block->role].alignment);
    else if (shadow.end)
        cp_error(ctx, place, "%s is at %s, but at %s the VIC-II sees the character ROM", name,
                 cp_range_text(ctx, range), cp_range_text(ctx, shadow));
    else if (range.start / CP_VIC_BANK_SIZE != (range.end - 1) / CP_VIC_BANK_SIZE)
        cp_error(ctx, place, "%s, at %s, crosses the end of a VIC-II bank", name,
                 cp_range_text(ctx, range));
    else
        return true;
    return cp_help(ctx, "move it, or add bank=none if the game copies it before showing it");
}

static bool check_block(cp_ctx *ctx, const cp_block *block)
{
    const cp_place place = block->entry->place;
    const char *name = cp_block_name(ctx, block);
    const uint32_t room = block->where == CP_IN_COLOR_RAM ? COLOR_RAM_SIZE
                          : block->where == CP_IN_ROM     ? CP_ROM_BANK_SIZE
                                                          : 0x10000;
    if (block->size > room)
        return cp_error(ctx, place, "%s has %u bytes, %u more than %s holds", name, block->size,
                        block->size - room,
                        room == 0x10000          ? "the C64's RAM"
                        : room == COLOR_RAM_SIZE ? "colour RAM"
                                                 : "a cartridge bank");
    if (!block->pinned || block->where != CP_IN_RAM || !block->size) return true;
    if (block->address + block->size > 0x10000)
        return cp_error(ctx, place, "%s, at $%04x, runs %u bytes past $ffff", name, block->address,
                        block->address + block->size - 0x10000);
    if (block->plane && block->address < FIRST_RAM)
        return cp_error(ctx, place, "%s would be loaded over the CPU's port at $00-$01", name);
    if (block->avoids_io && block->address < 0xe000 && block->address + block->size > 0xd000)
        cp_warning(ctx, place, "%s is under I/O, where the runtime's modules cannot reach it",
                   name);
    if (cp_is_shown(block->role) && !check_shown(ctx, block, name)) return false;
    if (block->address % block->alignment)
        return cp_error(ctx, place, "%s is at $%04x, but must be aligned to a multiple of $%x",
                        name, block->address, block->alignment);
    return true;
}

static bool add_checked(cp_ctx *ctx, cp_project *project, cp_block block)
{
    const cp_setting *bank = cp_inherited(block.entry, "bank");
    const bool hidden = block.where != CP_IN_RAM || (bank && cp_equal(bank->text, "none"));
    if (cp_is_shown(block.role) && (hidden || !block.size)) block.role = CP_PLANE_DATA;
    block.alignment = common_multiple(roles[block.role].alignment, CP_MAX(block.alignment, 1));
    return check_block(ctx, cp_add_block(ctx, project, block));
}

static bool add_range(cp_ctx *ctx, cp_project *project, cp_entry *entry, const char *part,
                      cp_range range)
{
    return add_checked(ctx, project,
                       (cp_block){entry, part, .size = range.end - range.start,
                                  .address = range.start, .pinned = true});
}

static bool read_address(cp_ctx *ctx, const cp_setting *setting, cp_block *block)
{
    int64_t address = 0;
    block->pinned = !cp_equal_nocase(setting->text, "none");
    if (!block->pinned) {
        block->where = CP_NOWHERE;
    } else if (cp_equal_nocase(setting->text, "colorram")) {
        block->where = CP_IN_COLOR_RAM;
        address = CP_COLOR_RAM;
    } else if (!cp_parse_number(setting->text, &address) || address < 0 || address > 0xffff) {
        return cp_error(ctx, block->entry->place,
                        "'%s' takes an address up to $ffff, colorram or none, not '%s'",
                        setting->option->name, setting->text);
    }
    block->address = (uint32_t)address;
    return true;
}

static bool add_plane(cp_ctx *ctx, cp_project *project, cp_entry *entry, const cp_plane *plane)
{
    const cp_setting *address = cp_get(&entry->settings, plane->name);
    if (address && cp_equal_nocase(address->text, "none")) return true;
    const cp_setting *at = cp_get(&entry->settings, "at");
    const bool stored = at && cp_equal_nocase(at->text, "none");
    if (!address && (stored || !entry->blocks.count)) address = at;

    cp_block block = {
        .entry = entry,
        .part = entry->asset->planes.count > 1 ? plane->name : NULL,
        .plane = plane,
        .role = plane->role,
        .size = plane->lead + (uint32_t)plane->bytes.size + plane->room,
        .alignment = common_multiple(CP_MAX(plane->alignment, 1),
                                     (uint32_t)cp_get_number(&entry->settings, "align", 1)),
        .address = plane->address,
        .pinned = plane->fixed,
        .avoids_io =
            plane->is_patched || (plane->role == CP_PLANE_DATA && !cp_equal(plane->name, "data") &&
                                  !cp_equal(entry->stage->name, "img")),
    };
    if (address && !read_address(ctx, address, &block)) return false;
    if (plane->role == CP_PLANE_CODE && plane->fixed && block.pinned &&
        block.address != plane->address) {
        cp_error(ctx, entry->place, "'%s' only runs at $%04x", entry->name, plane->address);
        return cp_help(ctx, "at= relocates it");
    }
    if (cp_get(&entry->settings, "rom")) {
        if (address) return cp_error(ctx, entry->place, "an entry in ROM takes no address");
        block.where = CP_IN_ROM;
        block.pinned = false;
    }
    return add_checked(ctx, project, block);
}

static bool add_asset(cp_ctx *ctx, cp_project *project, cp_entry *entry)
{
    bool ok = true;
    for (const char *const *name = entry->stage->planes; *name; name++) {
        const cp_setting *address = cp_get(&entry->settings, *name);
        if (address && !cp_equal_nocase(address->text, "none") &&
            !cp_asset_plane(entry->asset, *name))
            ok = cp_error(ctx, entry->place, "'%s' has no plane '%s' to put at %s", entry->name,
                          *name, address->text);
    }
    CP_EACH (plane, entry->asset->planes)
        if (!plane->owner) ok = add_plane(ctx, project, entry, plane) && ok;
    if (entry->blocks.count > 1 && entry->blocks.at[0]->where == CP_NOWHERE) {
        ok = cp_error(ctx, entry->place, "at=none is for an entry of one plane, but '%s' has %zu",
                      entry->name, entry->blocks.count);
        cp_help(ctx, "drop the others, as in %s=none", entry->blocks.at[1]->part);
    }
    CP_EACH (claim, entry->asset->claims)
        ok = add_range(ctx, project, entry, claim->what, claim->range) && ok;
    return ok;
}

static bool add_code(cp_ctx *ctx, cp_project *project, cp_entry *entry)
{
    const cp_setting *region = cp_get(&entry->settings, "region");
    const cp_setting *zero_page = cp_get(&entry->settings, "zp");
    if (zero_page && zero_page->second > 0x100)
        return cp_error(ctx, entry->place, "zp=%s is not in the zero page", zero_page->text);
    cp_block block = {entry, .role = CP_PLANE_CODE, .pinned = true};
    if (entry->asset) {
        block.plane = entry->asset->planes.at;
        block.address = block.plane->address;
        block.size = (uint32_t)block.plane->bytes.size;
    }
    if (region) {
        block.address = (uint32_t)region->number;
        block.size = (uint32_t)(region->second - region->number);
    }
    return add_checked(ctx, project, block) &&
           (!zero_page ||
            add_range(ctx, project, entry, "zero page",
                      (cp_range){(uint32_t)zero_page->number, (uint32_t)zero_page->second}));
}

static bool add_reserve(cp_ctx *ctx, cp_project *project, cp_entry *entry)
{
    const cp_setting *vic = cp_get(&entry->settings, "vic");
    const cp_plane_role role = vic ? (cp_plane_role)(CP_PLANE_BITMAP + vic->number) : CP_PLANE_DATA;
    const bool pinned = entry->range.end;
    const int64_t size = cp_get_number(&entry->settings, "size", roles[role].usual_size);
    return add_checked(ctx, project,
                       (cp_block){
                           .entry = entry,
                           .role = role,
                           .size = pinned ? entry->range.end - entry->range.start : (uint32_t)size,
                           .alignment = (uint32_t)cp_get_number(&entry->settings, "align", 1),
                           .address = entry->range.start,
                           .pinned = pinned,
                       });
}

bool cp_add_entry_blocks(cp_ctx *ctx, cp_project *project, cp_entry *entry)
{
    switch (entry->kind) {
    case CP_ENTRY_ASSET: return add_asset(ctx, project, entry);
    case CP_ENTRY_CODE: return add_code(ctx, project, entry);
    default: return add_reserve(ctx, project, entry);
    }
}
