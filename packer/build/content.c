#include "packer/build/content.h"

#include "formats/base/path.h"
#include "packer/build/plan.h"
#include "packer/project/blocks.h"
#include "packer/project/ids.h"

typedef struct {
    CP_VEC(const cp_entry *) loaded;
    cp_ranges reserves;
} group_content;

static void add_streams(cp_ctx *ctx, cp_item *item, const cp_block *block, cp_thrift thrift)
{
    if (!block->plane || (!block->plane->bytes.size && block->where != CP_NOWHERE)) return;
    const bool is_code = block->entry->kind == CP_ENTRY_CODE;
    const uint32_t address = is_code ? block->plane->address : block->address + block->plane->lead;
    cp_stream stream = {
        .target = block->where == CP_NOWHERE        ? CP_TO_CALLER
                  : block->where == CP_IN_COLOR_RAM ? CP_TO_COLOR_RAM
                                                    : CP_TO_RAM,
        .address = (uint16_t)address,
        .raw = block->plane->bytes,
        .filter = thrift < CP_WITHOUT_FILTERS ? cp_block_filter(block) : CP_FILTER_NONE,
    };
    item->in_rom = block->where == CP_IN_ROM;
    item->rom_bank = block->rom_bank;
    const size_t below =
        block->where != CP_IN_RAM ? SIZE_MAX : CP_VECTORS - CP_MIN(address, CP_VECTORS);
    const cp_stream vectors = {.address = (uint16_t)(address + below),
                               .raw = cp_slice(stream.raw, below, SIZE_MAX)};
    stream.raw = cp_slice(stream.raw, 0, below);
    if (below) CP_PUSH(ctx, item->streams, stream);
    if (vectors.raw.size) CP_PUSH(ctx, item->streams, vectors);
}

static cp_item_kind kind_of(const cp_entry *entry)
{
    if (entry->kind != CP_ENTRY_ASSET)
        return entry->kind == CP_ENTRY_CODE ? CP_ITEM_CODE : CP_ITEM_SAVE;
    return cp_equal(entry->stage->planes[0], "data") ? CP_ITEM_DATA : CP_ITEM_ASSET;
}

static uint8_t side_of(const cp_setting *side)
{
    return side ? (uint8_t)(side->number - 1) : 0;
}

static void add_item(cp_ctx *ctx, cp_build *build, const cp_entry *entry, cp_item item)
{
    CP_PUSH(ctx, build->content.items, item);
    CP_PUSH(ctx, build->item_entries, entry);
}

static void add_entry(cp_ctx *ctx, cp_build *build, const cp_entry *entry, const cp_entry *boot)
{
    const bool at_boot = cp_is_at_boot(entry, boot);
    cp_item item = {
        .name = entry->name,
        .place = entry->place,
        .kind = kind_of(entry),
        .resident = at_boot && !entry->group,
        .at_boot = at_boot,
        .once = cp_inherited(entry, "once"),
        .side = side_of(cp_inherited(entry, "side")),
        .start = entry->start,
        .port = (uint8_t)cp_get_number(&entry->settings, "port", 0),
        .range = entry->range,
    };
    CP_EACH (block, entry->blocks) {
        add_streams(ctx, &item, *block, build->thrift);
        if ((*block)->where <= CP_IN_ZERO_PAGE) CP_PUSH(ctx, item.claims, cp_block_range(*block));
        item.is_song |= entry->kind == CP_ENTRY_ASSET && (*block)->role == CP_PLANE_CODE;
    }
    if (entry == boot) build->content.boot = build->content.items.count;
    for (; item.save_number < cp_id_count(entry); item.save_number++) {
        item.id = entry->id + item.save_number;
        add_item(ctx, build, entry, item);
    }
}

static void add_group(cp_ctx *ctx, cp_build *build, const cp_group *group,
                      const group_content *members, const cp_entry *boot)
{
    add_item(ctx, build, NULL,
             (cp_item){group->name, group->place, CP_ITEM_GROUP, group->id, members->loaded.count,
                       .at_boot = boot && boot->group == group,
                       .once = cp_get(&group->settings, "once"),
                       .side = side_of(cp_get(&group->settings, "side"))});
    cp_item *item = &build->content.items.at[build->content.items.count - 1];
    CP_EACH (reserve, members->reserves) CP_PUSH(ctx, item->claims, *reserve);
    CP_EACH (member, members->loaded) add_entry(ctx, build, *member, boot);
}

/* Loading a group leaves out what has no address in RAM. */
static bool is_member(const cp_entry *entry)
{
    return entry->group && !entry->group->of_one && entry->kind <= CP_ENTRY_CODE &&
           !(entry->blocks.count && entry->blocks.at[0]->where >= CP_IN_ROM);
}

static void list_claims(cp_ctx *ctx, cp_build *build)
{
    int32_t *depth = CP_NEW(ctx, int32_t, 0x10001);
    CP_EACH (block, build->project.blocks) {
        if (!(*block)->placed || (*block)->where > CP_IN_ZERO_PAGE) continue;
        depth[(*block)->address]++;
        depth[(*block)->address + (*block)->size]--;
    }
    int32_t owners = 0;
    for (uint32_t address = 0, start = 0; address <= 0x10000; owners += depth[address++]) {
        if (!owners) start = address;
        if (owners && owners + depth[address] == 0)
            CP_PUSH(ctx, build->content.claimed, (cp_range){start, address});
    }
    cp_free(depth);
}

void cp_list_content(cp_ctx *ctx, cp_build *build)
{
    const cp_project *project = &build->project;
    build->content = (cp_content){
        .title = project->title ? project->title : cp_path_stem(ctx, project->path),
        .place = cp_in(project->path),
        .loader = build->loader,
        .settings = build->settings,
        .path = build->output,
    };
    group_content *members = CP_NEW(ctx, group_content, project->groups.count);
    CP_EACH (at, project->entries) {
        const cp_entry *entry = *at;
        if (is_member(entry)) CP_PUSH(ctx, members[entry->group->number].loaded, entry);
        if (entry->group && entry->kind >= CP_ENTRY_SAVE)
            CP_PUSH(ctx, members[entry->group->number].reserves,
                    cp_block_range(entry->blocks.at[0]));
    }

    const cp_entry *boot = cp_boot_entry(project);
    CP_EACH (entry, project->entries) {
        const group_content *group = is_member(*entry) ? &members[(*entry)->group->number] : NULL;
        if (group && group->loaded.at && group->loaded.at[0] == *entry)
            add_group(ctx, build, (*entry)->group, group, boot);
        if (!group && (*entry)->kind != CP_ENTRY_RESERVE) add_entry(ctx, build, *entry, boot);
    }
    CP_EACH (group, project->groups)
        if (!(*group)->of_one && !members[(*group)->number].loaded.count)
            add_group(ctx, build, *group, &members[(*group)->number], boot);
    list_claims(ctx, build);
}
