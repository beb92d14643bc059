#include "packer/stage/img/homes.h"

#include <string.h>

enum { TRIES = 20, ROUNDS = 4 };
enum { PLANNED_COST = 150, LEARNT_COST = 82 };
enum { RUN_WEIGHT = 1, CHANGE_WEIGHT = 4 }; /* of a cell with the colours of the last, or others */

typedef struct {
    uint32_t weight[CP_COLORS][CP_COLORS];
} meetings;

static meetings count_meetings(const cp_shape *shapes, size_t count, const cp_scheme *scheme)
{
    meetings met = {0};
    uint32_t last = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t colors = cp_slot_colors(&shapes[i], scheme);
        for (uint32_t a = colors; a; a &= a - 1)
            for (uint32_t b = colors & ~(1U << cp_first_color(a)); b; b &= b - 1)
                met.weight[cp_first_color(a)][cp_first_color(b)] +=
                    colors == last ? RUN_WEIGHT : CHANGE_WEIGHT;
        last = colors;
    }
    return met;
}

/* Moves each colour to the slot where it clashes least, and returns the clashes that it found. */
static uint32_t settle(const meetings *met, size_t slots, uint8_t home[CP_COLORS])
{
    uint32_t total = 0;
    for (size_t color = 0; color < CP_COLORS; color++) {
        uint32_t clashes[CP_MAX_SLOTS] = {0};
        for (size_t other = 0; other < CP_COLORS; other++)
            clashes[home[other]] += met->weight[color][other];
        for (size_t slot = 0; slot < slots; slot++)
            if (clashes[slot] < clashes[home[color]]) home[color] = (uint8_t)slot;
        total += clashes[home[color]];
    }
    return total;
}

/* A number below `bound`, the same on every run. */
static uint32_t next_random(uint32_t *seed, uint32_t bound)
{
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 16) * bound >> 16;
}

cp_homes cp_plan_homes(const cp_shape *shapes, size_t count, const cp_scheme *scheme, size_t turn)
{
    const meetings met = count_meetings(shapes, count, scheme);
    const size_t slots = cp_slot_count(scheme->mode);
    uint8_t home[CP_COLORS], best[CP_COLORS] = {0};
    uint32_t least = UINT32_MAX, seed = 0;
    for (int i = 0; i < TRIES; i++) {
        for (size_t color = 0; color < CP_COLORS; color++)
            home[color] = (uint8_t)next_random(&seed, (uint32_t)slots);
        uint32_t clashes = 0;
        for (int round = 0; round < ROUNDS; round++) clashes = settle(&met, slots, home);
        if (clashes < least) memcpy(best, home, sizeof best);
        least = CP_MIN(least, clashes);
    }
    cp_homes homes = {0};
    for (size_t color = 0; color < CP_COLORS; color++)
        for (size_t slot = 0; slot < slots; slot++)
            homes.cost[slot][color] = (best[color] + turn) % slots == slot ? 0 : PLANNED_COST;
    return homes;
}

cp_homes cp_learn_homes(const cp_deals *deals, const uint8_t *chosen, size_t count)
{
    uint32_t here[CP_MAX_SLOTS][CP_COLORS + 1] = {{0}}, anywhere[CP_COLORS + 1] = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t slot = 0; slot < CP_MAX_SLOTS; slot++) {
            here[slot][deals[i].at[chosen[i]].color[slot]]++;
            anywhere[deals[i].at[chosen[i]].color[slot]]++;
        }
    cp_homes homes = {0};
    for (size_t slot = 0; slot < CP_MAX_SLOTS; slot++)
        for (size_t color = 0; color < CP_COLORS; color++)
            homes.cost[slot][color] =
                (uint16_t)(LEARNT_COST * (anywhere[color] - here[slot][color]) /
                           (anywhere[color] + 1));
    return homes;
}
