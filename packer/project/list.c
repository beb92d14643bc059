#include "packer/project/list.h"

#include <string.h>

#include "formats/base/file.h"
#include "formats/base/os.h"
#include "formats/base/path.h"
#include "formats/base/table.h"
#include "packer/project/list_options.h"
#include "packer/project/wildcard.h"

enum { MAX_INCLUDE_DEPTH = 16, MAX_INCLUDES = 4096, MAX_ERRORS = 50, MAX_GROUP_SLOTS = 32 };
enum { MAX_SLOTS = 4096, MAX_LINES = 250000, MAX_BYTES = 8 << 20 };

typedef struct {
    cp_ctx *ctx;
    cp_project *project;
    const cp_medium_line *media;
    cp_table slots;
    cp_group *group; /* the open one */
    const char *reading[MAX_INCLUDE_DEPTH];
    size_t depth, includes, lines, bytes;
    bool has_loader, gave_up;
    cp_place place;
    cp_words words; /* what is left of the line */
} parser;

static void read_lines(parser *p, cp_file file);

static const char *take_word(parser *p)
{
    if (!p->words.count) return NULL;
    p->words.count--;
    return p->words.at++->text;
}

static bool expect_end(parser *p, const char *help)
{
    if (!p->words.count) return true;
    cp_error(p->ctx, p->place, "unexpected '%s'", p->words.at->text);
    return cp_help(p->ctx, "%s", help);
}

static bool check_name(parser *p, const char *name)
{
    if (cp_is_identifier(name)) return true;
    cp_error(p->ctx, p->place, "'%s' cannot be a name, since names become symbols", name);
    return cp_help(p->ctx, "use letters, digits and underscores, as in '%s'",
                   cp_identifier(p->ctx, name));
}

static bool give_up(parser *p, const char *what, int limit)
{
    p->gave_up = true;
    return cp_error(p->ctx, p->place, "the list passes the limit of %d %s", limit, what);
}

static bool read_slots(parser *p, const cp_settings *settings, cp_slots *slots)
{
    const cp_setting *setting = cp_get(settings, "slot");
    if (!setting) return true;
    const cp_strings names = cp_split(p->ctx, setting->text, ',');
    if (names.count > MAX_GROUP_SLOTS) return give_up(p, "slots for a group", MAX_GROUP_SLOTS);
    CP_EACH (name, names) {
        if (!**name) return cp_error(p->ctx, p->place, "slot=%s has an empty name", setting->text);
        const char *key = cp_lower_case(p->ctx, *name);
        const size_t next = p->project->slot_names.count;
        const size_t number = cp_table_add(p->ctx, &p->slots, cp_text_span(key), next);
        if (number == MAX_SLOTS) return give_up(p, "slots", MAX_SLOTS);
        if (number == next) cp_add_slot(p->ctx, p->project, *name);
        CP_PUSH(p->ctx, *slots, (uint32_t)number);
    }
    return true;
}

static bool add_entry(parser *p, const cp_entry *model, const char *name, const char *source)
{
    if (!check_name(p, name)) return false;
    if (p->project->entries.count >= CP_MAX_ENTRIES) return give_up(p, "entries", CP_MAX_ENTRIES);
    cp_slots slots = {0};
    if (!read_slots(p, &model->settings, &slots)) return false;
    if (slots.count && p->group) {
        cp_error(p->ctx, p->place, "an entry in a group cannot have a slot of its own");
        return cp_help(p->ctx, "put slot= on the line of the group '%s'", p->group->name);
    }
    cp_entry *entry = CP_NEW(p->ctx, cp_entry, 1);
    *entry = *model;
    entry->name = name;
    entry->source = source;
    if (slots.count) {
        cp_isolate(p->ctx, p->project, entry, slots);
        entry->group->position = entry->group->number;
    }
    CP_PUSH(p->ctx, p->project->entries, entry);
    return true;
}

static bool read_source_entry(parser *p, cp_entry model, const char *kind)
{
    const char *name = take_word(p);
    const bool has_source =
        p->words.count && (!p->words.at->value || strchr(p->words.at->text, '.'));
    const char *source = has_source ? take_word(p) : NULL;
    if (!source || !*source) {
        cp_error(p->ctx, p->place, "'%s' needs a name and a source", kind);
        return cp_help(p->ctx, "write: %s NAME SOURCE options", kind);
    }
    if (!cp_set_entry_options(p->ctx, &model, p->words)) return false;
    if (model.stage && model.stage->sources) return add_entry(p, &model, name, source);

    const char *path = cp_path_beside(p->ctx, p->place.file, source);
    if (!strpbrk(source, "*?") || cp_os_file_type(path) != CP_NO_FILE)
        return add_entry(p, &model, name, path);
    cp_strings matches = {0};
    if (!cp_match_sources(p->ctx, source, p->place, &matches)) return false;
    CP_EACH (match, matches)
        if (!add_entry(p, &model, cp_name_for_match(p->ctx, name, *match), *match)) return false;
    return true;
}

