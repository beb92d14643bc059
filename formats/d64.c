#include "formats/d64.h"

#include <string.h>

enum {
    BAM_FORMAT = 2,
    BAM_TRACK_SIZE = 4,
    BAM_NAME = 0x90,
    BAM_ID = 0xa2,
    BAM_DOS_TYPE = 0xa5,
    BAM_LABEL_END = 0xab,

    ENTRY_SIZE = 32,
    ENTRY_TYPE = 2,
    ENTRY_START = 3,
    ENTRY_NAME = 5,
    ENTRY_BLOCKS = 30,
    TYPE_MASK = 0x07,
    TYPE_CLOSED = 0x80,

    LINK_SIZE = 2,
    SECTORS_OF_40_TRACKS = 768,
};

static const cp_d64_place bam_place = {CP_D64_DIRECTORY_TRACK, 0};

unsigned cp_d64_sector_count(unsigned track)
{
    if (track < 1 || track > CP_D64_TRACKS) return 0;
    return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

unsigned cp_d64_sector_number(cp_d64_place place)
{
    unsigned number = place.sector;
    for (unsigned track = 1; track < place.track; track++) number += cp_d64_sector_count(track);
    return number;
}

size_t cp_d64_block_count(size_t size)
{
    return size ? (size + CP_D64_BLOCK_SIZE - 1) / CP_D64_BLOCK_SIZE : 1;
}

cp_d64_place cp_d64_directory_sector(unsigned index)
{
    return (cp_d64_place){CP_D64_DIRECTORY_TRACK, (uint8_t)(1 + index % 6 * 3 + index / 6)};
}

static size_t offset_of(cp_d64_place place)
{
    return (size_t)cp_d64_sector_number(place) * CP_D64_SECTOR_SIZE;
}

static void put_bytes(uint8_t *to, cp_span bytes)
{
    if (bytes.size) memcpy(to, bytes.data, bytes.size);
}

static void put_place(uint8_t *to, cp_d64_place place)
{
    to[0] = place.track;
    to[1] = place.sector;
}

static void write_empty_bam(uint8_t *bam, const cp_d64 *disk)
{
    put_place(bam, cp_d64_directory_sector(0));
    bam[BAM_FORMAT] = 'A';
    for (unsigned track = 1; track <= CP_D64_TRACKS; track++) {
        uint8_t *entry = bam + track * BAM_TRACK_SIZE;
        entry[0] = (uint8_t)cp_d64_sector_count(track);
        for (unsigned sector = 0; sector < entry[0]; sector++)
            entry[1 + sector / 8] |= (uint8_t)(1U << sector % 8);
    }
    memset(bam + BAM_NAME, CP_D64_NAME_PADDING, BAM_LABEL_END - BAM_NAME);
    put_bytes(bam + BAM_NAME, disk->name);
    put_bytes(bam + BAM_ID, disk->id);
    put_bytes(bam + BAM_DOS_TYPE, cp_text_span("2A"));
}

/* Marks a sector as used, and returns its bytes. */
static uint8_t *claim(uint8_t *image, cp_d64_place place)
{
    uint8_t *entry = image + offset_of(bam_place) + place.track * BAM_TRACK_SIZE;
    entry[0]--;
    entry[1 + place.sector / 8] &= (uint8_t) ~(1U << place.sector % 8);
    return image + offset_of(place);
}

static void write_file(uint8_t *image, uint8_t *entry, const cp_d64_file *file)
{
    entry[ENTRY_TYPE] = (uint8_t)(TYPE_CLOSED | file->type);
    /* Validation follows every closed entry, so art points at sectors that are used anyway. */
    put_place(entry + ENTRY_START,
              file->chain.count ? file->chain.at[0] : cp_d64_directory_sector(0));
    memset(entry + ENTRY_NAME, CP_D64_NAME_PADDING, CP_D64_NAME_SIZE);
    put_bytes(entry + ENTRY_NAME, file->name);
    entry[ENTRY_BLOCKS] = (uint8_t)file->chain.count;
    entry[ENTRY_BLOCKS + 1] = (uint8_t)(file->chain.count >> 8);

    for (size_t i = 0; i < file->chain.count; i++) {
        uint8_t *sector = claim(image, file->chain.at[i]);
        cp_span block = cp_slice(file->content, i * CP_D64_BLOCK_SIZE, CP_D64_BLOCK_SIZE);
        cp_d64_place end = {0, (uint8_t)(block.size + 1)};
        put_place(sector, i + 1 < file->chain.count ? file->chain.at[i + 1] : end);
        put_bytes(sector + LINK_SIZE, block);
    }
}

cp_span cp_d64_write(cp_ctx *ctx, const cp_d64 *disk)
{
    uint8_t *image = CP_NEW(ctx, uint8_t, CP_D64_SIZE);
    write_empty_bam(image + offset_of(bam_place), disk);
    claim(image, bam_place);

    size_t done = 0;
    for (unsigned page = 0; page == 0 || done < disk->files.count; page++) {
        uint8_t *sector = claim(image, cp_d64_directory_sector(page));
        for (size_t i = 0; i < CP_D64_FILES_PER_SECTOR && done < disk->files.count; i++)
            write_file(image, sector + i * ENTRY_SIZE, &disk->files.at[done++]);
        cp_d64_place end = {0, 0xff};
        put_place(sector, done < disk->files.count ? cp_d64_directory_sector(page + 1) : end);
    }
    return (cp_span){image, CP_D64_SIZE};
}

bool cp_is_d64(cp_span bytes)
{
    const size_t counts[] = {CP_D64_SECTORS, SECTORS_OF_40_TRACKS};
    for (size_t i = 0; i < CP_COUNT(counts); i++)
        if (bytes.size == counts[i] * CP_D64_SECTOR_SIZE ||
            bytes.size == counts[i] * (CP_D64_SECTOR_SIZE + 1))
            return true;
    return false;
}

static cp_d64_place place_at(const uint8_t *bytes)
{
    return (cp_d64_place){bytes[0], bytes[1]};
}

/* False if the links leave the disk or run in a circle; `chain` then has the sectors before. */
static bool follow(cp_ctx *ctx, const uint8_t *image, cp_d64_place place, cp_d64_chain *chain)
{
    bool seen[CP_D64_SECTORS] = {0};
    do {
        if (place.sector >= cp_d64_sector_count(place.track) || seen[cp_d64_sector_number(place)])
            return false;
        seen[cp_d64_sector_number(place)] = true;
        CP_PUSH(ctx, *chain, place);
        place = place_at(image + offset_of(place));
    } while (place.track);
    return true;
}

static cp_span unpadded(const uint8_t *name)
{
    const uint8_t *end = memchr(name, CP_D64_NAME_PADDING, CP_D64_NAME_SIZE);
    return (cp_span){name, end ? (size_t)(end - name) : CP_D64_NAME_SIZE};
}

static cp_d64_file read_file(cp_ctx *ctx, const uint8_t *image, const uint8_t *entry)
{
    cp_d64_file file = {.name = unpadded(entry + ENTRY_NAME),
                        .type = entry[ENTRY_TYPE] & TYPE_MASK};
    if (file.type == CP_D64_DEL) return file;
    file.broken = !(entry[ENTRY_TYPE] & TYPE_CLOSED) ||
                  !follow(ctx, image, place_at(entry + ENTRY_START), &file.chain);
    if (file.broken) return file;
    cp_buf content = {0};
    CP_EACH (place, file.chain) {
        const uint8_t *sector = image + offset_of(*place);
        size_t size = sector[0] ? CP_D64_BLOCK_SIZE : CP_MAX(sector[1], 1) - 1;
        cp_put(ctx, &content, sector + LINK_SIZE, size);
    }
    file.content = cp_buf_span(content);
    return file;
}

bool cp_d64_read(cp_ctx *ctx, cp_file file, cp_d64 *disk)
{
    if (!cp_is_d64(file.content))
        return cp_error(ctx, cp_in(file.path), "this has %zu bytes, and a D64 has %d",
                        file.content.size, CP_D64_SIZE);
    const uint8_t *image = file.content.data, *bam = image + offset_of(bam_place);
    cp_d64_chain directory = {0};
    if (!follow(ctx, image, cp_d64_directory_sector(0), &directory) ||
        directory.count * CP_D64_FILES_PER_SECTOR > CP_D64_MAX_FILES)
        return cp_error(ctx, cp_in(file.path), "the directory is broken after its block %zu",
                        directory.count);
    *disk = (cp_d64){.name = unpadded(bam + BAM_NAME), .id = {bam + BAM_ID, CP_D64_ID_SIZE}};
    for (unsigned track = 1; track <= CP_D64_TRACKS; track++)
        if (track != CP_D64_DIRECTORY_TRACK) disk->free_blocks += bam[track * BAM_TRACK_SIZE];
    CP_EACH (place, directory) {
        for (size_t i = 0; i < CP_D64_FILES_PER_SECTOR; i++) {
            const uint8_t *entry = image + offset_of(*place) + i * ENTRY_SIZE;
            if (entry[ENTRY_TYPE]) CP_PUSH(ctx, disk->files, read_file(ctx, image, entry));
        }
    }
    return true;
}

const cp_d64_file *cp_d64_find(const cp_d64 *disk, cp_span name)
{
    CP_EACH (file, disk->files) {
        if (file->chain.count && !file->broken && cp_span_equal(file->name, name)) return file;
    }
    return NULL;
}
