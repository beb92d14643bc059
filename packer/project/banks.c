#include "packer/project/banks.h"

#include "packer/project/blocks.h"

enum { BANKS = 4, MAIN_CLUSTER = 0 };

/* Resident entries count as a group, number 0. */
typedef struct {
    int32_t bank; /* of its first entry that has one */
    bool has_parts, has_display;
    size_t cluster; /* plus 1, once it has one of its own */
} lifetime;

static size_t lifetime_of(const cp_entry *entry)
{
    return entry->group ? entry->group->number + 1 : 0;
}

/* A bit for each role of the VIC-II that the entry has. */
static unsigned shown_roles(const cp_entry *entry)
{
    unsigned roles = 0;
    CP_EACH (block, entry->blocks)
        if (cp_is_shown((*block)->role)) roles |= 1U << (*block)->role;
    return roles;
}

static bool is_display(const cp_entry *entry)
{
    const unsigned roles = shown_roles(entry);
    return roles & 1U << CP_PLANE_SCREEN && !entry->owner &&
           roles & (1U << CP_PLANE_BITMAP | 1U << CP_PLANE_CHARSET);
}

static int32_t own_bank(const cp_entry *entry)
{
    CP_EACH (block, entry->blocks)
        if ((*block)->pinned && cp_is_shown((*block)->role))
            return (int32_t)((*block)->address / CP_VIC_BANK_SIZE);
    const cp_setting *bank = cp_inherited(entry, "bank");
    if (bank && bank->number < BANKS) return (int32_t)bank->number;
    return entry->owner ? own_bank(entry->owner) : CP_ANY_BANK;
}

bool cp_check_banks(cp_ctx *ctx, const cp_project *project)
{
    bool ok = true;
    CP_EACH (at, project->blocks) {
        const cp_block *block = *at;
        if (!block->pinned || !cp_is_shown(block->role)) continue;
        const cp_setting *named = cp_inherited(block->entry, "bank");
        int64_t wanted = block->entry->owner ? own_bank(block->entry->owner) : CP_ANY_BANK;
        if (wanted == CP_ANY_BANK) wanted = named ? named->number : own_bank(block->entry);
        if (block->address / CP_VIC_BANK_SIZE == wanted) continue;
        const uint32_t start = (uint32_t)wanted * CP_VIC_BANK_SIZE;
        ok = cp_error(ctx, block->entry->place,
                      "%s is at $%04x, outside the VIC-II bank %s that the entry is shown from",
                      cp_block_name(ctx, block), block->address,
                      cp_range_text(ctx, (cp_range){start, start + CP_VIC_BANK_SIZE}));
        cp_help(ctx, "move it there, or add bank=none if the game copies it before showing it");
    }
    return ok;
}

static lifetime *survey(cp_ctx *ctx, const cp_project *project, int32_t *main_bank)
{
    lifetime *lifetimes = CP_NEW(ctx, lifetime, project->groups.count + 1);
    for (size_t i = 0; i <= project->groups.count; i++) lifetimes[i].bank = CP_ANY_BANK;
    int32_t first_bank = CP_ANY_BANK;
    CP_EACH (entry, project->entries) {
        if (!shown_roles(*entry)) continue;
        lifetime *life = &lifetimes[lifetime_of(*entry)];
        life->has_parts |= !is_display(*entry);
        if (life->bank == CP_ANY_BANK) life->bank = own_bank(*entry);
        if (first_bank == CP_ANY_BANK) first_bank = life->bank;
    }
    /* Resident sprites follow what is pinned, to be seen with it. */
    const bool follows = lifetimes[0].bank == CP_ANY_BANK && lifetimes[0].has_parts;
    *main_bank = follows ? first_bank : lifetimes[0].bank;
    return lifetimes;
}

static size_t add_cluster(cp_ctx *ctx, cp_clusters *clusters, int32_t bank)
{
    CP_PUSH(ctx, *clusters, (cp_cluster){.bank = bank});
    return clusters->count - 1;
}

static size_t cluster_in_bank(cp_ctx *ctx, cp_clusters *clusters, int32_t bank)
{
    for (size_t i = 0; i < clusters->count; i++)
        if (clusters->at[i].bank == bank) return i;
    return add_cluster(ctx, clusters, bank);
}

cp_clusters cp_find_clusters(cp_ctx *ctx, const cp_project *project, cp_tie_rule rule)
{
    int32_t main_bank = CP_ANY_BANK;
    lifetime *lifetimes = survey(ctx, project, &main_bank);
    cp_clusters clusters = {0};
    add_cluster(ctx, &clusters, main_bank);
    bool shows_resident = lifetimes[0].has_parts;
    CP_EACH (entry, project->entries) shows_resident |= !(*entry)->group && shown_roles(*entry);

    CP_EACH (at, project->entries) {
        const cp_entry *entry = *at;
        if (!shown_roles(entry)) continue;
        lifetime *life = &lifetimes[lifetime_of(entry)];
        const bool display = is_display(entry), first = display && !life->has_display;
        life->has_display |= display;
        const bool tied = !display || rule == CP_TIE_ALL ||
                          (first && (rule == CP_TIE_FIRST || life->has_parts || !entry->group));
        int32_t bank = own_bank(entry);
        if (bank == CP_ANY_BANK && tied && entry->group && !entry->owner) bank = life->bank;

        size_t number = MAIN_CLUSTER;
        if (bank != CP_ANY_BANK) {
            number = cluster_in_bank(ctx, &clusters, bank);
        } else if (!tied) {
            number = add_cluster(ctx, &clusters, CP_ANY_BANK);
        } else if (rule == CP_TIE_NEEDED && !shows_resident) {
            if (!life->cluster) life->cluster = add_cluster(ctx, &clusters, CP_ANY_BANK) + 1;
            number = life->cluster - 1;
        }
        CP_EACH (block, entry->blocks)
            if (cp_is_shown((*block)->role) && !(*block)->pinned)
                CP_PUSH(ctx, clusters.at[number].blocks, *block);
    }
    return clusters;
}
