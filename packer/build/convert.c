#include "packer/build/convert.h"

#include "formats/base/file.h"
#include "formats/base/parallel.h"
#include "formats/base/table.h"
#include "packer/build/code.h"
#include "packer/build/stored_batch.h"

/* Sixteen times the largest cartridge. */
enum { MAX_PLANE_BYTES = 16 << 20 };

typedef struct {
    const cp_stage *stage;
    cp_batch batch;
    CP_VEC(cp_entry *) entries;
    cp_entry *shared;
    bool lacks_source;
} job;

typedef struct {
    cp_build *build;
    CP_VEC(job) jobs;
    size_t *job_of_entry;
    cp_request *requests; /* one for each entry */
    atomic_size_t plane_bytes;
} conversion;

bool cp_read_source(cp_ctx *ctx, const cp_stage *stage, cp_place named_at, cp_request *request)
{
    const char *source = request->source.path;
    if (!stage->sources) return cp_read(ctx, source, named_at, &request->source);
    for (const char *const *word = stage->sources; *word; word++) {
        request->source.path = *word;
        if (cp_equal_nocase(*word, source)) return true;
    }
    return cp_error(ctx, named_at, "the source of a %s is %s, not '%s'", stage->name,
                    cp_join_choices(ctx, stage->sources), source);
}

static bool convert_cached(cp_ctx *ctx, cp_cache *cache, job *work)
{
    const cp_span key = cp_batch_key(ctx, work->stage, &work->batch);
    cp_span stored = {0};
    if (cp_cache_get(ctx, cache, key, &stored) && cp_restore_batch(ctx, stored, &work->batch))
        return true;
    cp_ctx *own = cp_ctx_new();
    const bool ok = work->stage->convert(own, &work->batch);
    if (ok) cp_cache_put(cache, key, cp_store_batch(own, &work->batch));
    cp_ctx_merge(ctx, own);
    return ok;
}

/* Each file is read once, however many entries are cut from it. */
static void read_sources(cp_ctx *ctx, conversion *c)
{
    cp_table readers = {0};
    CP_EACH (work, c->jobs)
        CP_EACH (at, work->batch.requests) {
            cp_request *request = *at;
            const cp_span path = cp_text_span(request->source.path);
            size_t reader = 0;
            if (!work->stage->sources && cp_table_find(&readers, path, &reader))
                request->source = c->requests[reader].source;
            else if (!cp_read_source(ctx, work->stage, request->place, request))
                work->lacks_source = true;
            else if (!work->stage->sources)
                cp_table_add(ctx, &readers, path, (size_t)(request - c->requests));
        }
}

static size_t bytes_in_planes(const cp_batch *batch)
{
    size_t size = 0;
    CP_EACH (request, batch->requests)
        CP_EACH (asset, (*request)->assets)
            CP_EACH (plane, (*asset)->planes)
                if (!plane->owner) size += plane->bytes.size;
    return size;
}

static bool run_job(cp_ctx *ctx, void *shared, size_t index)
{
    conversion *c = shared;
    job *work = &c->jobs.at[index];
    if (work->lacks_source || c->plane_bytes > MAX_PLANE_BYTES) return false;
    const bool cached =
        c->build->cache.folder && !work->stage->is_quick && !c->build->wants_previews;
    if (cached ? convert_cached(ctx, &c->build->cache, work)
               : work->stage->convert(ctx, &work->batch)) {
        c->plane_bytes += bytes_in_planes(&work->batch);
        return true;
    }
    const cp_request *first = work->batch.requests.at[0];
    if (first->place.line && ctx->messages.count &&
        !cp_equal(ctx->messages.at[0].place.file, first->place.file))
        cp_note(ctx, "in the entry '%s', at %s:%u", first->name, first->place.file,
                first->place.line);
    return false;
}

static void make_jobs(cp_ctx *ctx, conversion *c, cp_purpose purpose)
{
    const cp_project *project = &c->build->project;
    cp_table sharing = {0};
    for (size_t i = 0; i < project->entries.count; i++) {
        cp_entry *entry = project->entries.at[i];
        if (entry->kind != CP_ENTRY_ASSET) continue;
        const char *share = cp_get_text(&entry->stage_settings, "share", NULL);
        size_t number = c->jobs.count;
        if (share)
            number = cp_table_add(ctx, &sharing,
                                  cp_text_span(cp_format(ctx, "%s %s", entry->stage->name, share)),
                                  number);
        if (number >= c->jobs.count) CP_PUSH(ctx, c->jobs, (job){entry->stage});
        c->job_of_entry[i] = number;
        c->requests[i] = (cp_request){entry->name,  {entry->source}, entry->stage_settings,
                                      entry->place, purpose,         c->build->wants_previews};
        CP_PUSH(ctx, c->jobs.at[number].batch.requests, &c->requests[i]);
        CP_PUSH(ctx, c->jobs.at[number].entries, entry);
    }
}

