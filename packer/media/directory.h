/* directory.h: the directory of a cartridge or a program, which loader-directory searches.
 *
 * It is a list of blocks, each for a run of ids, and elsewhere three bytes for each id. */
#ifndef CP_DIRECTORY_H
#define CP_DIRECTORY_H

#include "packer/media/script.h"

enum { CP_DIRECTORY_BLOCK_SIZE = 6, CP_POSITION_SIZE = 3 };

/* A position is an address, plus 65,536 times a bank or span. */
typedef uint32_t cp_position;

typedef struct {
    uint16_t first_id;
    uint8_t count;
    uint32_t offset; /* of its positions */
} cp_directory_block;

typedef struct {
    CP_VEC(cp_directory_block) blocks;
    uint32_t *offsets; /* of each load's position */
    uint32_t end;
} cp_directory;

/* Gives each load's position an offset from `start` on, such that no block's cross a page. */
cp_directory cp_directory_plan(cp_ctx *ctx, const cp_script *script, uint32_t start);
/* The size of the list of blocks, wherever the positions start. */
uint32_t cp_directory_list_bound(const cp_script *script);
/* Appends one block of the list, or with a NULL block its end. */
void cp_directory_put(cp_ctx *ctx, cp_buf *list, const cp_directory_block *block, cp_position at);

/* Reads the next block, whose `offset` is then a position. False at the end of the list. */
bool cp_directory_take(cp_reader *list, cp_directory_block *block);

#endif
