/* d64.h: 35-track 1541 disk images: their sectors, BAM, directory and linked files. */
#ifndef CP_D64_H
#define CP_D64_H

#include "formats/base/bytes.h"

enum {
    CP_D64_TRACKS = 35,
    CP_D64_DIRECTORY_TRACK = 18,
    CP_D64_MAX_SECTORS = 21, /* on a track */
    CP_D64_SECTORS = 683,
    CP_D64_SECTOR_SIZE = 256,
    CP_D64_BLOCK_SIZE = 254, /* what a sector holds of a file */
    CP_D64_SIZE = CP_D64_SECTORS * CP_D64_SECTOR_SIZE,
    CP_D64_NAME_SIZE = 16,
    CP_D64_NAME_PADDING = 0xa0,
    CP_D64_ID_SIZE = 2,
    CP_D64_FILES_PER_SECTOR = 8,
    CP_D64_MAX_FILES = 144,
};

typedef enum { CP_D64_DEL, CP_D64_SEQ, CP_D64_PRG, CP_D64_USR, CP_D64_REL } cp_d64_type;

typedef struct {
    uint8_t track, sector; /* from 1 and from 0 */
} cp_d64_place;

typedef CP_VEC(cp_d64_place) cp_d64_chain;

typedef struct {
    cp_span name; /* PETSCII, without padding */
    cp_d64_type type;
    cp_span content;
    cp_d64_chain chain; /* empty for a line of directory art */
    bool broken;        /* was read, and is not closed or has a bad link */
} cp_d64_file;

typedef struct {
    cp_span name, id;
    CP_VEC(cp_d64_file) files;
    unsigned free_blocks; /* as a directory listing has it; only set by reading */
} cp_d64;

/* 0 for a track that does not exist. */
unsigned cp_d64_sector_count(unsigned track);
/* Counts from 0 at the first sector of track 1. */
unsigned cp_d64_sector_number(cp_d64_place place);
/* The sectors that a file of that size takes; an empty file takes one. */
size_t cp_d64_block_count(size_t size);
/* The directory's sectors in the order that the DOS takes them; `index` is below 18. */
cp_d64_place cp_d64_directory_sector(unsigned index);

/* The caller chooses the chains: each as long as its content needs, and clear of each other, of
 * the BAM and of the directory. Names and counts must be within the limits above. */
cp_span cp_d64_write(cp_ctx *ctx, const cp_d64 *disk);

/* Whether the size is that of a D64: 35 or 40 tracks, with or without error bytes. */
bool cp_is_d64(cp_span bytes);
/* Fails only for a wrong size or a broken directory. A broken file has no content. */
bool cp_d64_read(cp_ctx *ctx, cp_file file, cp_d64 *disk);
/* The first sound file of that name, or NULL. */
const cp_d64_file *cp_d64_find(const cp_d64 *disk, cp_span name);

#endif
