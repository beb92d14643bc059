#include "packer/build/shared_colors.h"

#include "packer/build/convert.h"
#include "packer/project/conflicts.h"

enum { COLORS = 16 };

typedef struct {
    cp_entry *entry;
    cp_asset *first; /* as the entry came out on its own */
} chooser;

typedef CP_VEC(chooser) choosers;

static bool agrees(const cp_project *project)
{
    cp_ctx *trial = cp_ctx_new();
    const bool ok = cp_check_demands(trial, project);
    cp_ctx_free(trial);
    return ok;
}

/* Other colours must not bring overlays, or make another colour the clear one. */
static bool is_alike(const cp_asset *a, const cp_asset *b)
{
    if (a->planes.count != b->planes.count) return false;
    for (size_t i = 0; i < a->planes.count; i++)
        if (a->planes.at[i].bytes.size != b->planes.at[i].bytes.size) return false;
    return cp_symbol_value(&a->constants, "background") ==
           cp_symbol_value(&b->constants, "background");
}

static bool convert_again(cp_ctx *ctx, const cp_build *build, const chooser *one, const char *pair)
{
    cp_entry *entry = one->entry;
    const cp_option *const tables[] = {entry->stage->options, NULL};
    const cp_option *option = cp_option_find(ctx, tables, "shared-colors", entry->place);
    cp_request request = {entry->name,
                          {entry->source},
                          .place = entry->place,
                          .purpose = CP_FOR_GAME,
                          .wants_preview = build->wants_previews};
    CP_EACH (setting, entry->stage_settings) CP_PUSH(ctx, request.settings, *setting);
    cp_batch batch = {0};
    CP_PUSH(ctx, batch.requests, &request);
    if (!cp_option_set(ctx, &request.settings, option, pair, entry->place) ||
        !cp_read_source(ctx, entry->stage, entry->place, &request) ||
        !entry->stage->convert(ctx, &batch))
        return false;
    entry->asset = request.assets.at[0];
    return is_alike(entry->asset, one->first);
}

static bool try_pair(cp_ctx *ctx, const cp_build *build, choosers all, unsigned one, unsigned other)
{
    cp_ctx *trial = cp_ctx_new();
    const char *pair = cp_format(trial, "%u,%u", one, other);
    bool ok = true;
    CP_EACH (next, all) ok = ok && convert_again(trial, build, next, pair);
    if (ok && agrees(&build->project)) {
        trial->messages.count = 0; /* the first conversion gave them */
        cp_ctx_merge(ctx, trial);
        return true;
    }
    CP_EACH (next, all) next->entry->asset = next->first;
    cp_ctx_free(trial);
    return false;
}

void cp_agree_on_shared_colors(cp_ctx *ctx, cp_build *build)
{
    choosers all = {0};
    bool in_use[COLORS] = {0};
    CP_EACH (at, build->project.entries) {
        cp_asset *asset = (*at)->asset;
        if (!asset || !asset->demands.count) continue;
        CP_EACH (demand, asset->demands) in_use[demand->value % COLORS] = true;
        if (asset->demands.at[0].is_choice && !(*at)->owner)
            CP_PUSH(ctx, all, (chooser){*at, asset});
    }
    if (!all.count || agrees(&build->project)) return;
    /* The likeliest pairs come first: those of two colours that are shared already. */
    for (int known = 2; known; known--)
        for (unsigned one = 0; one < COLORS; one++)
            for (unsigned other = 0; other < COLORS; other++)
                if (one != other && in_use[one] + in_use[other] == known &&
                    try_pair(ctx, build, all, one, other))
                    return;
}
