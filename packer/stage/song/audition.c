#include "packer/stage/song/audition.h"

#include <string.h>

#include "formats/base/c64.h"

enum { INIT_LIMIT = 20000000, PLAY_LIMIT = 1000000, STACK_TOP = 0xff, STACK_PAGE = 1 };
enum { VIC_CONTROL = 0xd011, VIC_RASTER = 0xd012, SID_START = 0xd400, SID_END = 0xd800 };
enum { EXPANSION = 0xde00, TIMER_A = 0xdc04, CIA_INTERRUPT = 0xdc0d, KERNAL_IS_PAL = 0x02a6 };
enum { PORT_RAM = 0x34, PORT_IO, PORT_KERNAL, PORT_BASIC };

static const uint64_t total_limit = 4000000000;

typedef struct {
    uint32_t line_cycles, lines, clock, default_timer;
} video;

static const video pal = {63, 312, 985248, 0x4025}, ntsc = {65, 263, 1022727, 0x4295};

typedef struct {
    cp_cpu cpu;
    cp_ctx *ctx;
    const cp_psid *tune;
    const cp_audition_opts *opts;
    const video *video;
    cp_audition *out;
    uint8_t io[CP_IO_END - CP_IO_START];
    bool known[CP_MEMORY_SIZE]; /* loaded, or written in this song */
    uint64_t state;             /* a hash of the RAM */
    uint64_t digest, noise, total_cycles;
    bool in_play, reads_chips;
} studio;

static uint64_t mix(uint64_t value)
{
    value = (value ^ value >> 31) * 0x9e3779b97f4a7c15;
    return (value ^ value >> 29) * 0xbf58476d1ce4e5b9;
}

/* Pushes, pulls, calls and returns; the other opcodes $x0 and $x8 that match touch no memory. */
static bool is_stack_traffic(const cp_cpu *cpu, uint16_t address)
{
    return address >> 8 == STACK_PAGE && (cpu->ram[cpu->pc] & 0x97) == 0;
}

static uint8_t read_io(studio *in, uint16_t address)
{
    const uint64_t line = in->cpu.cycles / in->video->line_cycles % in->video->lines;
    const uint8_t stored = in->io[address - CP_IO_START];
    if (address == CIA_INTERRUPT) return 1;
    in->reads_chips |= in->in_play;
    if (address == VIC_RASTER) return (uint8_t)line;
    if (address == VIC_CONTROL) return (uint8_t)((stored & 0x7f) | (line >> 8) << 7);
    if (address >= SID_START && address < SID_END) return (uint8_t)(mix(++in->noise) >> 56);
    return stored;
}

static uint8_t on_read(cp_cpu *cpu, uint16_t address)
{
    studio *in = cpu->user;
    if (cp_is_io(cpu, address)) return read_io(in, address);
    if (!in->known[address] && !is_stack_traffic(cpu, address))
        in->out->use[address] |= CP_USE_UNSET;
    return cpu->ram[address];
}

static void on_write(cp_cpu *cpu, uint16_t address, uint8_t value)
{
    studio *in = cpu->user;
    if (cp_is_io(cpu, address)) {
        in->io[address - CP_IO_START] = value;
        in->out->use[address] |= CP_USE_IO_WRITTEN;
        in->digest = mix(in->digest + ((uint32_t)address << 8 | value));
        in->out->plays |=
            in->in_play && address >= SID_START && (address < SID_END || address >= EXPANSION);
        return;
    }
    if (is_stack_traffic(cpu, address)) {
        in->out->stack_bytes = CP_MAX(in->out->stack_bytes, 0x200U - address);
    } else {
        in->out->use[address] |= CP_USE_WRITTEN;
        in->state +=
            mix((uint32_t)address << 8 | value) - mix((uint32_t)address << 8 | cpu->ram[address]);
    }
    in->known[address] = true;
    cpu->ram[address] = value;
}

static bool on_step(cp_cpu *cpu)
{
    const cp_tracer *tracer = ((const studio *)cpu->user)->opts->tracer;
    tracer->step(tracer->user, cpu);
    return true;
}

