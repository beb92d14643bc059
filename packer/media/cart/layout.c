/* Lays a cartridge out. Bank 0 starts with the boot code, what it copies to RAM and the
 * directory's list. The positions, the loads and the names follow, on from bank to bank. Then come
 * the banks of entries that stay in ROM, and last an EasyFlash's saves. */
#include <string.h>

#include "formats/base/c64.h"
#include "packer/media/cart/easyflash.h"
#include "packer/media/cart/eeprom_saves.h"
#include "packer/media/cart/flash_saves.h"
#include "packer/media/disk/saves.h"
#include "packer/media/memory.h"
#include "packer/media/old_saves.h"
#include "packer/media/save_file.h"

enum {
    BANK_REGISTER = 0xde00,
    COPY_ROW_SIZE = 6,
    COPY_ROWS = 4, /* a flash driver, the loader, the start stub and the end */
    CALL_CYCLES = 1250,
    PAGE_CYCLES = 3270,
};

typedef struct {
    cp_ctx *ctx;
    const cp_medium *medium;
    const cp_cart_type *type;
    cp_content *content;
    cp_cart_header header;
    uint32_t copies; /* the address of their table */
    cp_linked boot;
    cp_loader_image loader;
    cp_start_stub stub;
    cp_script script;
    cp_directory directory;
    uint32_t *string_offsets;
    uint32_t end; /* the offset after the loads and names */
    uint32_t rom_banks, banks;
    cp_old_saves old_saves; /* for an EasyFlash */
} cart;

uint64_t cp_cart_load_cycles(const cp_content *content, const cp_packed *packed)
{
    (void)content;
    return packed->cycles + (uint64_t)packed->stream.size * PAGE_CYCLES / CP_PAGE;
}

static const cp_loader_parts *parts_of(const cart *plan)
{
    static const char *const modules[] = {"loader-guard-boot", "cart-unguarded", "cart-medium",
                                          NULL};
    static const cp_loader_parts for_boot = {modules};
    return plan->content->loader.resident ? plan->medium->loaders[0] : &for_boot;
}

static cp_symbols symbols_of(const cart *plan)
{
    cp_ctx *ctx = plan->ctx;
    const cp_cart_type *type = plan->type;
    cp_symbols symbols = {0};
    if (type->max_banks > 1) cp_define(ctx, &symbols, "cp_cart_bank_register", BANK_REGISTER);
    if (type->on.address) cp_define(ctx, &symbols, "cp_cart_on_register", type->on.address);
    if (type->off.address) cp_define(ctx, &symbols, "cp_cart_off_register", type->off.address);
    cp_define(ctx, &symbols, "cp_cart_on_value", type->on.value);
    cp_define(ctx, &symbols, "cp_cart_off_value", type->off.value);
    cp_define(ctx, &symbols, "cp_cart_bank_in_address", type->bank_in_address);
    cp_define(ctx, &symbols, "cp_cart_end", (CP_ROM_START + type->bank_size) / CP_PAGE);
    cp_define(ctx, &symbols, "cp_cart_first_end", (CP_ROM_START + type->first_bank_size) / CP_PAGE);
    cp_define(ctx, &symbols, "cp_cart_copies", plan->copies);
    cp_define(ctx, &symbols, "cp_cart_loader", plan->copies + COPY_ROWS * COPY_ROW_SIZE);
    cp_define(ctx, &symbols, "cp_directory", plan->header.directory);
    cp_define(ctx, &symbols, "cp_cart_names", plan->header.names);
    cp_define(ctx, &symbols, "cp_cart_names_size", plan->header.names_size);
    cp_define(ctx, &symbols, "cp_cart_first_rom_bank", plan->header.first_rom_bank);
    cp_define(ctx, &symbols, "cp_cart_save_bank", plan->header.save_bank);
    return symbols;
}

/* The boot code and the loader name each other, and both name places that depend on their sizes.
 * So this runs twice: their sizes and entry points are right the first time. */
