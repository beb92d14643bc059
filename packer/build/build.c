#include "packer/build/build.h"

#include "formats/base/file.h"
#include "packer/build/content.h"
#include "packer/build/convert.h"
#include "packer/build/image.h"
#include "packer/build/plan.h"
#include "packer/build/shared_colors.h"
#include "packer/build/viewer.h"
#include "packer/project/ids.h"
#include "packer/project/list.h"
#include "packer/project/symbols.h"

static const cp_medium_line medium_lines[] = {
    {"prg", cp_prg_options},
    {"disk", cp_disk_options},
    {"cart", cp_cart_options},
    {0},
};

const cp_medium *cp_find_medium(const char *name)
{
    for (const cp_medium *const *medium = cp_media; *medium; medium++)
        if (cp_equal_nocase((*medium)->name, name)) return *medium;
    return NULL;
}

const cp_medium *cp_medium_for(const char *command, const cp_settings *settings)
{
    const cp_medium *named = cp_find_medium(cp_get_text(settings, "type", NULL));
    if (named && cp_equal(named->command, command)) return named;
    for (const cp_medium *const *medium = cp_media; *medium; medium++)
        if (cp_equal((*medium)->command, command)) return *medium;
    return NULL;
}

/* A list for the viewer is reported as it is written, if it fits that way. */
static bool fits_as_listed(const cp_build *build)
{
    cp_ctx *trial = cp_ctx_new();
    cp_build copy = {.medium = build->medium, .project = cp_copy_project(trial, &build->project)};
    cp_add_viewer(trial, &copy.project, false);
    const bool fits = cp_plan(trial, &copy);
    cp_ctx_free(trial);
    return fits;
}

bool cp_build_project(cp_ctx *ctx, cp_build *build)
{
    cp_project *project = &build->project;
    const bool views = build->medium && !cp_boot_entry(project);
    if (!cp_check_names(ctx, project) ||
        !cp_convert_entries(ctx, build, views ? CP_FOR_VIEWER : CP_FOR_GAME) ||
        !cp_check_names(ctx, project) || !cp_assign_ids(ctx, project))
        return false;
    if (!views) cp_agree_on_shared_colors(ctx, build);
    if (views) cp_add_viewer(ctx, project, !(build->for_report && fits_as_listed(build)));
    const bool planned = cp_plan(ctx, build);
    if (!build->medium || !(planned || (build->for_report && build->has_blocks))) return planned;
    if (planned && views && !cp_link_viewer(ctx, project)) return false;
    cp_list_content(ctx, build);
    return cp_pack_content(ctx, build) && planned && cp_lay_out(ctx, build);
}

bool cp_build_list(cp_ctx *ctx, cp_build *build, const char *path)
{
    cp_file list;
    if (!cp_read(ctx, path, cp_in(NULL), &list) ||
        !cp_read_list(ctx, list, medium_lines, &build->project))
        return false;
    CP_EACH (setting, build->project.medium_settings)
        if (setting->option->repeats || !cp_get(&build->settings, setting->option->name))
            CP_PUSH(ctx, build->settings, *setting);
    if (build->medium && !build->medium_is_named)
        build->medium = cp_medium_for(build->medium->command, &build->settings);
    const bool ok = cp_build_project(ctx, build);
    cp_cache_trim(ctx, &build->cache);
    return ok;
}