static void reset(studio *in)
{
    const cp_psid *tune = in->tune;
    cp_cpu *cpu = &in->cpu;
    *cpu = (cp_cpu){.read = on_read, .write = on_write, .step = on_step, .user = in};
    memset(cpu->ram, in->opts->fill, sizeof cpu->ram);
    memset(in->known, 0, sizeof in->known);
    memset(in->io, 0, sizeof in->io);
    cpu->ram[0] = 0x2f;
    cpu->ram[KERNAL_IS_PAL] = in->video == &pal;
    in->known[0] = in->known[CP_PORT] = in->known[KERNAL_IS_PAL] = true;
    memcpy(cpu->ram + tune->load, tune->image.data, tune->image.size);
    memset(in->known + tune->load, true, tune->image.size);
    in->io[TIMER_A - CP_IO_START] = (uint8_t)in->video->default_timer;
    in->io[TIMER_A - CP_IO_START + 1] = (uint8_t)(in->video->default_timer >> 8);
    in->noise = 0;
    in->in_play = in->reads_chips = false;
    for (uint32_t page = 0; page < 0x100; page++) {
        const bool plain = cp_tune_holds(tune, page << 8) &&
                           cp_tune_holds(tune, page << 8 | 0xff) && page >> 4 != CP_IO_START >> 12;
        cpu->watch[page] = (uint8_t)(CP_WATCH_WRITE | (plain ? 0 : CP_WATCH_READ) |
                                     (in->opts->tracer ? CP_WATCH_STEP : 0));
    }
    if (in->opts->tracer) in->opts->tracer->start_song(in->opts->tracer->user);
}

static const char *moment(const studio *in, uint32_t song)
{
    const cp_song_run *run = &in->out->songs[song];
    if (!in->in_play) return cp_format(in->ctx, "the init routine, for song %u,", song + 1);
    const uint32_t seconds = (uint32_t)(run->digests.count * run->period / in->video->clock);
    return cp_format(in->ctx, "the play routine, at %u:%02u of song %u,", seconds / 60,
                     seconds % 60, song + 1);
}

static bool explain_stop(const studio *in, uint32_t song, cp_cpu_stop stop)
{
    const uint16_t pc = in->cpu.pc;
    const cp_place place = in->opts->place;
    const bool in_rom = pc >= CP_IO_END || (pc >= CP_BASIC_ROM && pc < CP_BASIC_ROM_END);
    if (stop == CP_CPU_LIMIT)
        cp_error(in->ctx, place, "%s never returns: after %d cycles it is still at $%04x",
                 moment(in, song), in->in_play ? PLAY_LIMIT : INIT_LIMIT, pc);
    else if (!in->known[pc])
        cp_error(in->ctx, place, "%s never returns: it jumps to $%04x, %s", moment(in, song), pc,
                 in_rom ? "in a ROM" : "outside the tune");
    else
        cp_error(in->ctx, place, "%s never returns: it crashes on the opcode $%02x at $%04x",
                 moment(in, song), in->cpu.ram[pc], pc);
    return cp_help(in->ctx, "a game needs init and play routines that end in RTS and use no ROM; "
                            "check the addresses, or export the tune again");
}

static bool call(studio *in, uint32_t song, uint32_t *cycles)
{
    cp_cpu *cpu = &in->cpu;
    const uint16_t address = in->in_play ? in->tune->play : in->tune->init;
    cpu->ram[CP_PORT] = address >> 12 == CP_IO_START >> 12 ? PORT_RAM : PORT_IO;
    cpu->a = in->in_play ? 0 : (uint8_t)song;
    cpu->x = cpu->y = 0;
    cpu->s = STACK_TOP;
    cpu->p = CP_FLAG_I;
    in->digest = 0;
    const uint64_t start = cpu->cycles;
    const cp_cpu_stop stop = cp_cpu_call(cpu, address, in->in_play ? PLAY_LIMIT : INIT_LIMIT);
    if (stop != CP_CPU_RETURNED) return explain_stop(in, song, stop);
    *cycles = (uint32_t)(cpu->cycles - start);
    in->total_cycles += *cycles;
    if (in->total_cycles > total_limit) {
        cp_error(in->ctx, in->opts->place, "the tune's songs take too long to run");
        return cp_help(in->ctx, "run less of each with the option 'seconds'");
    }

    cp_song_run *run = &in->out->songs[song];
    const uint32_t digest = (uint32_t)(in->digest >> 32);
    const cp_audition *expected = in->opts->expected;
    if (expected && expected->songs[song].digests.at[run->digests.count] != digest)
        return cp_error(in->ctx, in->opts->place, "%s writes other values to the SID",
                        moment(in, song));
    CP_PUSH(in->ctx, run->digests, digest);
    return true;
}

static uint32_t timer_value(const studio *in)
{
    return in->io[TIMER_A - CP_IO_START] | (uint32_t)in->io[TIMER_A - CP_IO_START + 1] << 8;
}

