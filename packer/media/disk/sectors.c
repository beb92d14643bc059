/* The plan is a beam search over the model of timing.c. Taking the first sector that comes in time
 * would leave awkward ones for the end of each track. */
#include "packer/media/disk/sectors.h"

enum { BEAM_WIDTH = 128, BACKLOG_WEIGHT = 90, STRANDED_WEIGHT = 4000 };

static uint32_t bit(unsigned sector)
{
    return 1U << sector;
}

cp_sector_map cp_all_sectors(void)
{
    cp_sector_map map = {0};
    for (unsigned track = 1; track <= CP_D64_TRACKS; track++)
        map.free[track] = bit(cp_d64_sector_count(track)) - 1;
    return map;
}

void cp_take_sector(cp_sector_map *map, cp_d64_place place)
{
    map->free[place.track] &= ~bit(place.sector);
}

static size_t free_on(const cp_sector_map *map, unsigned track)
{
    return (size_t)__builtin_popcount(map->free[track]);
}

size_t cp_free_sectors(const cp_sector_map *map)
{
    size_t count = 0;
    for (unsigned track = 1; track <= CP_D64_TRACKS; track++) count += free_on(map, track);
    return count;
}

static unsigned nth_track(cp_track_order order, unsigned n)
{
    const unsigned home = CP_D64_DIRECTORY_TRACK;
    if (order == CP_NEAR_DIRECTORY) return n < home ? home - n : n + 1;
    if (n == CP_D64_TRACKS - 1) return home;
    return CP_D64_TRACKS - n - (CP_D64_TRACKS - n <= home);
}

void cp_choose_sectors(cp_ctx *ctx, cp_sector_map *map, cp_track_order order, unsigned interleave,
                       size_t count, cp_d64_chain *chain)
{
    for (unsigned n = 0; chain->count < count;) {
        unsigned track = nth_track(order, n);
        if (!map->free[track]) {
            n++;
            continue;
        }
        unsigned sectors = cp_d64_sector_count(track);
        unsigned sector = chain->count ? chain->at[chain->count - 1].sector + interleave : 0;
        while (!(map->free[track] & bit(sector % sectors))) sector++;
        cp_d64_place place = {(uint8_t)track, (uint8_t)(sector % sectors)};
        cp_take_sector(map, place);
        CP_PUSH(ctx, *chain, place);
    }
}

typedef struct {
    cp_disk_moment moment;
    int64_t cost;
    uint32_t free; /* on the moment's track */
    uint16_t parent;
} path;

typedef struct {
    path paths[BEAM_WIDTH]; /* the cheapest first */
    size_t count;
} beam;

/* One sector of one file. */
typedef struct {
    const cp_planned_file *file;
    size_t block;
    unsigned track;
    unsigned stride;     /* the next sectors will mostly be so far on, or one further */
    uint32_t track_free; /* if this is the track's first */
} step;

static bool same_choices(const path *a, const path *b)
{
    return a->free == b->free && a->moment.place.sector == b->moment.place.sector;
}

static void offer(beam *to, const path *offered)
{
    size_t last = CP_MIN(to->count, BEAM_WIDTH - 1);
    if (to->count == BEAM_WIDTH && offered->cost >= to->paths[last].cost) return;
    for (size_t i = 0; i < to->count; i++) {
        if (same_choices(&to->paths[i], offered)) {
            if (to->paths[i].cost <= offered->cost) return;
            last = i;
        }
    }
    to->count = CP_MAX(to->count, last + 1);
    for (; last > 0 && to->paths[last - 1].cost > offered->cost; last--)
        to->paths[last] = to->paths[last - 1];
    to->paths[last] = *offered;
}

/* About when the C64 would have all that came before the sector, and be ready for that. */
static int64_t cost_of(const cp_disk_model *model, const cp_disk_moment *at)
{
    int64_t work = (int64_t)(at->work[at->backlog] - at->work[0]) * model->pace / 1024;
    return CP_MAX(at->now, at->ask) + at->backlog * BACKLOG_WEIGHT + work / 2 + at->now / 16;
}

