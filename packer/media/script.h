/* script.h: turn items into the strings of records that the loader runs, whatever the medium. */
#ifndef CP_SCRIPT_H
#define CP_SCRIPT_H

#include "packer/media/start.h"

/* One record of a string. */
typedef struct {
    uint32_t offset, size;
    uint32_t cycles;         /* of its routine, without the fetching of pieces */
    const cp_stream *stream; /* or NULL */
    const cp_item *item;     /* NULL for the boot's own */
    bool forgets;
} cp_script_record;

/* Bytes that must be read in one go: the boot, a group, or an entry by itself. */
typedef struct {
    cp_buf bytes;
    const cp_item *item; /* the group or entry; for the boot, the first code's group or NULL */
    uint8_t side;
    CP_VEC(cp_script_record) records;
} cp_script_string;

/* Where the load of an id starts. */
typedef struct {
    uint16_t id;
    uint32_t string, offset, size;
    cp_item *item; /* NULL for the boot */
} cp_script_load;

typedef struct {
    CP_VEC(cp_script_string) strings; /* the boot, then in the list's order */
    CP_VEC(cp_script_load) loads;     /* by id */
    uint16_t boot_id;                 /* one that the list does not use */
    cp_span names;                    /* for `ls`; a medium stores them if it has room */
} cp_script;

typedef struct {
    const cp_loader_image *loader;
    /* Appends what the medium's cp_op_save reads after the save's two-byte size. NULL if the
     * medium cannot save: the entry then refuses every call. */
    void (*describe_save)(cp_ctx *ctx, const cp_item *save, const void *user, cp_buf *out);
    const void *user;
    bool has_rom; /* else an entry that stays in ROM is an error */
    bool
        forgetting; /* ends all but resident entries with CP_OP_FORGET, for the caller to fill in */
} cp_script_opts;

bool cp_script_write(cp_ctx *ctx, cp_content *content, const cp_script_opts *opts, cp_script *out);

/* The cycles that a load's routines take, without the fetching of pieces. */
uint32_t cp_script_cycles(const cp_script *script, const cp_script_load *load);

/* A number that stands for a save's name and number in every build. */
uint32_t cp_save_key(const cp_item *save);

#endif
