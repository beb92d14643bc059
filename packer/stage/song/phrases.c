#include "packer/stage/song/phrases.h"

#include <assert.h>

/* The player looks for the end of a phrase in voice 1, 2 and 3 at ticks 1, 2 and 3 of every four,
 * so a phrase may end only with an event that lasts through such a tick. */
enum { TURN_TICKS = 4, MAX_PASSES = 254, MAX_LOOP_EVENTS = 1024, MAX_SHELVES = 160 };

typedef struct {
    cp_event event;
    bool may_end;
} timed_event;

typedef struct {
    CP_VEC(timed_event) events;
    size_t loop;
} timeline;

typedef struct {
    cp_ctx *ctx;
    cp_phrases *out;
    const timed_event *events;
    size_t least_gain; /* the events that a match or loop must save */
} parser;

static bool same_event(cp_event a, cp_event b)
{
    return a.ticks == b.ticks && a.sound == b.sound;
}

/* How many events from `start` on equal those a period later, up to `end`. */
static size_t repeat_length(const timed_event *events, size_t start, size_t period, size_t end)
{
    size_t i = start;
    while (i + period < end && same_event(events[i].event, events[i + period].event) &&
           events[i].may_end == events[i + period].may_end)
        i++;
    return i - start;
}

/* Unrolls the loop until it meets the turns in the same way each time, shortens it to its
 * smallest period, and moves its start to where a phrase may end. */
static timeline time_track(cp_ctx *ctx, const cp_track *track, uint32_t voice)
{
    timeline line = {.loop = track->loop};
    const size_t body = track->events.count - track->loop;
    uint32_t until_turn = voice + 1;
    for (size_t i = 0; i < track->loop + TURN_TICKS * body; i++) {
        const cp_event event =
            track->events.at[i < line.loop ? i : line.loop + (i - line.loop) % body];
        CP_PUSH(ctx, line.events, (timed_event){event, event.ticks > until_turn});
        until_turn = (until_turn - event.ticks) % TURN_TICKS;
    }
    const size_t end = line.events.count;
    assert(line.events.at && end > line.loop);
    size_t period = 1;
    while ((end - line.loop) % period ||
           line.loop + period + repeat_length(line.events.at, line.loop, period, end) < end)
        period++;
    line.events.count = line.loop + period;
    while (!line.events.at[line.events.count - 1].may_end ||
           (line.loop && !line.events.at[line.loop - 1].may_end))
        CP_PUSH(ctx, line.events, line.events.at[line.loop++]);
    return line;
}

static bool is_full(const cp_phrases *out)
{
    return out->phrases.count > CP_MAX_PHRASES || out->shelves.count > MAX_SHELVES;
}

static void add_phrase(parser *p, cp_phrase phrase)
{
    phrase.link = p->out->phrases.count + 1;
    CP_PUSH(p->ctx, p->out->phrases, phrase);
}

/* Adds the events from `start` to `end`, with which a phrase may end, to the pool. */
static void add_new(parser *p, size_t start, size_t end)
{
    cp_phrases *out = p->out;
    while (start < end) {
        size_t count = CP_MIN(end - start, CP_SHELF_EVENTS), shelf = 0;
        while (!p->events[start + count - 1].may_end) count--;
        while (shelf < out->shelves.count && out->shelves.at[shelf].count + count > CP_SHELF_EVENTS)
            shelf++;
        if (shelf == out->shelves.count) CP_PUSH(p->ctx, out->shelves, (cp_shelf){0});
        cp_shelf *to = &out->shelves.at[shelf];
        add_phrase(p, (cp_phrase){shelf, to->count, count});
        while (count--) to->events[to->count++] = p->events[start++].event;
    }
}

static cp_phrase longest_match(const parser *p, size_t start, size_t end)
{
    cp_phrase best = {0};
    for (size_t i = 0; i < p->out->shelves.count; i++) {
        const cp_shelf *shelf = &p->out->shelves.at[i];
        for (size_t first = 0; first < shelf->count; first++)
            for (size_t n = 0; first + n < shelf->count && start + n < end &&
                               same_event(shelf->events[first + n], p->events[start + n].event);
                 n++)
                if (n >= best.count && p->events[start + n].may_end)
                    best = (cp_phrase){i, first, n + 1};
    }
    return best;
}