static cp_disk_moment take_step(const cp_disk_model *model, const cp_disk_moment *from,
                                const step *next, unsigned sector)
{
    cp_d64_place place = {(uint8_t)next->track, (uint8_t)sector};
    size_t size = CP_MIN(next->file->size - next->block * CP_D64_BLOCK_SIZE, CP_D64_BLOCK_SIZE);
    if (next->block) return cp_disk_continue(model, from, place, (unsigned)size);
    cp_disk_moment idle = from->work ? cp_disk_finish(model, from) : *from;
    return cp_disk_begin(model, &idle, place, next->file->work, (unsigned)size);
}

/* The free sectors that no usual stride leads to, or away from. Each will cost a wait. */
static unsigned stranded(const path *at, const step *next)
{
    unsigned count = cp_d64_sector_count(next->track);
    uint64_t sources = at->free | bit(at->moment.place.sector), targets = at->free;
    sources |= sources << count;
    targets |= targets << count;
    uint64_t reached = sources >> (count - next->stride) | sources >> (count - next->stride - 1);
    uint64_t left = targets >> next->stride | targets >> (next->stride + 1);
    return (unsigned)(__builtin_popcountll(at->free & ~reached) +
                      __builtin_popcountll(at->free & ~left));
}

static void extend(const cp_disk_model *model, const beam *from, const step *next, beam *to)
{
    to->count = 0;
    for (size_t i = 0; i < from->count; i++) {
        uint32_t free = next->track_free ? next->track_free : from->paths[i].free;
        for (uint32_t left = free; left; left &= left - 1) {
            unsigned sector = (unsigned)__builtin_ctz(left);
            path longer = {.moment = take_step(model, &from->paths[i].moment, next, sector),
                           .free = free & ~bit(sector),
                           .parent = (uint16_t)i};
            longer.cost =
                cost_of(model, &longer.moment) + stranded(&longer, next) * STRANDED_WEIGHT;
            if (longer.moment.backlog > CP_PLANNED_BACKLOG)
                longer.cost += 200000; /* it might well miss the sector */
            offer(to, &longer);
        }
    }
}

/* A small game ends next to the directory, so that the index is near. */
static unsigned first_track(const cp_sector_map *map, size_t sectors)
{
    unsigned track = CP_D64_DIRECTORY_TRACK;
    for (size_t room = 0; room < sectors && track > 1;) room += free_on(map, --track);
    return track;
}

static unsigned usual_stride(const cp_disk_model *model, const cp_planned_file *file,
                             unsigned track)
{
    uint64_t work = (uint64_t)(file->work[file->size] - file->work[0]) * CP_D64_BLOCK_SIZE;
    return CP_MIN(cp_disk_stride(model, track, work / file->size), cp_d64_sector_count(track) - 2);
}

static step *list_steps(cp_ctx *ctx, const cp_sector_map *map, const cp_disk_model *model,
                        const cp_planned_file *files, size_t count, size_t total)
{
    step *steps = CP_NEW(ctx, step, total), *next = steps;
    unsigned track = first_track(map, total) - 1;
    size_t left = 0;
    for (const cp_planned_file *file = files; file < files + count; file++) {
        for (size_t block = 0; block < cp_d64_block_count(file->size); block++, left--) {
            uint32_t track_free = 0;
            for (; !left; left = free_on(map, track)) track_free = map->free[++track];
            *next++ = (step){file, block, track, usual_stride(model, file, track), track_free};
        }
    }
    return steps;
}

void cp_plan_sectors(cp_ctx *ctx, cp_sector_map *map, const cp_disk_model *model,
                     cp_planned_file *files, size_t count)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++) total += cp_d64_block_count(files[i].size);
    step *steps = list_steps(ctx, map, model, files, count, total);
    beam *beams = CP_NEW(ctx, beam, total + 1);
    beams[0].paths[beams[0].count++].moment.place.track = CP_D64_DIRECTORY_TRACK;
    for (size_t i = 0; i < total; i++) extend(model, &beams[i], &steps[i], &beams[i + 1]);

    cp_d64_place *places = CP_NEW(ctx, cp_d64_place, total);
    for (size_t i = total, best = 0; i > 0; best = beams[i--].paths[best].parent)
        places[i - 1] = beams[i].paths[best].moment.place;
    for (size_t i = 0; i < total; i++) {
        cp_take_sector(map, places[i]);
        CP_PUSH(ctx, files[steps[i].file - files].chain, places[i]);
    }
    cp_free(beams);
}
