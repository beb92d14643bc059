/* eeprom_saves.h: saves in a GMod2's EEPROM, as runtime/loader/cart/gmod2-save.s has them. */
#ifndef CP_EEPROM_SAVES_H
#define CP_EEPROM_SAVES_H

#include "packer/media/media.h"

/* `content` is the cp_content that holds the save. */
void cp_eeprom_describe_save(cp_ctx *ctx, const cp_item *save, const void *content, cp_buf *out);
/* Makes the EEPROM's image, with the old saves. Refuses saves that do not fit. */
bool cp_eeprom_write_saves(cp_ctx *ctx, const cp_content *content, const cp_old_saves *old,
                           cp_span *image);
bool cp_eeprom_saves_in(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known);

#endif
