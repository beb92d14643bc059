/* media.h: lay packed entries out on a medium, with its boot code, loader and directory. */
#ifndef CP_MEDIA_H
#define CP_MEDIA_H

#include "formats/base/options.h"
#include "packer/codec/codec.h"
#include "packer/codec/filter.h"
#include "packer/cpu/link.h"
#include "packer/media/stored.h"

typedef CP_VEC(cp_range) cp_ranges;

/* What a list asks of the resident loader. It follows from the list alone. */
typedef struct {
    uint32_t codecs;  /* a bit for each cp_codec_id named */
    uint32_t filters; /* a bit for each cp_filter_id that a plane has */
    bool small_decoder;
    bool saves;
    bool rom_entries;
    bool once; /* some entry or group has `once` */
} cp_loader_needs;

/* The most that any medium takes, for a loader that starts at a multiple of `alignment`. */
typedef struct {
    uint32_t size, alignment, zero_page_size;
} cp_loader_room;

bool cp_loader_measure(cp_ctx *ctx, const cp_loader_needs *needs, cp_loader_room *room);

typedef struct {
    bool resident; /* if not, only the boot code needs one, wherever it finds room */
    cp_loader_needs needs;
    cp_range memory, zero_page;
    /* Set by the medium: what the needs name but no stream has, and so is not linked. */
    uint32_t idle_codecs, idle_filters;
} cp_loader;

/* Adds a resident loader's entry points and error codes, which are the same on every medium. */
bool cp_loader_symbols(cp_ctx *ctx, const cp_loader *loader, cp_symbols *symbols);

typedef enum { CP_TO_RAM, CP_TO_COLOR_RAM, CP_TO_CALLER } cp_target;

/* A plane, or a part of one: bytes for $FFFA and up are always a raw stream of their own. */
typedef struct {
    cp_target target;
    uint16_t address;
    cp_span raw; /* what ends up in memory */
    cp_filter_id filter;
    cp_codec_id codec;
    cp_packed packed;
    bool is_preloaded; /* set by a medium whose boot code puts `raw` in place itself */
} cp_stream;

typedef enum {
    CP_ITEM_ASSET,
    CP_ITEM_DATA,
    CP_ITEM_CODE,
    CP_ITEM_SAVE,
    CP_ITEM_GROUP,
} cp_item_kind;

/* Something with an id: an entry, or a group, whose entries are the items that follow it. */
typedef struct {
    const char *name;
    cp_place place;
    cp_item_kind kind;
    uint16_t id;
    size_t member_count; /* of a group */
    CP_VEC(cp_stream) streams;
    cp_ranges claims; /* what it takes besides its streams: a region, a group's reserves */
    bool resident;
    bool at_boot;     /* in memory before the game starts: resident, or in the first code's group */
    bool once;        /* is loaded only once, so that a PRG may let it overwrite packed copies */
    bool is_song;     /* runs without being code */
    uint8_t side;     /* of a disk, from 0 */
    bool in_rom;      /* stays unpacked in a cartridge, at `rom_bank` and the stream's address */
    uint8_t rom_bank; /* counted from the first bank that such entries may use */
    uint16_t start;   /* of code */
    uint8_t port;     /* $01 for that start; 0 if the list names none */
    cp_range range;   /* of a save */
    uint16_t save_number; /* among the saves of one name, from 0 */
    uint32_t load_cycles; /* for cp_load on PAL; the medium fills it in for the report */
} cp_item;

typedef struct {
    const char *title; /* UTF-8 */
    cp_place place;    /* the list */
    CP_VEC(cp_item) items;
    size_t boot; /* index of the code that starts */
    cp_loader loader;
    cp_ranges claimed;     /* all that the list ever uses, the loader too; sorted and merged */
    cp_settings settings;  /* the command's options, and those of the list's `disk` line */
    const char *path;      /* of the output, whose saves are carried over */
    cp_ranges also_taken;  /* set by a medium: memory of its own, which boot code leaves alone */
    bool is_short_of_room; /* an earlier layout was too large, so bytes count above all */
} cp_content;

typedef struct {
    CP_VEC(cp_file) files; /* the output, then any others: overlays, disk sides */
    const char *unit;      /* "bank" or "block" */
    uint32_t unit_size;
    CP_VEC(uint32_t) used; /* bytes in use in each unit */
    uint32_t size;         /* what `budget` caps: the file for a PRG, else the bytes in use */
    uint32_t excess;       /* after a failure for lack of room, the bytes that are missing */
} cp_layout;

/* The modules that make a loader of the core, for one way of reading a medium. */
typedef struct {
    const char *const *modules;      /* NULL-ended; the interrupt guard comes first */
    const char *const *save_modules; /* added for a list with saves; may be NULL */
    const char *const *rom_modules;  /* added for a list with entries in ROM; may be NULL */
    const char *buffer_segment;      /* one that is linked into the buffer's page, or NULL */
} cp_loader_parts;

/* A game that a player has saved. */
typedef struct {
    uint32_t key; /* as cp_save_key gives it */
    cp_span bytes;
    const char *path; /* of the image that it is from */
    cp_span label;    /* its file's name there, or empty */
} cp_old_save;

typedef CP_VEC(cp_old_save) cp_old_saves;

typedef struct cp_medium cp_medium;

struct cp_medium {
    const char *name;    /* as --type and --medium take it */
    const char *command; /* "prg", "disk" or "cart" */
    /* For codec=auto: about how many cycles loading this stream would take. */
    uint64_t (*load_cycles)(const cp_content *content, const cp_packed *packed);
    bool (*lay_out)(cp_ctx *ctx, const cp_medium *medium, cp_content *content, cp_layout *out);
    /* Whether a file looks like this command's kind of image, and what such a file holds. */
    bool (*recognizes)(cp_span image);
    bool (*read)(cp_ctx *ctx, cp_file image, cp_stored *out);
    const cp_loader_parts *const *loaders; /* each that it may make resident, NULL-ended */
    const void *details;                   /* the row's own */
    /* If `file` is of the kind in which this medium saves, sets *known and adds its saves with
     * cp_add_old_save. False only if saves may be there that it cannot read. May be NULL. */
    bool (*saves_in)(cp_ctx *ctx, cp_file file, cp_old_saves *saves, bool *known);
};

extern const cp_medium *const cp_media[]; /* NULL-ended */

/* The options of the three commands, and of the list's `disk` line. */
extern const cp_option cp_prg_options[], cp_disk_options[], cp_cart_options[];
#define CP_KEEP_SAVES_OPTION                                                                       \
    {                                                                                              \
        "keep-saves", CP_PATH, .help = "carry the saved games in this earlier image over, by name" \
    }

#endif
