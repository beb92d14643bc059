#include "packer/project/ids.h"

enum { ID_COUNT = 0xffff, NOT_PINNED = -1 };

/* One id to give out. */
typedef struct {
    const char *name;
    cp_place place;
    int32_t pin;
    uint16_t *id; /* NULL for a save after the first */
} holder;

/* Holders that get consecutive ids. */
typedef CP_VEC(holder) run;
typedef CP_VEC(run) runs;

typedef struct {
    const holder **taken;
    size_t lowest_free;
} numbering;

uint32_t cp_id_count(const cp_entry *entry)
{
    if (entry->kind == CP_ENTRY_RESERVE) return 0;
    return (uint32_t)cp_get_number(&entry->settings, "count", 1);
}

static int32_t pin_of(const cp_settings *settings)
{
    return (int32_t)cp_get_number(settings, "id", NOT_PINNED);
}

typedef struct {
    runs all;
    size_t *run_of_slot; /* plus 1 */
} collector;

static void add_to_run(cp_ctx *ctx, collector *c, const cp_slots *slots, holder added)
{
    size_t number = slots && slots->count ? c->run_of_slot[slots->at[0]] : 0;
    if (!number || !c->all.at) {
        CP_PUSH(ctx, c->all, (run){0});
        number = c->all.count;
    }
    for (size_t i = 0; slots && i < slots->count; i++)
        if (!c->run_of_slot[slots->at[i]]) c->run_of_slot[slots->at[i]] = number;
    CP_PUSH(ctx, c->all.at[number - 1], added);
}

/* Empty groups count too, so groups are taken by their number and not by their entries. */
static void add_groups_before(cp_ctx *ctx, const cp_project *project, collector *c, size_t *next,
                              size_t end)
{
    for (; *next < end; ++*next) {
        cp_group *group = project->groups.at[*next];
        if (!group->of_one)
            add_to_run(ctx, c, &group->slots,
                       (holder){group->name, group->place, pin_of(&group->settings), &group->id});
    }
}

static runs collect(cp_ctx *ctx, const cp_project *project)
{
    collector c = {.run_of_slot = CP_NEW(ctx, size_t, project->slot_names.count)};
    size_t next_group = 0;
    CP_EACH (at, project->entries) {
        cp_entry *entry = *at;
        const cp_group *group = entry->group;
        if (group) add_groups_before(ctx, project, &c, &next_group, group->position);
        if (!cp_id_count(entry)) continue;
        const holder first = {entry->name, entry->place, pin_of(&entry->settings), &entry->id};
        add_to_run(ctx, &c, group && group->of_one ? &group->slots : NULL, first);
        for (int32_t i = 1; i < (int32_t)cp_id_count(entry); i++)
            CP_PUSH(ctx, c.all.at[c.all.count - 1],
                    (holder){first.name, first.place, first.pin < 0 ? NOT_PINNED : first.pin + i});
    }
    add_groups_before(ctx, project, &c, &next_group, project->groups.count);
    return c.all;
}

static bool is_free(const numbering *n, int64_t first, size_t count)
{
    if (first < 0 || (size_t)first + count > ID_COUNT) return false;
    for (size_t i = 0; i < count; i++)
        if (n->taken[(size_t)first + i]) return false;
    return true;
}

static void take(numbering *n, holder *holders, size_t count, size_t first)
{
    for (size_t i = 0; i < count; i++) {
        n->taken[first + i] = &holders[i];
        holders[i].pin = (int32_t)(first + i);
        if (holders[i].id) *holders[i].id = (uint16_t)(first + i);
    }
}

static size_t unpinned_from(const run *r, size_t start)
{
    size_t end = start;
    while (end < r->count && r->at[end].pin == NOT_PINNED) end++;
    return end - start;
}

static void follow_pins(numbering *n, const run *r)
{
    for (size_t i = 0, count = 0; i < r->count; i += count + 1) {
        count = unpinned_from(r, i);
        const int64_t after = i ? r->at[i - 1].pin + 1 : -1;
        const int64_t before = i + count < r->count ? r->at[i + count].pin - (int64_t)count : -1;
        if (is_free(n, after, count))
            take(n, r->at + i, count, (size_t)after);
        else if (is_free(n, before, count))
            take(n, r->at + i, count, (size_t)before);
    }
}

static bool take_lowest(cp_ctx *ctx, numbering *n, const run *r)
{
    for (size_t i = 0, count = 0; i < r->count; i += count + 1) {
        count = unpinned_from(r, i);
        while (n->lowest_free < ID_COUNT && n->taken[n->lowest_free]) n->lowest_free++;
        size_t first = n->lowest_free;
        while (first < ID_COUNT && !is_free(n, (int64_t)first, count)) first++;
        if (first == ID_COUNT)
            return cp_error(ctx, r->at[i].place, "the ids run out at '%s'; there are %d",
                            r->at[i].name, ID_COUNT);
        take(n, r->at + i, count, first);
    }
    return true;
}

bool cp_assign_ids(cp_ctx *ctx, cp_project *project)
{
    const runs all = collect(ctx, project);
    numbering n = {CP_NEW(ctx, const holder *, ID_COUNT)};
    CP_EACH (r, all) {
        CP_EACH (pinned, *r) {
            if (pinned->pin == NOT_PINNED) continue;
            if (n.taken[pinned->pin])
                return cp_error(ctx, pinned->place, "'%s' and '%s' both have the id %d",
                                n.taken[pinned->pin]->name, pinned->name, pinned->pin);
            take(&n, pinned, 1, (size_t)pinned->pin);
        }
    }
    CP_EACH (r, all) follow_pins(&n, r);
    CP_EACH (r, all)
        if (!take_lowest(ctx, &n, r)) return false;
    return true;
}
