#include "packer/codec/check.h"

#include <string.h>

#include "formats/base/c64.h"
#include "packer/cpu/cpu.h"
#include "packer/cpu/link.h"

enum {
    ZERO_PAGE_START = 0x02,
    DECODER_START = 0x0200,
    MOST_CYCLES_PER_BYTE = 4000,
    UNTOUCHED = 0xa5,
    /* The operands that decoders patch start as these pages; see runtime/decrunch/stream.inc. */
    STREAM_PAGE = 0xff,
    OUTPUT_PAGE = 0xfe,
};

typedef struct {
    cp_cpu cpu;
    cp_linked decoder;
    uint16_t entry, source_pointer, output_pointer, match_pointer;
    cp_span raw, stream;
    /* Only for a stream and an output that lie apart from the decoder's memory: */
    uint8_t *output;
    size_t stream_at;
    uint64_t instruction; /* the cycle count at which the latest one began */
    uint32_t accesses;    /* that it has made */
    bool strayed;
} bench;

typedef enum { OWN_MEMORY, STREAM, OUTPUT } memory_kind;

static uint16_t word_at(const cp_cpu *cpu, uint16_t address)
{
    return (uint16_t)(cpu->ram[address] | cpu->ram[address + 1] << 8);
}

static void set_word(cp_cpu *cpu, uint16_t address, size_t value)
{
    cpu->ram[address] = (uint8_t)value;
    cpu->ram[address + 1] = (uint8_t)(value >> 8);
}

static bool load_decoder(cp_ctx *ctx, bench *b, const char *name, cp_place place)
{
    /* Naming what it imports spares the linker a search of all modules. */
    const char *const modules[] = {cp_format(ctx, "decrunch-%s", name), "pointers",
                                   "decrunch-scratch", NULL};
    const cp_link_opts opts = {modules, DECODER_START, ZERO_PAGE_START, .place = place};
    if (!cp_link(ctx, &opts, &b->decoder)) return false;
    const cp_symbols *exports = &b->decoder.exports;
    b->entry = (uint16_t)cp_symbol_value(exports, cp_prefixed_identifier(ctx, "cp", *modules));
    b->source_pointer = (uint16_t)cp_symbol_value(exports, "cp_src");
    b->output_pointer = (uint16_t)cp_symbol_value(exports, "cp_dst");
    b->match_pointer = (uint16_t)cp_symbol_value(exports, "cp_decrunch_scratch");
    memset(b->cpu.ram, UNTOUCHED, DECODER_START + b->decoder.size);
    memcpy(b->cpu.ram + DECODER_START, b->decoder.bytes.data, b->decoder.bytes.size);
    return true;
}

static bool run(bench *b, size_t source, size_t output)
{
    set_word(&b->cpu, b->source_pointer, source);
    set_word(&b->cpu, b->output_pointer, output);
    b->cpu.s = 0xff;
    const uint64_t limit = (b->raw.size + CP_PAGE) * MOST_CYCLES_PER_BYTE;
    return cp_cpu_call(&b->cpu, b->entry, limit) == CP_CPU_RETURNED &&
           word_at(&b->cpu, b->source_pointer) == (uint16_t)(source + b->stream.size);
}

static bool run_in_place(cp_ctx *ctx, bench *b, size_t output, size_t margin)
{
    uint8_t *ram = b->cpu.ram;
    const size_t first = DECODER_START + b->decoder.size, end = output + b->raw.size;
    const size_t source = end + margin - b->stream.size;
    const size_t size = CP_MIN(end + margin + CP_PAGE, CP_MEMORY_SIZE) - first;
    memset(ram + first, UNTOUCHED, size);
    memcpy(ram + source, b->stream.data, b->stream.size);
    uint8_t *expected = cp_copy(ctx, (cp_span){ram + first, size});
    if (b->raw.size) memcpy(expected + output - first, b->raw.data, b->raw.size);
    return run(b, source, output) && memcmp(ram + first, expected, size) == 0;
}

