/* cp_loader.h: the loader, for cc65. Link with the configuration that `c64pack symbols --format
 * ld65` writes, which says where the loader is. See docs/loader.md. */
#ifndef CP_LOADER_H
#define CP_LOADER_H

#include <stdint.h>

/* An asset header that came first has given these names to addresses. */
#undef cp_load
#undef cp_run
#undef cp_load_to
#undef cp_open
#undef cp_get
#undef cp_save
#undef cp_map
#undef cp_unmap

#define CP_ERROR_ID 1
#define CP_ERROR_KIND 2
#define CP_ERROR_NO_SAVE 3
#define CP_ERROR_READ 4
#define CP_ERROR_WRITE 5
#define CP_ERROR_END 6
#define CP_ERROR_GONE 7
#define CP_ERROR_SIDE 16 /* and up: another side of the disk is needed */

/* Each takes NAME_id, and returns 0 or an error. */
uint8_t __fastcall__ cp_load(uint16_t id);
uint8_t __fastcall__ cp_run(uint16_t id);
uint8_t __fastcall__ cp_load_to(uint16_t id, void *destination);
uint8_t __fastcall__ cp_open(uint16_t id);
uint8_t __fastcall__ cp_save(uint16_t id);

/* Returns the open entry's next byte, or minus an error. */
int16_t cp_get(void);

/* Shows a bank of entries that stay in the cartridge's ROM. Returns 0 or an error. */
uint8_t __fastcall__ cp_map(uint8_t bank);
void cp_unmap(void);

#endif