static bool read_range_entry(parser *p, cp_entry_kind kind, const char *word)
{
    cp_entry model = {.kind = kind, .place = p->place, .group = p->group};
    const char *name = take_word(p);
    const char *range = p->words.count && !p->words.at->value ? take_word(p) : NULL;
    if (range && !cp_parse_range(range, &model.range)) {
        cp_error(p->ctx, p->place, "'%s' is no range of addresses", range);
        return cp_help(p->ctx, "write the first and the last address, as in $c000-$c3ff");
    }
    if (!cp_set_entry_options(p->ctx, &model, p->words)) return false;
    const bool sized = cp_get(&model.settings, "size") || cp_get(&model.settings, "vic");
    if (!name || (!range && !sized)) {
        cp_error(p->ctx, p->place, "'%s' needs a name and a range", word);
        return cp_help(p->ctx, "write: %s NAME $c000-$c3ff", word);
    }
    if (range && cp_get(&model.settings, "size"))
        return cp_error(p->ctx, p->place, "give a range or size=, but not both");
    return add_entry(p, &model, name, NULL);
}

static bool read_code(parser *p)
{
    return read_source_entry(
        p, (cp_entry){.kind = CP_ENTRY_CODE, .place = p->place, .group = p->group}, "code");
}

static bool read_save(parser *p)
{
    return read_range_entry(p, CP_ENTRY_SAVE, "save");
}

static bool read_reserve(parser *p)
{
    return read_range_entry(p, CP_ENTRY_RESERVE, "reserve");
}

static bool set_options(parser *p, const cp_option *table, cp_settings *settings)
{
    return cp_set_options(p->ctx, (const cp_option *const[]){table, NULL}, p->words, p->place,
                          settings);
}

static bool read_group(parser *p)
{
    if (p->group) {
        cp_error(p->ctx, p->place, "groups do not nest");
        cp_help(p->ctx, "close the group '%s' with 'end' first", p->group->name);
    }
    if (p->project->groups.count >= CP_MAX_ENTRIES) return give_up(p, "groups", CP_MAX_ENTRIES);
    const char *name = take_word(p);
    p->group = CP_NEW(p->ctx, cp_group, 1);
    *p->group = (cp_group){name ? name : "", p->place, .number = p->project->groups.count,
                           .position = p->project->groups.count + 1};
    CP_PUSH(p->ctx, p->project->groups, p->group);
    if (!name) return cp_error(p->ctx, p->place, "'group' needs a name");
    return check_name(p, name) && set_options(p, cp_group_options, &p->group->settings) &&
           read_slots(p, &p->group->settings, &p->group->slots);
}

static bool read_end(parser *p)
{
    if (!p->group) return cp_error(p->ctx, p->place, "'end' without a group");
    p->group = NULL;
    return expect_end(p, "'end' stands alone on its line");
}

static bool read_title(parser *p)
{
    if (p->project->title) return cp_error(p->ctx, p->place, "the list has a title already");
    p->project->title = take_word(p);
    if (!p->project->title) return cp_error(p->ctx, p->place, "'title' needs a text");
    return expect_end(p, "a title with spaces goes in double quotes");
}

static bool read_loader(parser *p)
{
    if (p->has_loader) return cp_error(p->ctx, p->place, "the list has a 'loader' line already");
    p->has_loader = true;
    p->project->loader.place = p->place;
    cp_settings *settings = &p->project->loader.settings;
    if (!set_options(p, cp_loader_options, settings)) return false;
    if (cp_get(settings, "none") && (cp_get(settings, "at") || cp_get(settings, "zp")))
        return cp_error(p->ctx, p->place, "'loader none' takes no addresses");
    return true;
}

static bool read_budget(parser *p)
{
    if (p->words.count && !p->words.at->value) {
        p->words.at->value = p->words.at->text;
        p->words.at->key = "size";
    }
    cp_directive budget = {p->place};
    if (!set_options(p, cp_budget_options, &budget.settings)) return false;
    if (!cp_get(&budget.settings, "size") && !cp_get(&budget.settings, "top"))
        return cp_error(p->ctx, p->place, "'budget' needs size=BYTES or top=ADDRESS");
    CP_PUSH(p->ctx, p->project->budgets, budget);
    return true;
}