static bool link_code(cart *plan)
{
    cp_ctx *ctx = plan->ctx;
    const bool is_easyflash = plan->type->saves == CP_SAVES_IN_FLASH;
    const char *const modules[] = {"cart-boot", "loader-directory",
                                   is_easyflash ? "easyflash-boot" : NULL, NULL};
    cp_link_opts loader = {.symbols = symbols_of(plan), .place = plan->content->place};
    cp_define(ctx, &loader.symbols, "cp_directory_find",
              cp_exported(&plan->boot, "cp_directory_find"));
    if (!cp_loader_link(ctx, &plan->content->loader, parts_of(plan), loader, &plan->loader) ||
        !cp_loader_start_stub(ctx, plan->content, &plan->loader, plan->script.boot_id, 0,
                              &plan->stub))
        return false;

    const cp_linked *linked = &plan->loader.linked;
    cp_link_opts boot = {modules, CP_ROM_START, .symbols = symbols_of(plan), .place = loader.place};
    cp_define(ctx, &boot.symbols, "cp_start", plan->stub.resetting_entry);
    cp_define(ctx, &boot.symbols, "cp_cart_setup", cp_exported(linked, "cp_flash_setup"));
    cp_define(ctx, &boot.symbols, "cp_cart_uses_drive",
              cp_exported(linked, "cp_kernal_setup") != 0);
    cp_define(ctx, &boot.symbols, "cp_src", cp_exported(linked, "cp_src"));
    cp_define(ctx, &boot.symbols, "cp_dst", cp_exported(linked, "cp_dst"));
    return cp_link(ctx, &boot, &plan->boot);
}

static uint32_t count_rom_banks(const cp_content *content)
{
    uint32_t banks = 0;
    CP_EACH (item, content->items)
        if (item->in_rom) banks = CP_MAX(banks, item->rom_bank + 1U);
    return banks;
}

static bool has_flash_saves(const cart *plan)
{
    return plan->type->saves == CP_SAVES_IN_FLASH && plan->content->loader.needs.saves;
}

static bool refuse_size(const cart *plan, uint32_t load_banks, cp_layout *out)
{
    const cp_cart_type *type = plan->type;
    const uint32_t room = load_banks ? cp_rom_offset(type, load_banks << 16 | CP_ROM_START) : 0;
    out->excess = plan->end - room;
    cp_error(plan->ctx, plan->content->place, "%u bytes too many for %s, which has room for %u",
             out->excess, type->title, room);
    return cp_help(plan->ctx, "try codec=max, or a larger --type");
}

static bool arrange(cart *plan, cp_layout *out)
{
    const cp_cart_type *type = plan->type;
    plan->copies = CP_ROM_START + plan->boot.size;
    plan->header.directory = plan->copies + COPY_ROWS * COPY_ROW_SIZE +
                             (uint32_t)(plan->loader.bytes.size + plan->stub.bytes.size);
    const uint32_t positions =
        plan->header.directory - CP_ROM_START + cp_directory_list_bound(&plan->script);
    if (positions > CP_CHIP_SIZE) {
        cp_error(plan->ctx, plan->content->place,
                 "the loader and its directory take %u bytes more than the first bank has",
                 positions - CP_CHIP_SIZE);
        return cp_help(plan->ctx, "each gap between ids costs 6 bytes; pin fewer of them");
    }
    plan->directory = cp_directory_plan(plan->ctx, &plan->script, positions);
    plan->end = plan->directory.end;
    plan->string_offsets = CP_NEW(plan->ctx, uint32_t, plan->script.strings.count);
    for (size_t i = 0; i < plan->script.strings.count; i++) {
        plan->string_offsets[i] = plan->end;
        plan->end += (uint32_t)plan->script.strings.at[i].bytes.size;
    }

    const uint32_t save_banks =
        has_flash_saves(plan) || plan->old_saves.count ? CP_FLASH_SAVE_BANKS : 0;
    plan->rom_banks = count_rom_banks(plan->content);
    const uint32_t load_banks =
        type->max_banks - CP_MIN(type->max_banks, save_banks + plan->rom_banks);
    if (cp_rom_banks(type, plan->end) > load_banks) return refuse_size(plan, load_banks, out);
    const uint32_t names_size = (uint32_t)plan->script.names.size;
    if (names_size <= UINT16_MAX && cp_rom_banks(type, plan->end + names_size) <= load_banks) {
        plan->header.names = cp_rom_position(type, plan->end);
        plan->header.names_size = names_size;
    }

    plan->header.first_rom_bank = cp_rom_banks(type, plan->end + plan->header.names_size);
    plan->banks = plan->header.first_rom_bank + plan->rom_banks;
    if (save_banks) {
        plan->header.save_bank = cp_align_up(plan->banks, CP_SECTOR_BANKS);
        plan->banks = plan->header.save_bank + save_banks;
    }
    plan->banks = CP_MAX(plan->banks, type->min_banks);
    while (type->pads_to_power_of_two && plan->banks & (plan->banks - 1)) plan->banks++;
    return true;
}

