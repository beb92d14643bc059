#include "packer/media/disk/timing.h"

enum {
    TURN = 200000,
    FRAME_CYCLES = 19656,
    BADLINE_CYCLES = 25 * 43,
    SHORT_INTERRUPT_CYCLES = 190,
    SPARE_CYCLES = 300, /* a frame, for NTSC and for a disk that turns 1% too fast */

    /* The C64's cycles. */
    BYTE_CYCLES = 73,
    PIECE_CYCLES = 230,
    COMMAND_CYCLES = 2200,

    /* The drive's. */
    TIMER_UNIT = 256,
    CHECK_TIME = 1400,
    SEARCH_TIME = 700,
    COPY_TIME = 3800,
    SPILL_TIME_OF_4 = 43,
    HALF_STEP_TIME = 3900,
    SETTLE_TIME = 7700,
    LEAD_TIME = 100,
    STEP_PIECE = 52,
    LEAST_TO_STEP = 128,
    SPILL_SIZE = 184,
    /* Moving a whole sector out of the way, a frame's badlines and a piece's handshake. */
    BASE_MARGIN = 16,

    CAUTIOUS_SLACK = 500,
    MOST_SLACK = 8000,
    COPYING_CYCLES = 5500,

    /* GCR bytes, from a header's sync mark. */
    SECTOR_BYTES = 354,
    READ_BYTES = 352,
    SYNC_BYTES = 4,
};

typedef struct {
    uint8_t first_track, gap_bytes;
    uint8_t slot_units, gap_units; /* as the drive reckons them */
    uint32_t track_bytes;
} zone;

static const zone zones[] = {
    {31, 9, 45, 2, 6250}, {25, 12, 43, 1, 6666}, {18, 17, 41, 1, 7142}, {1, 8, 37, 0, 7692}};

static const zone *zone_of(unsigned track)
{
    const zone *found = zones;
    while (track < found->first_track) found++;
    return found;
}

/* A D64 does not say where on a track its first sector lies. This is what VICE makes of one, in
 * imitation of the 1541's own formatter. */
static void place_sectors(cp_disk_model *model)
{
    uint32_t skew = 0;
    for (unsigned track = 1; track <= CP_D64_TRACKS; track++) {
        const zone *z = zone_of(track);
        uint32_t count = cp_d64_sector_count(track), slot = SECTOR_BYTES + z->gap_bytes;
        skew = (skew + count * slot - z->gap_bytes + z->track_bytes * 100 / 270) % z->track_bytes;
        for (uint32_t sector = 0; sector < count; sector++) {
            uint32_t sync_end = (skew + sector * slot + SYNC_BYTES) % z->track_bytes;
            model->angle[track][sector] = sync_end * TURN / z->track_bytes;
        }
        model->read_time[track] = (READ_BYTES - SYNC_BYTES) * TURN / z->track_bytes;
    }
}

static uint32_t pace_without(uint32_t lost_cycles)
{
    const uint64_t hertz = (uint64_t)CP_PAL_HERTZ * (FRAME_CYCLES - BADLINE_CYCLES - lost_cycles);
    return (uint32_t)(1024ULL * 1000000 * FRAME_CYCLES / hertz);
}

static uint32_t busy_cycles(unsigned percent)
{
    return FRAME_CYCLES * percent / 100;
}

/* A long piece may meet the game's interrupt twice. */
unsigned cp_disk_drive_margin(unsigned busy_percent)
{
    return BASE_MARGIN + (2 * busy_cycles(busy_percent) + TIMER_UNIT / 2) / TIMER_UNIT;
}

cp_disk_model cp_disk_cautious_model(unsigned busy_percent)
{
    const uint32_t burst = busy_cycles(busy_percent);
    cp_disk_model model = {cp_disk_drive_margin(busy_percent) + burst / TIMER_UNIT,
                           pace_without(burst + SPARE_CYCLES), CAUTIOUS_SLACK + burst};
    place_sectors(&model);
    return model;
}

cp_disk_model cp_disk_likely_model(unsigned busy_percent)
{
    cp_disk_model model = {cp_disk_drive_margin(busy_percent),
                           pace_without(busy_percent ? SHORT_INTERRUPT_CYCLES : 0)};
    place_sectors(&model);
    return model;
}

/* When a read of `place` ends, if the head is on its track and free from the time `ready`. */
static int64_t read_end(const cp_disk_model *model, cp_d64_place place, int64_t ready)
{
    int64_t angle = model->angle[place.track][place.sector];
    ready += LEAD_TIME;
    int64_t wait = (angle + TURN - ready % TURN) % TURN;
    return ready + wait + model->read_time[place.track];
}

static int64_t seek_time(unsigned from, unsigned to)
{
    unsigned tracks = from < to ? to - from : from - to;
    return tracks ? 2 * tracks * HALF_STEP_TIME + SETTLE_TIME : 0;
}

