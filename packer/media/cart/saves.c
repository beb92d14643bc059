#include "packer/media/cart/saves.h"

bool cp_cart_plan_saves(cp_ctx *ctx, const cp_cart_type *type, const cp_content *content,
                        cp_script_opts *opts)
{
    (void)opts;
    return !content->loader.needs.saves ||
           cp_error(ctx, content->place, "%s cannot save yet", type->title);
}

bool cp_cart_carry_saves(cp_ctx *ctx, const cp_content *content, cp_rom *rom, uint32_t save_bank,
                         cp_layout *out)
{
    (void)ctx, (void)content, (void)rom, (void)save_bank, (void)out;
    return true;
}