static void put_copy(cp_ctx *ctx, cp_buf *rows, uint32_t source, uint32_t address, size_t size)
{
    cp_put_le(ctx, rows, source, 2);
    cp_put_le(ctx, rows, address, 2);
    cp_put_le(ctx, rows, size, 2);
}

static void put_boot(const cart *plan, cp_buf *out)
{
    cp_ctx *ctx = plan->ctx;
    const uint32_t first = plan->copies + COPY_ROWS * COPY_ROW_SIZE;
    const cp_span loader = plan->loader.bytes, stub = plan->stub.bytes;
    cp_put_span(ctx, out, plan->boot.bytes);
    if (has_flash_saves(plan))
        put_copy(ctx, out, CP_EAPI_ADDRESS, cp_exported(&plan->loader.linked, "cp_flash_driver"),
                 CP_EAPI_SIZE);
    put_copy(ctx, out, first, plan->loader.address, loader.size);
    put_copy(ctx, out, first + (uint32_t)loader.size, plan->stub.address, stub.size);
    cp_fill(ctx, out, 0, first - CP_ROM_START - out->size);
    cp_put_span(ctx, out, loader);
    cp_put_span(ctx, out, stub);
}

static void put_loads(const cart *plan, cp_buf *out)
{
    cp_ctx *ctx = plan->ctx;
    CP_EACH (block, plan->directory.blocks)
        cp_directory_put(ctx, out, block, cp_rom_position(plan->type, block->offset));
    cp_directory_put(ctx, out, NULL, 0);
    for (size_t i = 0; i < plan->script.loads.count; i++) {
        const cp_script_load *load = &plan->script.loads.at[i];
        const uint32_t offset = plan->string_offsets[load->string] + load->offset;
        cp_fill(ctx, out, CP_BLANK, plan->directory.offsets[i] - out->size);
        cp_put_le(ctx, out, cp_rom_position(plan->type, offset), CP_POSITION_SIZE);
        const uint32_t pages = (offset % CP_PAGE + load->size) / CP_PAGE + 1;
        if (load->item)
            load->item->load_cycles =
                CALL_CYCLES + pages * PAGE_CYCLES + cp_script_cycles(&plan->script, load);
    }
    CP_EACH (string, plan->script.strings) cp_put_span(ctx, out, cp_buf_span(string->bytes));
    cp_put_span(ctx, out, cp_slice(plan->script.names, 0, plan->header.names_size));
}

static void put_rom_entries(const cart *plan, uint8_t *rom, cp_layout *out)
{
    CP_EACH (item, plan->content->items) {
        if (!item->in_rom) continue;
        const size_t bank = plan->header.first_rom_bank + item->rom_bank;
        CP_EACH (stream, item->streams) {
            if (!stream->raw.size) continue;
            memcpy(rom + bank * plan->type->bank_size + stream->address - CP_ROM_START,
                   stream->raw.data, stream->raw.size);
            out->used.at[bank] += (uint32_t)stream->raw.size;
            out->size += (uint32_t)stream->raw.size;
        }
    }
}

static cp_rom make_rom(const cart *plan, cp_layout *out)
{
    cp_ctx *ctx = plan->ctx;
    const cp_cart_type *type = plan->type;
    cp_buf joined = {0};
    put_boot(plan, &joined);
    put_loads(plan, &joined);
    cp_rom rom = {type};
    uint8_t *bytes = cp_fill(ctx, &rom.bytes, CP_BLANK, (size_t)plan->banks * type->bank_size);
    for (size_t bank = 0, at = 0; bank < plan->banks; bank++) {
        const cp_span part =
            cp_slice(cp_buf_span(joined), at, bank ? type->bank_size : type->first_bank_size);
        if (part.size) memcpy(bytes + bank * type->bank_size, part.data, part.size);
        CP_PUSH(ctx, out->used, (uint32_t)part.size);
        at += part.size;
    }
    out->size = plan->end;
    put_rom_entries(plan, bytes, out);
    return rom;
}