static bool run_song(studio *in, uint32_t song)
{
    enum { MAX_CALLS_A_FRAME = 32 };
    const uint32_t frame = in->video->line_cycles * in->video->lines;
    cp_audition *out = in->out;
    cp_song_run *run = &out->songs[song];
    uint32_t cycles = 0, recent[MAX_CALLS_A_FRAME] = {0};
    reset(in);
    if (!call(in, song, &cycles)) return false;
    out->init_cycles = CP_MAX(out->init_cycles, cycles);
    run->timer = cp_psid_uses_timer(in->tune, song) ? CP_MAX(timer_value(in), 1) : 0;
    run->period = run->timer ? CP_MAX(run->timer + 1, frame / MAX_CALLS_A_FRAME + 1) : frame;
    /* A timer that is a hair too fast does not make another call. */
    const uint32_t calls_a_frame = CP_MAX((frame - frame / 50 - 1) / run->period + 1, 1);

    const cp_audition *expected = in->opts->expected;
    const size_t calls = expected
                             ? expected->songs[song].digests.count - 1
                             : (size_t)in->opts->seconds * (in->video->clock / run->period + 1);
    in->in_play = true;
    uint64_t marked_state = in->state; /* Brent's search for a cycle */
    for (size_t count = 1; count <= calls && !run->repeats; count++) {
        const uint64_t start = in->cpu.cycles;
        if (!call(in, song, &cycles)) return false;
        in->cpu.cycles = start + CP_MAX(cycles, run->period);
        out->call_cycles = CP_MAX(out->call_cycles, cycles);
        recent[count % calls_a_frame] = cycles;
        uint32_t sum = 0;
        for (size_t i = 0; i < calls_a_frame; i++) sum += recent[i];
        out->frame_cycles = CP_MAX(out->frame_cycles, sum);
        run->repeats = !expected && !in->reads_chips && in->state == marked_state &&
                       count > 2 * (size_t)calls_a_frame;
        if ((count & (count - 1)) == 0) marked_state = in->state;
    }
    if (expected) run->repeats = expected->songs[song].repeats;
    return true;
}

bool cp_tune_is_ntsc(const cp_psid *tune)
{
    return (tune->flags & (CP_PSID_PAL | CP_PSID_NTSC)) == CP_PSID_NTSC;
}

bool cp_audition_tune(cp_ctx *ctx, const cp_psid *tune, const cp_audition_opts *opts,
                      cp_audition *out)
{
    memset(out, 0, sizeof *out);
    out->songs = CP_NEW(ctx, cp_song_run, tune->song_count);
    out->stack_bytes = 2;
    studio *in = CP_NEW(ctx, studio, 1);
    in->ctx = ctx;
    in->tune = tune;
    in->opts = opts;
    in->video = cp_tune_is_ntsc(tune) ? &ntsc : &pal;
    in->out = out;
    bool ran = true;
    for (uint32_t song = 0; ran && song < tune->song_count; song++) ran = run_song(in, song);
    cp_free(in);
    return ran;
}

bool cp_plays_the_same(const cp_psid *tune, const cp_audition *expected, uint8_t fill)
{
    cp_ctx *scratch = cp_ctx_new();
    const cp_audition_opts opts = {.fill = fill, .expected = expected};
    const bool same = cp_audition_tune(scratch, tune, &opts, CP_NEW(scratch, cp_audition, 1));
    cp_ctx_free(scratch);
    return same;
}

uint8_t cp_tune_port(const cp_psid *tune, const cp_audition *heard)
{
    if (tune->init >> 12 == CP_IO_START >> 12 || tune->play >> 12 == CP_IO_START >> 12)
        return PORT_RAM;
    uint8_t port = PORT_BASIC;
    for (uint32_t address = CP_BASIC_ROM; address < CP_MEMORY_SIZE; address++) {
        if (!cp_tune_holds(tune, address) && !(heard->use[address] & CP_USE_WRITTEN)) continue;
        if (address >= CP_IO_END) return PORT_IO;
        if (address < CP_BASIC_ROM_END) port = PORT_KERNAL;
    }
    return port;
}

bool cp_next_used(const cp_audition *heard, uint8_t use, cp_range *range)
{
    uint32_t at = range->end;
    while (at < CP_MEMORY_SIZE && !(heard->use[at] & use)) at++;
    range->start = at;
    while (at < CP_MEMORY_SIZE && heard->use[at] & use) at++;
    range->end = at;
    return range->start < range->end;
}
