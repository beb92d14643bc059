#include <string.h>

#include "packer/cpu/cpu.h"
#include "packer/media/sfx/extractor.h"

enum {
    KERNAL_IN = 2,
    IRQ_VECTOR = 0x0314,
    STACK_AT_SYS = 0xf6,
    CYCLE_LIMIT = 1 << 30,
    LONGEST_LINE = 40
};

const cp_option cp_sfx_options[] = {
    {"sfx", CP_FLAG, .help = "make a program that unpacks and starts the .prg file"},
    {"start", CP_TEXT, "sfx: the address to start, or basic; else as RUN would",
     .value_name = "ADDRESS"},
    {"port", CP_NUMBER, "sfx: $01 for the start; else $37", .max = 0xff},
    {"interrupts", CP_CHOICE, "sfx: for the start; else on if the KERNAL can serve them",
     .choices = (const char *const[]){"off", "on", NULL}},
    {0},
};

static bool choose_start(cp_extractor *x, const cp_settings *settings)
{
    const char *text = cp_get_text(settings, "start", NULL);
    const bool is_basic = text ? cp_equal_nocase(text, "basic") : cp_prg_is_basic(x->program);
    int64_t start = cp_prg_start(x->program);
    if (text && !is_basic && (!cp_parse_number(text, &start) || start < 0 || start > 0xffff))
        return cp_error(x->ctx, x->place, "'start' takes an address or basic, not '%s'", text);
    x->start = is_basic ? -1 : (int32_t)start;

    x->port = (uint8_t)cp_get_number(settings, "port", CP_SFX_PORT);
    if (is_basic && x->port != CP_SFX_PORT)
        return cp_error(x->ctx, x->place, "a BASIC program needs $37 in $01");
    const bool keeps_vector = x->program.address >= IRQ_VECTOR + 2 || x->end <= IRQ_VECTOR;
    x->interrupts_asked = cp_get(settings, "interrupts");
    x->interrupts = cp_get_number(settings, "interrupts", x->port & KERNAL_IN && keeps_vector);
    return true;
}

/* A program's own SYS line can start the extractor too, and is then stored only once. */
static void choose_line(cp_extractor *x)
{
    const size_t size = (size_t)cp_prg_sys_address(x->program) - CP_BASIC_START;
    const uint8_t *bytes = x->program.bytes.data;
    /* LOAD rewrites the link, so it must be right, and lead to the end of the BASIC. */
    const size_t link =
        x->program.bytes.size > 2 ? (size_t)(bytes[0] | bytes[1] << 8) - CP_BASIC_START : 0;
    if (x->program.address == CP_BASIC_START && !cp_prg_is_basic(x->program) &&
        size <= LONGEST_LINE && size < x->program.bytes.size && link > 5 && link < size - 1 &&
        !bytes[link + 1] && memchr(bytes + 4, 0, size - 4) == bytes + link - 1) {
        x->line = cp_slice(x->program.bytes, 0, size);
        x->program =
            (cp_prg){(uint16_t)(CP_BASIC_START + size), cp_slice(x->program.bytes, size, SIZE_MAX)};
    } else {
        cp_buf line = {0};
        cp_put_sys_line(x->ctx, &line);
        x->line = cp_buf_span(line);
    }
    x->entry = CP_BASIC_START + (uint32_t)x->line.size;
}

static bool keep_going(cp_cpu *cpu)
{
    return cpu->pc != ((const cp_extractor *)cpu->user)->done;
}

static bool run_on_core(cp_extractor *x, cp_prg program, uint32_t *cycles)
{
    cp_cpu *cpu = CP_NEW(x->ctx, cp_cpu, 1);
    memcpy(cpu->ram + CP_BASIC_START, x->file.data, x->file.size);
    cpu->ram[1] = CP_SFX_PORT;
    cpu->pc = (uint16_t)x->entry;
    cpu->s = STACK_AT_SYS;
    cpu->watch[x->done >> 8] = CP_WATCH_STEP;
    cpu->step = keep_going;
    cpu->user = x;
    const bool ok = cp_cpu_run(cpu, CYCLE_LIMIT) == CP_CPU_STOPPED && cpu->ram[1] == x->port &&
                    memcmp(cpu->ram + program.address, program.bytes.data, program.bytes.size) == 0;
    *cycles = (uint32_t)cpu->cycles;
    return ok || cp_error(x->ctx, x->place, "internal fault: the self-extractor fails");
}

bool cp_make_sfx(cp_ctx *ctx, cp_file program, cp_codec_id codec, const cp_settings *settings,
                 cp_packed *out)
{
    cp_extractor x = {ctx, cp_in(program.path), codec};
    if (!cp_prg_read(ctx, program, &x.program)) return false;
    const size_t end = x.program.address + x.program.bytes.size;
    if (!x.program.bytes.size) return cp_error(ctx, x.place, "the program has no bytes");
    if (x.program.address < CP_SFX_LOWEST || end > CP_MEMORY_SIZE)
        return cp_error(ctx, x.place,
                        "the program takes $%04x-$%04zx, but must lie within $0200-$ffff",
                        x.program.address, end - 1);
    x.end = (uint32_t)end;
    *out = (cp_packed){0};
    if (!choose_start(&x, settings)) return false;
    const cp_prg whole = x.program;
    choose_line(&x);
    if (!(codec == CP_CODEC_LZ ? cp_sfx_backward : cp_sfx_forward)(&x) ||
        !run_on_core(&x, whole, &out->cycles))
        return false;
    out->stream = cp_prg_write(ctx, (cp_prg){CP_BASIC_START, cp_buf_span(x.file)});
    return true;
}