/* Whether the events at `at` repeat some that wait, from `waiting` on, to enter the pool. */
static bool repeats_waiting(const parser *p, size_t waiting, size_t at, size_t end)
{
    if (at + p->least_gain > end) return false;
    for (size_t i = waiting; i + p->least_gain <= at; i++)
        if (repeat_length(p->events, i, at - i, at + p->least_gain) == p->least_gain) return true;
    return false;
}

typedef struct {
    size_t period, passes;
} loop;

static loop longest_loop(const parser *p, size_t start, size_t end)
{
    loop best = {0};
    size_t best_gain = 0;
    for (size_t period = 1; period <= MAX_LOOP_EVENTS && start + 2 * period <= end; period++) {
        if (end - start - period <= best_gain) break;
        if (!p->events[start + period - 1].may_end) continue;
        const size_t limit = CP_MIN(end, start + period * MAX_PASSES);
        const size_t repeats = repeat_length(p->events, start, period, limit) / period;
        if (repeats * period <= best_gain) continue;
        best = (loop){period, repeats + 1};
        best_gain = repeats * period;
    }
    return best_gain >= p->least_gain ? best : (loop){0};
}

/* The player has one counter for each voice, so loops do not nest. */
static void parse(parser *p, size_t start, size_t end, bool may_loop)
{
    size_t waiting = start, at = start;
    while (at < end && !is_full(p->out)) {
        if (at > start && !p->events[at - 1].may_end) {
            at++;
            continue;
        }
        if (at + TURN_TICKS > waiting + CP_SHELF_EVENTS || repeats_waiting(p, waiting, at, end)) {
            add_new(p, waiting, at);
            waiting = at;
        }
        const loop found = may_loop ? longest_loop(p, at, end) : (loop){0};
        const cp_phrase match = longest_match(p, at, end);
        const bool matches = match.count >= p->least_gain ||
                             (waiting == at && match.count && at + match.count == end);
        if (!found.passes && !matches) {
            at++;
            continue;
        }
        add_new(p, waiting, at);
        if (found.period * found.passes > match.count) {
            const size_t first = p->out->phrases.count;
            parse(p, at, at + found.period, false);
            cp_phrase *last = &p->out->phrases.at[p->out->phrases.count - 1];
            last->passes = found.passes;
            last->link = first;
            at += found.period * found.passes;
        } else {
            add_phrase(p, match);
            at += match.count;
        }
        waiting = at;
    }
    if (!is_full(p->out)) add_new(p, waiting, end);
}

static void parse_voice(parser *p, const timeline *line)
{
    p->events = line->events.at;
    parse(p, 0, line->loop, true);
    const size_t first = p->out->phrases.count;
    parse(p, line->loop, line->events.count, true);
    if (is_full(p->out)) return;
    cp_phrase *last = &p->out->phrases.at[p->out->phrases.count - 1];
    if (last->passes) {
        /* A counted loop cannot also close the voice's loop, so its last pass is listed again. */
        const size_t end = p->out->phrases.count, body = last->link;
        last->passes--;
        for (size_t i = body; i < end; i++) {
            const cp_phrase again = p->out->phrases.at[i];
            add_phrase(p, (cp_phrase){again.shelf, again.first, again.count});
        }
    }
    p->out->phrases.at[p->out->phrases.count - 1].link = first;
}

bool cp_phrases_make(cp_ctx *ctx, const cp_track tracks[CP_VOICES], cp_place place, cp_phrases *out)
{
    timeline lines[CP_VOICES];
    for (uint32_t i = 0; i < CP_VOICES; i++) lines[i] = time_track(ctx, &tracks[i], i);
    /* Longer matches make fewer phrases and a larger pool. */
    for (size_t gain = 6; gain < CP_SHELF_EVENTS; gain *= 2) {
        *out = (cp_phrases){0};
        for (size_t i = 0; i < CP_VOICES; i++) {
            out->starts[i] = out->phrases.count;
            parse_voice(&(parser){ctx, out, .least_gain = gain}, &lines[i]);
        }
        if (!is_full(out)) return true;
    }
    cp_error(ctx, place, "the song is too long: it needs more than %d phrases or 40 KB of notes",
             CP_MAX_PHRASES);
    return cp_help(ctx, "use 'loop' for the outermost repeat, or split the song into two files");
}