static bool read_include(parser *p)
{
    const char *name = take_word(p);
    if (!name) return cp_error(p->ctx, p->place, "'include' needs a file");
    if (!expect_end(p, "a path with spaces goes in double quotes")) return false;
    if (++p->includes > MAX_INCLUDES) return give_up(p, "includes", MAX_INCLUDES);
    cp_file file;
    if (!cp_read(p->ctx, cp_path_beside(p->ctx, p->place.file, name), p->place, &file))
        return false;
    for (size_t i = 0; i < p->depth; i++)
        if (cp_equal(p->reading[i], cp_os_file_identity(p->ctx, file.path)))
            return cp_error(p->ctx, p->place, "%s includes itself", file.path);
    if (p->depth == MAX_INCLUDE_DEPTH) return give_up(p, "nested includes", MAX_INCLUDE_DEPTH);
    read_lines(p, file);
    return true;
}

static const struct {
    const char *word;
    bool (*read)(parser *p);
} directives[] = {
    {"title", read_title},     {"code", read_code},     {"save", read_save},
    {"reserve", read_reserve}, {"group", read_group},   {"end", read_end},
    {"loader", read_loader},   {"budget", read_budget}, {"include", read_include},
};

static bool read_line(parser *p)
{
    const char *kind = take_word(p);
    const cp_stage *stage = cp_stage_find(kind);
    if (stage)
        return read_source_entry(
            p, (cp_entry){.place = p->place, .group = p->group, .stage = stage}, stage->name);
    for (size_t i = 0; i < CP_COUNT(directives); i++)
        if (cp_equal_nocase(directives[i].word, kind)) return directives[i].read(p);
    for (const cp_medium_line *line = p->media; line->name; line++)
        if (cp_equal_nocase(line->name, kind))
            return set_options(p, line->options, &p->project->medium_settings);

    cp_strings kinds = {0};
    for (size_t i = 0; cp_stages[i]; i++) CP_PUSH(p->ctx, kinds, cp_stages[i]->name);
    for (size_t i = 0; i < CP_COUNT(directives); i++) CP_PUSH(p->ctx, kinds, directives[i].word);
    for (size_t i = 0; p->media[i].name; i++) CP_PUSH(p->ctx, kinds, p->media[i].name);
    CP_PUSH(p->ctx, kinds, NULL);
    cp_error(p->ctx, p->place, "unknown kind of line '%s'", kind);
    if (!cp_suggest(p->ctx, kind, kinds.at))
        cp_help(p->ctx, "a line starts with %s; a comment with #",
                cp_join_choices(p->ctx, kinds.at));
    return false;
}

static void read_lines(parser *p, cp_file file)
{
    if ((p->bytes += file.content.size) > MAX_BYTES) {
        p->place = cp_in(file.path);
        give_up(p, "bytes", MAX_BYTES);
        return;
    }
    cp_reader in = {0};
    if (!cp_decode_text(p->ctx, file, &in.bytes)) return;
    p->reading[p->depth++] = cp_os_file_identity(p->ctx, file.path);
    cp_span line;
    for (uint32_t number = 1; !p->gave_up && cp_take_line(&in, &line); number++) {
        p->place = cp_at(file.path, number);
        p->words = (cp_words){0};
        if (++p->lines > MAX_LINES)
            give_up(p, "lines", MAX_LINES);
        else if (cp_split_words(p->ctx, line, p->place, &p->words) && p->words.count)
            read_line(p);
        if (!p->gave_up && p->ctx->error_count >= MAX_ERRORS) give_up(p, "errors", MAX_ERRORS);
    }
    p->depth--;
}

bool cp_read_list(cp_ctx *ctx, cp_file list, const cp_medium_line *media, cp_project *project)
{
    const size_t earlier_errors = ctx->error_count;
    *project = (cp_project){.path = list.path, .loader.place = cp_in(list.path)};
    parser p = {.ctx = ctx, .project = project, .media = media};
    read_lines(&p, list);
    if (p.group && !p.gave_up)
        cp_error(ctx, p.group->place, "the group '%s' has no 'end'", p.group->name);
    if (ctx->error_count == earlier_errors && !project->entries.count)
        cp_error(ctx, cp_in(list.path), "the list has no entries");
    return ctx->error_count == earlier_errors;
}
