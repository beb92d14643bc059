#include "packer/media/disk/code.h"

#include "formats/base/c64.h"
#include "formats/d64.h"
#include "packer/media/disk/kernal_index.h"
#include "packer/media/memory.h"

/* The blocks of the module disk-drive. */
typedef enum {
    DRIVE_START,
    DRIVE_ZERO_PAGE,
    DRIVE_TABLES,
    DRIVE_CODE,
    DRIVE_COMMANDS = DRIVE_CODE + 2,
    DRIVE_STREAM,
    DRIVE_SAVER,
    DRIVE_WRITER,
} cp_drive_sector;

enum {
    PART_HEAD = 4,
    INSTALLER_ROOM = 0x3000, /* more than the largest loader with all decoders */
    /* Where the drive's table sector says how to take a nibble out of wire order. */
    LOW_NIBBLES = 0x00,
    HIGH_NIBBLES = 0x26,
};

#define MODULES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const cp_loader_parts fast_loader = {MODULES("loader-guard", "disk-fast"),
                                            MODULES("disk-save", "disk-fast-files")};
const cp_loader_parts cp_disk_kernal_loader = {
    MODULES("loader-guard", "disk-kernal", "disk-kernal-io"),
    MODULES("disk-save", "disk-kernal-files"), .buffer_segment = "BUFFERED"};
static const cp_loader_parts fast_once = {MODULES("loader-guard-boot", "disk-fast-once")};
static const cp_loader_parts kernal_once = {
    MODULES("loader-guard-boot", "disk-kernal", "disk-kernal-io"), .buffer_segment = "BUFFERED"};

const cp_loader_parts *const cp_disk_loaders[] = {&fast_loader, &cp_disk_kernal_loader, NULL};

void cp_disk_kernal_symbols(cp_ctx *ctx, const cp_content *content, cp_symbols *symbols)
{
    /* Each item is a load, and so is the boot. */
    cp_define(ctx, symbols, "cp_disk_index_mask", cp_disk_index_mask(content->items.count + 1));
}

bool cp_disk_link_loaders(cp_ctx *ctx, cp_content *content, cp_disk_code *code)
{
    static const cp_loader_parts *const for_boot[] = {&fast_once, &kernal_once, NULL};
    /* What disk-kernal-io exchanges is no place for the loader's own zero page. */
    static const cp_range kernal_zero_page[] = {{0x90, 0xbd}, {0xd7, 0xd8}};
    for (size_t i = 0; i < CP_COUNT(kernal_zero_page); i++)
        CP_PUSH(ctx, content->also_taken, kernal_zero_page[i]);
    const cp_loader_parts *const *parts = content->loader.resident ? cp_disk_loaders : for_boot;
    cp_link_opts link = {.place = content->place};
    cp_disk_kernal_symbols(ctx, content, &link.symbols);
    return cp_loader_settle(ctx, content, parts) &&
           cp_loader_link(ctx, &content->loader, parts[0], link, &code->fast) &&
           cp_loader_link(ctx, &content->loader, parts[1], link, &code->kernal);
}

static bool link_module(cp_ctx *ctx, const char *module, uint32_t address, cp_symbols symbols,
                        cp_span *bytes)
{
    cp_linked linked;
    if (!cp_link(ctx, &(cp_link_opts){MODULES(module), address, .symbols = symbols}, &linked))
        return false;
    *bytes = linked.bytes;
    return true;
}

static bool link_error_message(cp_ctx *ctx, const cp_content *content, cp_start_stub *out)
{
    static const cp_range homes[] = {{0x0180, 0x01a0}, {0x0200, 0x0259}, {0x02a7, 0x0300}};
    if (!link_module(ctx, "disk-error", 0, (cp_symbols){0}, &out->bytes)) return false;
    const cp_memory *memory = cp_memory_at_boot(ctx, content);
    for (size_t i = 0; i < CP_COUNT(homes); i++) {
        cp_range home;
        if (!cp_memory_find(memory, homes[i], (uint32_t)out->bytes.size, 1, &home)) continue;
        out->address = home.start;
        return link_module(ctx, "disk-error", home.start, (cp_symbols){0}, &out->bytes);
    }
    return cp_error(ctx, content->place, "the disk's boot code needs %s",
                    cp_range_text(ctx, homes[0]));
}

static void put_part(cp_ctx *ctx, cp_buf *installer, uint32_t address, cp_span bytes)
{
    if (!bytes.size) return;
    cp_put_le(ctx, installer, bytes.size, 2);
    cp_put_le(ctx, installer, address, 2);
    cp_put_span(ctx, installer, bytes);
}

typedef struct {
    const cp_content *content;
    uint32_t address;           /* of the installer */
    cp_start_stub start, error; /* for both loaders; the installer sets the KERNAL's up */
} installation;

static bool holds(const cp_loader_image *image, uint32_t address, uint8_t byte)
{
    const uint32_t at = address - image->address;
    return at < image->bytes.size && image->bytes.data[at] == byte;
}

/* The parts that turn `from` into `to`. One runs on over equal bytes if a new one would cost more.
 */
static void put_differences(cp_ctx *ctx, const cp_loader_image *from, const cp_loader_image *to,
                            cp_buf *out)
{
    for (uint32_t start = 0; start < to->bytes.size; start++) {
        if (holds(from, to->address + start, to->bytes.data[start])) continue;
        uint32_t end = start + 1;
        for (uint32_t at = end; at < to->bytes.size && at <= end + PART_HEAD; at++)
            if (!holds(from, to->address + at, to->bytes.data[at])) end = at + 1;
        put_part(ctx, out, to->address + start, cp_slice(to->bytes, start, end - start));
        start = end;
    }
}