static memory_kind pointed_memory(const bench *b, uint8_t pointer)
{
    if (pointer == b->source_pointer) return STREAM;
    return pointer == b->output_pointer || pointer == b->match_pointer ? OUTPUT : OWN_MEMORY;
}

/* Tells from the instruction, as it was linked, which memory an access is meant for. */
static memory_kind accessed_memory(bench *b)
{
    b->accesses = b->cpu.cycles == b->instruction ? b->accesses + 1 : 1;
    b->instruction = b->cpu.cycles;
    const size_t at = (size_t)b->cpu.pc - DECODER_START;
    const cp_span code = cp_slice(b->decoder.bytes, at, 3);
    if (code.size < 2) return OWN_MEMORY;
    const uint8_t opcode = code.data[0];
    const bool indirect = (opcode & 0x0d) == 0x01;
    const bool absolute = (opcode & 0x0c) == 0x0c || (opcode & 0x1d) == 0x19;
    if (indirect && b->accesses > 2) return pointed_memory(b, code.data[1]);
    if (!absolute || code.size < 3) return OWN_MEMORY;
    return code.data[2] == STREAM_PAGE ? STREAM : code.data[2] == OUTPUT_PAGE ? OUTPUT : OWN_MEMORY;
}

static uint8_t read_apart(cp_cpu *cpu, uint16_t address)
{
    bench *b = cpu->user;
    const memory_kind kind = accessed_memory(b);
    if (kind != STREAM) return kind == OUTPUT ? b->output[address] : cpu->ram[address];
    /* A stream can be longer than the addresses reach. */
    b->stream_at += (size_t)(int16_t)(address - b->stream_at);
    return b->stream_at < b->stream.size ? b->stream.data[b->stream_at] : UNTOUCHED;
}

static void write_apart(cp_cpu *cpu, uint16_t address, uint8_t value)
{
    bench *b = cpu->user;
    const memory_kind kind = accessed_memory(b);
    b->strayed |= kind == STREAM || (kind == OUTPUT && address >= b->raw.size);
    (kind == OUTPUT ? b->output : cpu->ram)[address] = value;
}

/* For an output that leaves the decoder no room: it and the stream each get addresses from 0. */
static bool run_apart(cp_ctx *ctx, bench *b)
{
    b->output = memset(cp_alloc(ctx, CP_MEMORY_SIZE, 1), UNTOUCHED, CP_MEMORY_SIZE);
    b->instruction = UINT64_MAX;
    memset(b->cpu.watch, CP_WATCH_READ | CP_WATCH_WRITE, sizeof b->cpu.watch);
    b->cpu.read = read_apart;
    b->cpu.write = write_apart;
    b->cpu.user = b;
    return run(b, 0, 0) && !b->strayed && cp_span_equal((cp_span){b->output, b->raw.size}, b->raw);
}

static bool decodes(cp_ctx *ctx, bench *b, size_t margin)
{
    const size_t reach = b->raw.size + margin;
    const size_t head = b->stream.size > reach ? b->stream.size - reach : 0;
    const size_t output = cp_align_up((uint32_t)(DECODER_START + b->decoder.size + head), CP_PAGE);
    return output + reach <= CP_MEMORY_SIZE ? run_in_place(ctx, b, output, margin)
                                            : run_apart(ctx, b);
}

bool cp_check_stream(cp_ctx *ctx, const char *decoder, cp_span raw, cp_place place,
                     cp_packed *packed)
{
    cp_ctx *scratch = cp_ctx_new();
    bench *b = CP_NEW(scratch, bench, 1);
    b->raw = raw;
    b->stream = packed->stream;
    if (!load_decoder(scratch, b, decoder, place)) {
        cp_ctx_merge(ctx, scratch);
        return false;
    }
    const bool ok = decodes(scratch, b, packed->margin);
    packed->cycles = (uint32_t)b->cpu.cycles;
    cp_ctx_free(scratch);
    return ok || cp_error(ctx, place, "internal fault: decrunch-%s fails on the stream", decoder);
}