static int64_t c64_time(const cp_disk_model *model, int64_t cycles)
{
    return cycles * model->pace / 1024;
}

static void send(const cp_disk_model *model, cp_disk_moment *at, unsigned size)
{
    at->now = CP_MAX(at->now, at->ask) + c64_time(model, PIECE_CYCLES + size * BYTE_CYCLES);
    at->ask = at->now + c64_time(model, at->work[size] - at->work[0]);
    at->work += size;
}

static void send_from_sector(const cp_disk_model *model, cp_disk_moment *at, unsigned size)
{
    send(model, at, size);
    at->pending -= size;
}

static cp_disk_moment after_check(const cp_disk_model *model, const cp_disk_moment *from)
{
    cp_disk_moment at = *from;
    if (at.backlog) send(model, &at, at.backlog);
    at.backlog = 0;
    at.now += CHECK_TIME;
    return at;
}

/* How many bytes the drive dares to send before `next` is due, or 0 if it does not try. */
static unsigned timed_size(const cp_disk_model *model, cp_d64_place last, cp_d64_place next,
                           int64_t elapsed)
{
    unsigned count = cp_d64_sector_count(last.track);
    unsigned between = (next.sector + count - last.sector - 1) % count;
    const zone *z = zone_of(last.track);
    int64_t deadline = between * z->slot_units + z->gap_units;
    int64_t left = deadline - elapsed / TIMER_UNIT - model->margin;
    return deadline > 255 || left * 4 < CP_D64_BLOCK_SIZE - SPILL_SIZE ? 0 : (unsigned)left * 4;
}

/* A C64 that is slower than planned falls behind where it has much to decode. The backlog takes
 * that up within a track, but not at the end of one. */
static int64_t slack_after(const cp_disk_model *model, const cp_disk_moment *at)
{
    const int64_t work = (int64_t)at->work[at->pending] - at->work[0];
    return model->slack ? model->slack + CP_MIN(CP_MAX(work - COPYING_CYCLES, 0) / 2, MOST_SLACK)
                        : 0;
}

static void leave_track(const cp_disk_model *model, cp_disk_moment *at, unsigned track)
{
    const int64_t slack = slack_after(model, at);
    unsigned from = at->place.track;
    if (at->pending >= LEAST_TO_STEP) {
        send_from_sector(model, at, STEP_PIECE);
        from = from < track ? from + 1 : from - 1;
    }
    send_from_sector(model, at, at->pending);
    at->now += seek_time(from, track) + slack;
}

cp_disk_moment cp_disk_continue(const cp_disk_model *model, const cp_disk_moment *from,
                                cp_d64_place place, unsigned size)
{
    cp_disk_moment at = after_check(model, from);
    if (place.track != at.place.track) {
        leave_track(model, &at, place.track);
    } else {
        unsigned timed = timed_size(model, at.place, place, CP_MAX(at.now, at.ask) - from->now);
        send_from_sector(model, &at, timed ? CP_MIN(timed, at.pending) : at.pending);
        at.backlog = at.pending;
        at.now += timed ? (at.backlog + 3U) / 4 * SPILL_TIME_OF_4 : model->slack;
    }
    at.now = read_end(model, place, at.now);
    at.place = place;
    at.pending = size;
    return at;
}

cp_disk_moment cp_disk_finish(const cp_disk_model *model, const cp_disk_moment *from)
{
    cp_disk_moment at = after_check(model, from);
    send_from_sector(model, &at, at.pending);
    at.now = at.ask + c64_time(model, COMMAND_CYCLES) + 5 * model->slack;
    return at;
}

cp_disk_moment cp_disk_begin(const cp_disk_model *model, const cp_disk_moment *from,
                             cp_d64_place place, const uint32_t *work, unsigned size)
{
    int64_t ready = from->now + SEARCH_TIME + seek_time(from->place.track, place.track);
    return (cp_disk_moment){.now = read_end(model, place, ready + model->slack),
                            .ask = from->ask,
                            .place = place,
                            .work = work,
                            .pending = size};
}

cp_disk_moment cp_disk_visit(const cp_disk_model *model, const cp_disk_moment *from,
                             cp_d64_place place)
{
    cp_disk_moment at = cp_disk_begin(model, from, place, NULL, 0);
    at.now += CHECK_TIME + COPY_TIME;
    return at;
}

unsigned cp_disk_stride(const cp_disk_model *model, unsigned track, uint64_t work)
{
    int64_t sending = c64_time(model, PIECE_CYCLES + CP_D64_BLOCK_SIZE * BYTE_CYCLES);
    int64_t between = CP_MAX(c64_time(model, (int64_t)work), model->read_time[track] + CHECK_TIME);
    return CP_MAX(3, (unsigned)((sending + between) * cp_d64_sector_count(track) / TURN));
}
