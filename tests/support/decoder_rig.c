#include "tests/support/decoder_rig.h"

#include <string.h>

#include "formats/base/c64.h"
#include "tests/support/random.h"

enum {
    REFILL = 0x0200,
    BUFFERS = 0x0300, /* two pages */
    DECODER = 0x1000,
    STREAM = 0x3000,
    OUTPUT = 0x9800,
    RTS = 0x60,
    SECTOR_SIZE = 254,
};

typedef struct {
    decoder_run run;
    machine *c64;
    uint32_t source, output;
    size_t delivered; /* the stream's bytes that pieces have brought */
    uint32_t written; /* the end of the output so far */
    int64_t lead;     /* the most by which that was ahead of a read of the stream */
    const char *fault;
} rig;

static uint32_t get_pointer(const rig *r, const char *name)
{
    const uint8_t *pointer = machine_at(r->c64, name);
    return pointer[0] | (uint32_t)pointer[1] << 8;
}

static void set_pointer(const rig *r, const char *name, uint32_t address)
{
    uint8_t *pointer = machine_at(r->c64, name);
    pointer[0] = (uint8_t)address;
    pointer[1] = (uint8_t)(address >> 8);
}

static bool within(uint32_t address, uint32_t start, size_t size)
{
    return address >= start && address - start < size;
}

static void deliver_piece(rig *r)
{
    uint64_t *seed = &r->run.seed;
    const uint32_t size = r->run.pieces == SECTORS
                              ? SECTOR_SIZE
                              : 1 + random_below(seed, 1U << random_below(seed, 9));
    uint8_t *ram = r->c64->cpu.ram;
    memset(ram + BUFFERS, (int)random_below(seed, 256), 2UL * CP_PAGE);
    r->source = BUFFERS + (1 + random_below(seed, 2)) * CP_PAGE - size;
    const cp_span piece = cp_slice(r->run.stream, r->delivered, size);
    if (piece.size) memcpy(ram + r->source, piece.data, piece.size);
    r->delivered += size;
    set_pointer(r, "cp_src", r->source);
}

static bool refill(cp_cpu *cpu)
{
    deliver_piece(cpu->user);
    return true;
}

static uint8_t on_read(cp_cpu *cpu, uint16_t address)
{
    rig *r = cpu->user;
    if (!r->run.pieces && within(address, r->source, r->run.stream.size) && r->written)
        r->lead = CP_MAX(r->lead, (int64_t)r->written - (address - r->source));
    if (r->run.into_color_ram && address >= CP_COLOR_RAM)
        return (uint8_t)(cpu->ram[address] | random_below(&r->run.seed, 16) << 4);
    return cpu->ram[address];
}

static void on_write(cp_cpu *cpu, uint16_t address, uint8_t value)
{
    rig *r = cpu->user;
    const cp_linked *linked = &r->c64->linked;
    if (within(address, r->output, r->run.size)) {
        r->written = CP_MAX(r->written, address + 1 - r->output);
        if (r->run.into_color_ram) value &= 0x0f;
    } else if (!within(address, DECODER, linked->size) && !within(address, CP_PAGE, CP_PAGE) &&
               !within(address, 2, linked->zero_page_size)) {
        r->fault = "a write outside the output";
    }
    cpu->ram[address] = value;
}

static void load(cp_ctx *ctx, rig *r)
{
    cp_link_opts opts = {(const char *const[]){cp_format(ctx, "decrunch-%s%s", r->run.decoder,
                                                         r->run.pieces ? "-pieces" : ""),
                                               "pointers", "decrunch-scratch", NULL},
                         DECODER, 2};
    CP_PUSH(ctx, opts.symbols, (cp_symbol){"cp_refill", REFILL});
    r->c64 = machine_new(ctx, &opts);
    cp_cpu *cpu = &r->c64->cpu;
    memset(cpu->watch, CP_WATCH_READ | CP_WATCH_WRITE, sizeof cpu->watch);
    cpu->watch[REFILL / CP_PAGE] |= CP_WATCH_STEP;
    cpu->ram[REFILL] = RTS;
    cpu->read = on_read, cpu->write = on_write, cpu->step = refill, cpu->user = r;
}

static const char *entry_point(cp_ctx *ctx, const decoder_run *run)
{
    if (!run->pieces) return cp_identifier(ctx, cp_format(ctx, "cp_decrunch_%s", run->decoder));
    return cp_format(ctx, "cp_pieces_%.*s", (int)strcspn(run->decoder, "-"), run->decoder);
}

/* Often at a page's edge. */
static uint32_t random_start(uint64_t *seed)
{
    return random_below(seed, 2) ? random_below(seed, CP_PAGE) : CP_PAGE - random_below(seed, 3);
}

static uint32_t decode(cp_ctx *ctx, rig *r)
{
    cp_cpu *cpu = &r->c64->cpu;
    r->output = r->run.into_color_ram ? CP_COLOR_RAM : OUTPUT + random_start(&r->run.seed);
    memset(cpu->ram + r->output, 0xa5, r->run.size);
    set_pointer(r, "cp_dst", r->output);
    if (r->run.pieces) {
        r->delivered = 1;
        deliver_piece(r);
    } else {
        r->source = STREAM + random_start(&r->run.seed);
        memcpy(cpu->ram + r->source, r->run.stream.data, r->run.stream.size);
        set_pointer(r, "cp_src", r->source);
    }
    cpu->p = (uint8_t)(random_below(&r->run.seed, 256) & ~(uint32_t)CP_FLAG_D);
    const uint32_t cycles = machine_call(r->c64, entry_point(ctx, &r->run));
    const size_t end = r->run.pieces
                           ? (r->source | (CP_PAGE - 1)) + 1 + r->run.stream.size - r->delivered
                           : r->source + r->run.stream.size;
    if (get_pointer(r, "cp_src") != end) r->fault = "cp_src is not just after the stream";
    return cycles;
}

decoder_result run_decoder(cp_ctx *ctx, const decoder_run *run)
{
    rig r = {*run};
    load(ctx, &r);
    decode(ctx, &r); /* the second run meets what the first has patched and left behind */
    r.written = 0;
    r.lead = INT32_MIN;
    const uint32_t cycles = decode(ctx, &r);
    const int64_t margin = r.lead + (int64_t)run->stream.size - run->size;
    return (decoder_result){
        r.fault, {r.c64->cpu.ram + r.output, run->size}, cycles, (uint32_t)CP_MAX(margin, 0)};
}
