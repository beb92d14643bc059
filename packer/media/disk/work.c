#include "packer/media/disk/work.h"

#include <string.h>

#include "formats/d64.h"
#include "packer/cpu/cpu.h"
#include "packer/media/memory.h"
#include "packer/media/record.h"

enum { PORT = 0x01, PORT_KERNAL = 0x36, FIRST_DATA = CP_PAGE - CP_D64_BLOCK_SIZE, RTS_CYCLES = 6 };

/* Stands in for the medium. */
typedef struct {
    uint16_t seek, next, leave, source, buffer;
    cp_span bytes;
    size_t piece_end, timed;
    uint32_t *work;
} medium;

static uint16_t address_of(const cp_loader_image *loader, const char *name)
{
    return (uint16_t)cp_exported(&loader->linked, name);
}

static uint8_t read_byte(cp_cpu *cpu, uint16_t address)
{
    medium *from = cpu->user;
    const size_t at = from->piece_end - CP_PAGE + (address - from->buffer);
    if (at >= from->bytes.size) return 0;
    while (from->timed <= at) from->work[from->timed++] = (uint32_t)cpu->cycles;
    return from->bytes.data[at];
}

static bool serve(cp_cpu *cpu)
{
    medium *from = cpu->user;
    if (cpu->pc == from->leave) return false;
    if (cpu->pc != from->seek && cpu->pc != from->next) return true;
    from->piece_end += CP_D64_BLOCK_SIZE;
    cpu->ram[from->source] = FIRST_DATA;
    cpu->ram[from->source + 1] = (uint8_t)(from->buffer >> 8);
    const uint8_t *stack = cpu->ram + CP_PAGE;
    cpu->pc = (uint16_t)(stack[(uint8_t)(cpu->s + 1)] + (stack[(uint8_t)(cpu->s + 2)] << 8) + 1);
    cpu->s += 2;
    cpu->cycles += RTS_CYCLES;
    return true;
}

/* The call that runs the whole string, and where to if it has no address; 0 if there is none. */
static uint8_t call_for(const cp_loader_image *loader, const cp_script_string *string,
                        uint32_t *destination)
{
    const uint8_t calls = string->bytes.data[0];
    if (calls & CP_CALL_SAVE) return 0;
    const uint8_t in_place = calls & (CP_CALL_BOOT | CP_CALL_LOAD);
    if (in_place) return in_place;
    if (!(calls & CP_CALL_LOAD_TO)) return 0;
    const size_t size = string->item->streams.at->raw.size;
    *destination = loader->end + size <= CP_VECTORS ? loader->end : 2 * CP_PAGE;
    const bool fits =
        *destination == loader->end || *destination + size <= loader->address - CP_PAGE;
    return fits ? CP_CALL_LOAD_TO : 0;
}

static uint64_t decoder_cycles(const cp_script_string *string)
{
    uint64_t cycles = 0;
    CP_EACH (record, string->records) cycles += record->cycles;
    return cycles;
}

static bool run(cp_cpu *cpu, const cp_loader_image *loader, const cp_script_string *string)
{
    uint32_t destination = 0;
    const uint8_t call = call_for(loader, string, &destination);
    memcpy(cpu->ram + loader->address, loader->bytes.data, loader->bytes.size);
    const uint16_t load_dst = address_of(loader, "cp_load_dst");
    cpu->ram[load_dst] = (uint8_t)destination;
    cpu->ram[load_dst + 1] = (uint8_t)(destination >> 8);
    cpu->ram[PORT] = PORT_KERNAL;
    cpu->y = call;
    cpu->s = 0xff;
    cpu->p = CP_FLAG_I;
    cpu->cycles = 0;
    const uint64_t limit = 8 * decoder_cycles(string) + 100000;
    return call && cp_cpu_call(cpu, address_of(loader, "cp_enter_call"), limit) == CP_CPU_STOPPED;
}

const uint32_t **cp_disk_measure_work(cp_ctx *ctx, const cp_loader_image *loader,
                                      const cp_script *script)
{
    medium from = {address_of(loader, "cp_medium_seek"), address_of(loader, "cp_medium_next"),
                   address_of(loader, "cp_medium_leave"), address_of(loader, "cp_src"),
                   (uint16_t)(loader->address - CP_PAGE)};
    cp_cpu *cpu = CP_NEW(ctx, cp_cpu, 1);
    cpu->read = read_byte;
    cpu->step = serve;
    cpu->user = &from;
    cpu->watch[from.buffer >> 8] = CP_WATCH_READ;
    cpu->watch[from.seek >> 8] = cpu->watch[from.next >> 8] = CP_WATCH_STEP;
    cpu->watch[from.leave >> 8] = CP_WATCH_STEP;

    const uint32_t **works = CP_NEW(ctx, const uint32_t *, script->strings.count);
    CP_EACH (string, script->strings) {
        const size_t size = string->bytes.size;
        from.bytes = cp_buf_span(string->bytes);
        from.piece_end = from.timed = 0;
        from.work = CP_NEW(ctx, uint32_t, size + 1);
        if (run(cpu, loader, string)) {
            while (from.timed <= size) from.work[from.timed++] = (uint32_t)cpu->cycles;
        } else {
            /* A save, or an entry too large for memory: spread its cycles evenly. */
            const uint64_t cycles = decoder_cycles(string);
            for (size_t i = 0; i <= size; i++) from.work[i] = (uint32_t)(cycles * i / size);
        }
        from.work[0] = 0;
        works[string - script->strings.at] = from.work;
    }
    cp_free(cpu);
    return works;
}