static bool runs_under_basic(const cp_item *item)
{
    if (item->kind != CP_ITEM_CODE && !item->is_song) return false;
    CP_EACH (stream, item->streams) {
        const cp_range range = cp_stream_range(stream);
        if (range.start < CP_BASIC_ROM_END && range.end > CP_BASIC_ROM) return true;
    }
    return false;
}

/* A 16K cartridge cannot hide, and covers $A000-$BFFF whenever the KERNAL is in. */
static bool check_hidden_code(const cart *plan)
{
    if (plan->type->off.address || plan->type->bank_size == CP_CHIP_SIZE) return true;
    bool ok = true;
    CP_EACH (item, plan->content->items) {
        if (!runs_under_basic(item)) continue;
        cp_error(plan->ctx, item->place, "'%s' would run at $a000-$bfff, which %s covers",
                 item->name, plan->type->title);
        ok = cp_help(plan->ctx, "move it, or choose another --type");
    }
    return ok;
}

static bool finish_easyflash(const cart *plan, cp_rom *rom, const char *title)
{
    cp_ctx *ctx = plan->ctx;
    const uint32_t nmi_state = cp_exported(&plan->loader.linked, "cp_nmi_state");
    cp_symbols symbols = {0};
    cp_define(ctx, &symbols, "cp_nmi_state", nmi_state ? nmi_state : CP_PAGE);
    cp_define(ctx, &symbols, "cp_easyflash_reset", cp_exported(&plan->boot, "cp_easyflash_reset"));
    if (!cp_easyflash_finish(ctx, rom, title) || !cp_easyflash_vectors(ctx, rom, 0, symbols))
        return false;
    if (!plan->header.save_bank) return true;
    for (uint32_t bank = plan->header.save_bank; bank < plan->banks; bank++)
        if (!cp_easyflash_vectors(ctx, rom, bank, symbols)) return false;
    return cp_flash_write_saves(ctx, plan->content, &plan->old_saves, rom, plan->header.save_bank);
}

static bool write_script(cart *plan)
{
    cp_script_opts opts = {&plan->loader, .user = plan->content,
                           .has_rom = plan->type->max_banks > 1};
    switch (plan->type->saves) {
    case CP_SAVES_ON_DISK: opts.describe_save = cp_disk_describe_save; break;
    case CP_SAVES_IN_FLASH: opts.describe_save = cp_flash_describe_save; break;
    case CP_SAVES_IN_EEPROM: opts.describe_save = cp_eeprom_describe_save; break;
    }
    return cp_script_write(plan->ctx, plan->content, &opts, &plan->script);
}

bool cp_cart_lay_out(cp_ctx *ctx, const cp_medium *medium, cp_content *content, cp_layout *out)
{
    cart plan = {ctx, medium, medium->details, content};
    const cp_save_store store = plan.type->saves;
    const cp_loader_parts *const parts[] = {parts_of(&plan), NULL};
    *out = (cp_layout){.unit = "bank", .unit_size = plan.type->bank_size};
    if (!(store == CP_SAVES_IN_FLASH ? cp_gather_saves(ctx, content, &plan.old_saves)
                                     : cp_check_no_saves(ctx, content->path)) ||
        !check_hidden_code(&plan) || !cp_loader_settle(ctx, content, parts) || !link_code(&plan) ||
        !write_script(&plan) || !arrange(&plan, out) || !link_code(&plan))
        return false;

    cp_rom rom = make_rom(&plan, out);
    const char *title = content->title ? content->title : "";
    if (store == CP_SAVES_IN_FLASH && !finish_easyflash(&plan, &rom, title)) return false;
    CP_PUSH(ctx, out->files, (cp_file){content->path, cp_rom_to_crt(ctx, &rom, title)});
    if (store == CP_SAVES_IN_EEPROM)
        return cp_add_save_file(ctx, content, ".eeprom", cp_eeprom_write_saves, out);
    return store == CP_SAVES_IN_FLASH || cp_add_save_disk(ctx, content, out);
}