static bool link_installer(cp_ctx *ctx, const installation *plan, bool fast, cp_disk_code *code)
{
    cp_symbols symbols = {0};
    CP_EACH (symbol, code->kernal.linked.exports) CP_PUSH(ctx, symbols, *symbol);
    CP_EACH (symbol, code->fast.linked.exports) CP_PUSH(ctx, symbols, *symbol);
    cp_define(ctx, &symbols, "cp_disk_start", plan->start.address);
    cp_span mover;
    if (!link_module(ctx, fast ? "disk-install-fast" : "disk-install-kernal", plan->address,
                     symbols, &mover))
        return false;
    cp_buf file = {0};
    cp_put_le(ctx, &file, plan->address, 2);
    cp_put_span(ctx, &file, mover);
    put_part(ctx, &file, code->kernal.address, code->kernal.bytes);
    put_part(ctx, &file, plan->error.address, plan->error.bytes);
    put_part(ctx, &file, plan->start.address, plan->start.bytes);
    cp_put_le(ctx, &file, 0, 2);
    if (fast) {
        put_differences(ctx, &code->kernal, &code->fast, &file);
        cp_put_le(ctx, &file, 0, 2);
    }
    code->installer = cp_buf_span(file);
    return true;
}

/* Above the boot file and its buffer, and clear of what the installer writes. */
static uint32_t place_installer(cp_ctx *ctx, const installation *plan)
{
    const uint32_t start = plan->start.address;
    cp_memory *memory = CP_NEW(ctx, cp_memory, 1);
    cp_memory_take(memory, plan->content->loader.memory);
    cp_memory_take(memory, (cp_range){start, start + (uint32_t)plan->start.bytes.size});
    cp_range found = {0};
    cp_memory_find(memory, (cp_range){0x0b00, 0xa000}, INSTALLER_ROOM, CP_PAGE, &found);
    return found.start;
}

void cp_disk_as_copied(cp_ctx *ctx, const cp_disk_code *code, const uint8_t *wanted, cp_buf *out)
{
    const uint8_t *tables = code->tables.data;
    for (const uint8_t *byte = wanted + CP_D64_BLOCK_SIZE; byte-- > wanted;)
        cp_put_byte(ctx, out,
                    tables[LOW_NIBBLES + (*byte & 15)] | tables[HIGH_NIBBLES + (*byte >> 4)]);
}

static cp_buf copied_blocks(cp_ctx *ctx, const cp_disk_code *code, cp_span drive,
                            cp_drive_sector first, cp_drive_sector last)
{
    cp_buf blocks = {0};
    for (size_t block = first; block <= last; block++)
        cp_disk_as_copied(ctx, code, drive.data + block * CP_D64_BLOCK_SIZE, &blocks);
    return blocks;
}

static bool link_fast_files(cp_ctx *ctx, const installation *plan, unsigned margin,
                            cp_disk_code *code)
{
    cp_symbols symbols = {0};
    cp_define(ctx, &symbols, "cp_drive_margin", margin);
    cp_span drive;
    if (!link_module(ctx, "disk-drive", 0, symbols, &drive)) return false;
    code->tables = cp_slice(drive, DRIVE_TABLES * CP_D64_BLOCK_SIZE, CP_D64_BLOCK_SIZE);
    code->index_head = cp_buf_span(copied_blocks(ctx, code, drive, DRIVE_STREAM, DRIVE_STREAM));
    if (plan->content->loader.needs.saves)
        code->fast_saver = cp_buf_span(copied_blocks(ctx, code, drive, DRIVE_STREAM, DRIVE_WRITER));

    cp_buf loader = {0};
    cp_put_span(ctx, &loader, cp_slice(drive, 0, DRIVE_COMMANDS * CP_D64_BLOCK_SIZE));
    cp_put_span(ctx, &loader,
                cp_buf_span(copied_blocks(ctx, code, drive, DRIVE_COMMANDS, DRIVE_STREAM)));
    code->drive_code = cp_buf_span(loader);
    return true;
}

bool cp_disk_link_files(cp_ctx *ctx, const cp_content *content, const cp_disk_code_opts *opts,
                        uint16_t boot_id, cp_disk_code *code)
{
    installation plan = {content};
    if (!link_error_message(ctx, content, &plan.error) ||
        !cp_loader_start_stub(ctx, content, &code->fast, boot_id, (uint16_t)plan.error.address,
                              &plan.start))
        return false;
    plan.address = place_installer(ctx, &plan);

    cp_symbols symbols = {0};
    cp_define(ctx, &symbols, "cp_disk_installer", plan.address);
    cp_span boot_code;
    if (!link_module(ctx, opts->fast ? "disk-boot-fast" : "disk-boot-kernal", CP_BASIC_START,
                     symbols, &boot_code))
        return false;
    cp_buf boot = {0};
    cp_put_le(ctx, &boot, CP_BASIC_START, 2);
    cp_put_span(ctx, &boot, boot_code);
    code->boot = cp_buf_span(boot);
    return link_installer(ctx, &plan, opts->fast, code) &&
           (!opts->fast || link_fast_files(ctx, &plan, opts->margin, code));
}