/* What is shared lives in its users' group if they have the same one, and else is resident. It
 * takes the first address that one of them gives to each of its planes. */
static cp_entry *shared_entry(cp_ctx *ctx, const job *work)
{
    const cp_entry *first = work->entries.at[0];
    cp_entry *shared = CP_NEW(ctx, cp_entry, 1);
    *shared = (cp_entry){.name = work->batch.shared->name,
                         .place = first->place,
                         .group = first->group && !first->group->of_one ? first->group : NULL,
                         .stage = first->stage,
                         .asset = work->batch.shared};
    CP_EACH (user, work->entries) {
        if ((*user)->group != shared->group) shared->group = NULL;
        CP_EACH (setting, (*user)->settings) {
            const char *name = setting->option->name;
            if (cp_asset_plane(shared->asset, name) || cp_equal(name, "codec") ||
                cp_equal(name, "bank"))
                CP_PUSH(ctx, shared->settings, *setting);
        }
    }
    return shared;
}

static cp_settings without_id(cp_ctx *ctx, const cp_settings *settings)
{
    cp_settings rest = {0};
    CP_EACH (setting, *settings)
        if (!cp_equal(setting->option->name, "id")) CP_PUSH(ctx, rest, *setting);
    return rest;
}

/* Several assets of one entry replace each other: in the entry's slots, or in one of their own. */
static void add_entries(cp_ctx *ctx, cp_project *project, cp_entry *listed, const cp_assets *assets)
{
    const cp_entry model = *listed;
    cp_slots slots = {0};
    if (model.group && model.group->of_one)
        slots = model.group->slots;
    else if (assets->count > 1)
        CP_PUSH(ctx, slots, cp_add_slot(ctx, project, model.name));
    CP_EACH (asset, *assets) {
        cp_entry *entry = asset == assets->at ? listed : CP_NEW(ctx, cp_entry, 1);
        *entry = model;
        entry->asset = *asset;
        entry->name = (*asset)->name;
        if (entry != listed) entry->settings = without_id(ctx, &model.settings);
        if (assets->count > 1) cp_isolate(ctx, project, entry, slots);
        CP_PUSH(ctx, project->entries, entry);
    }
}

static bool adopt_results(cp_ctx *ctx, conversion *c)
{
    cp_project *project = &c->build->project;
    const cp_project listed = *project;
    project->entries.at = NULL;
    project->entries.count = project->entries.capacity = 0;
    for (size_t i = 0; i < listed.entries.count; i++) {
        cp_entry *entry = listed.entries.at[i];
        if (entry->kind != CP_ENTRY_ASSET) {
            CP_PUSH(ctx, project->entries, entry);
            continue;
        }
        job *work = &c->jobs.at[c->job_of_entry[i]];
        if (work->batch.shared && !work->shared) {
            work->shared = shared_entry(ctx, work);
            if (!cp_is_identifier(work->shared->name))
                return cp_error(ctx, entry->place, "share=%s is no name for a symbol",
                                work->shared->name);
            CP_PUSH(ctx, project->entries, work->shared);
        }
        entry->owner = work->shared;
        add_entries(ctx, project, entry, &c->requests[i].assets);
    }
    if (project->entries.count <= CP_MAX_ENTRIES) return true;
    return cp_error(ctx, cp_in(project->path), "the list passes the limit of %d entries",
                    CP_MAX_ENTRIES);
}

bool cp_convert_entries(cp_ctx *ctx, cp_build *build, cp_purpose purpose)
{
    const size_t count = build->project.entries.count;
    conversion c = {build, .job_of_entry = CP_NEW(ctx, size_t, count),
                    .requests = CP_NEW(ctx, cp_request, count)};
    make_jobs(ctx, &c, purpose);
    read_sources(ctx, &c);
    const cp_parallel_opts opts = {build->threads, build->progress, "converting"};
    bool ok = cp_parallel(ctx, opts, c.jobs.count, run_job, &c);
    if (c.plane_bytes > MAX_PLANE_BYTES)
        return cp_error(ctx, cp_in(build->project.path),
                        "the list passes the limit of %d MB in all its planes",
                        MAX_PLANE_BYTES >> 20);
    CP_EACH (entry, build->project.entries)
        if ((*entry)->kind == CP_ENTRY_CODE && build->medium) ok = cp_read_code(ctx, *entry) && ok;
    return ok && adopt_results(ctx, &c);
}
