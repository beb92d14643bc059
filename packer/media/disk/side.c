#include "packer/media/disk/side.h"

#include "packer/media/disk/fast_index.h"
#include "packer/media/disk/kernal_index.h"
#include "packer/media/disk/predict.h"

enum {
    /* Where the fastloader's files start on the directory's track, as protocol.inc has it. These
     * are the last four sectors that the DOS would give the directory. */
    LOADER_SECTOR = 18,
    INDEX_SECTOR = 15,
    SAVER_SECTOR = 12,
    INSTALLER_SECTOR = 9,
    MAX_NAMES = CP_D64_MAX_FILES - 4 * CP_D64_FILES_PER_SECTOR,

    KERNAL_INTERLEAVE = 10,
    DRIVE_INTERLEAVE = 4,
    JOB_INTERLEAVE = 9, /* for the drive code's first blocks, which the DOS reads */
    JOB_BLOCKS = 5,
};

/* A file that is not the game's data, and how to choose its sectors. */
typedef struct {
    cp_d64_file file;
    size_t size;
    cp_track_order order;
    unsigned interleave; /* 0 for a line of art */
} own_file;

typedef struct {
    cp_ctx *ctx;
    const cp_disk_build *build;
    CP_VEC(own_file) own;
    size_t own_blocks;
    size_t drive_code, fast_index, kernal_index; /* their places in `own`, or 0 */
    cp_data_files data;
} side_plan;

static own_file *add(side_plan *plan, cp_d64_file file, size_t size, cp_track_order order,
                     unsigned interleave)
{
    CP_PUSH(plan->ctx, plan->own, (own_file){file, size, order, interleave});
    if (interleave) plan->own_blocks += cp_d64_block_count(size);
    return &plan->own.at[plan->own.count - 1];
}

/* What only the KERNAL reads keeps out of the fastloader's way. */
static void add_for_kernal(side_plan *plan, cp_span name, cp_span content, size_t size)
{
    add(plan, (cp_d64_file){name, CP_D64_PRG, content}, size,
        plan->build->fast ? CP_INNERMOST : CP_NEAR_DIRECTORY, KERNAL_INTERLEAVE);
}

static void add_for_drive(side_plan *plan, const char *name, cp_span content, size_t size,
                          uint8_t sector)
{
    if (!size) return;
    own_file *added = add(plan, (cp_d64_file){cp_text_span(name), CP_D64_PRG, content}, size,
                          CP_NEAR_DIRECTORY, DRIVE_INTERLEAVE);
    CP_PUSH(plan->ctx, added->file.chain, (cp_d64_place){CP_D64_DIRECTORY_TRACK, sector});
}

static bool add_saves(side_plan *plan)
{
    cp_d64 saves = {0};
    if (!cp_disk_save_files(plan->ctx, plan->build->content, plan->data.side,
                            &plan->build->old_saves, &saves))
        return false;
    CP_EACH (file, saves.files)
        add(plan, *file, file->content.size, CP_INNERMOST, KERNAL_INTERLEAVE);
    return true;
}

static void add_own_files(side_plan *plan)
{
    const cp_disk_build *build = plan->build;
    const cp_disk_code *code = &build->code;
    const bool boots = plan->data.side == 0;
    if (boots)
        add(plan, (cp_d64_file){build->label.program, CP_D64_PRG, code->boot}, code->boot.size,
            CP_NEAR_DIRECTORY, KERNAL_INTERLEAVE);
    CP_EACH (line, build->label.art)
        add(plan, (cp_d64_file){*line, CP_D64_DEL}, 0, CP_INNERMOST, 0);
    if (boots && build->fast)
        add_for_drive(plan, "LOADER", code->installer, code->installer.size, INSTALLER_SECTOR);
    else if (boots)
        add_for_kernal(plan, cp_text_span("LOADER"), code->installer, code->installer.size);
    plan->kernal_index = plan->own.count;
    for (unsigned i = 0; i <= cp_disk_index_mask(build->script.loads.count); i++)
        add_for_kernal(plan, cp_disk_file_name(plan->ctx, i), (cp_span){0},
                       cp_kernal_index_size(&build->script, i));
    if (!build->fast) return;
    plan->fast_index = plan->own.count;
    add_for_drive(plan, "FAST INDEX", (cp_span){0}, cp_fast_index_size(&build->script),
                  INDEX_SECTOR);
    if (boots) {
        plan->drive_code = plan->own.count;
        add_for_drive(plan, "FAST DRIVE", code->drive_code, code->drive_code.size, LOADER_SECTOR);
    }
    add_for_drive(plan, "FAST SAVER", code->fast_saver, code->fast_saver.size, SAVER_SECTOR);
}

static size_t directory_blocks(size_t names)
{
    return (names + CP_D64_FILES_PER_SECTOR - 1) / CP_D64_FILES_PER_SECTOR;
}

/* With the BAM, and with a spare name for the entries' names. */
static size_t used_blocks(const side_plan *plan)
{
    return 1 + directory_blocks(plan->own.count + plan->data.count + 1) + plan->own_blocks +
           plan->data.blocks;
}

static bool refuse_size(const side_plan *plan, cp_layout *out)
{
    const size_t missing = used_blocks(plan) - CP_D64_SECTORS;
    out->excess = (uint32_t)(missing * CP_D64_BLOCK_SIZE);
    cp_error(plan->ctx, plan->build->content->place,
             "side %u of the disk is too full by %zu blocks (%u bytes)", plan->data.side + 1,
             missing, out->excess);
    return cp_help(plan->ctx, "move groups to another side with side=%u, or pack with codec=max",
                   plan->data.side + 2);
}

/* Files are joined no more than the names and the blocks demand. */
static bool fit(side_plan *plan, cp_layout *out)
{
    const size_t names = MAX_NAMES - CP_MIN(plan->own.count + 1, MAX_NAMES);
    size_t blocks = CP_D64_SECTORS;
    do {
        cp_disk_share_files(plan->ctx, &plan->data, names, blocks);
        if (plan->data.blocks > blocks || !plan->data.blocks) break;
        blocks = plan->data.blocks - CP_MIN(plan->data.blocks, used_blocks(plan) - CP_D64_SECTORS);
    } while (used_blocks(plan) > CP_D64_SECTORS);
    if (used_blocks(plan) > CP_D64_SECTORS) return refuse_size(plan, out);
    if (plan->own.count + plan->data.count >= MAX_NAMES) {
        cp_error(plan->ctx, plan->build->content->place,
                 "side %u of the disk needs %zu directory entries, and has %d", plan->data.side + 1,
                 plan->own.count + plan->data.count + 1, MAX_NAMES);
        return cp_help(plan->ctx, "each save takes two and each line of art one");
    }
    const cp_span entry_names = plan->build->script.names;
    if (used_blocks(plan) + cp_d64_block_count(entry_names.size) <= CP_D64_SECTORS)
        add(plan, (cp_d64_file){cp_text_span(CP_NAMES_FILE), CP_D64_USR, entry_names},
            entry_names.size, CP_INNERMOST, KERNAL_INTERLEAVE);
    return true;
}

static void choose_own_sectors(side_plan *plan, cp_sector_map *map)
{
    cp_take_sector(map, (cp_d64_place){CP_D64_DIRECTORY_TRACK, 0});
    for (unsigned i = 0; i < directory_blocks(plan->own.count + plan->data.count); i++)
        cp_take_sector(map, cp_d64_directory_sector(i));
    CP_EACH (own, plan->own)
        CP_EACH (place, own->file.chain) cp_take_sector(map, *place);
    if (plan->drive_code) {
        own_file *code = &plan->own.at[plan->drive_code];
        cp_choose_sectors(plan->ctx, map, code->order, JOB_INTERLEAVE, JOB_BLOCKS,
                          &code->file.chain);
    }
    CP_EACH (own, plan->own) {
        if (own->interleave)
            cp_choose_sectors(plan->ctx, map, own->order, own->interleave,
                              cp_d64_block_count(own->size), &own->file.chain);
    }
}

static void choose_data_sectors(side_plan *plan, cp_sector_map *map)
{
    cp_data_files *data = &plan->data;
    if (!plan->build->fast) {
        for (cp_planned_file *file = data->files; file < data->files + data->count; file++)
            cp_choose_sectors(plan->ctx, map, CP_NEAR_DIRECTORY, KERNAL_INTERLEAVE,
                              cp_d64_block_count(file->size), &file->chain);
        cp_predict_kernal_loads(data);
        return;
    }
    cp_disk_model model = cp_disk_cautious_model(plan->build->busy_percent);
    cp_disk_fill_work(plan->ctx, data, plan->build->work);
    cp_plan_sectors(plan->ctx, map, &model, data->files, data->count);
    cp_d64_file *index = &plan->own.at[plan->fast_index].file;
    index->content = cp_fast_index(plan->ctx, data, &plan->build->code);
    model = cp_disk_likely_model(plan->build->busy_percent);
    cp_predict_fast_loads(plan->ctx, data, &model, &index->chain);
}

static bool check_names(cp_ctx *ctx, const cp_d64 *disk, cp_place place)
{
    CP_EACH (file, disk->files) {
        for (const cp_d64_file *earlier = disk->files.at; earlier < file; earlier++) {
            if (file->type == CP_D64_DEL || !cp_span_equal(earlier->name, file->name)) continue;
            cp_error(ctx, place, "the loader needs the file name \"%.*s\" for itself",
                     (int)file->name.size, (const char *)file->name.data);
            return cp_help(ctx, "give the program, or that line of art, another name");
        }
    }
    return true;
}

static void count_blocks(cp_ctx *ctx, const cp_sector_map *map, cp_layout *out)
{
    for (unsigned track = 1; track <= CP_D64_TRACKS; track++) {
        for (unsigned sector = 0; sector < cp_d64_sector_count(track); sector++) {
            const uint32_t used = map->free[track] >> sector & 1 ? 0 : CP_D64_SECTOR_SIZE;
            CP_PUSH(ctx, out->used, used);
            out->size += used;
        }
    }
}

bool cp_disk_lay_out_side(cp_ctx *ctx, const cp_disk_build *build, unsigned side, const char *path,
                          cp_layout *out)
{
    side_plan *plan = CP_NEW(ctx, side_plan, 1);
    *plan = (side_plan){ctx, build, .data = {&build->script, side}};
    add_own_files(plan);
    if (!add_saves(plan) || !fit(plan, out) || !cp_disk_fill_files(ctx, &plan->data)) return false;
    cp_sector_map map = cp_all_sectors();
    choose_own_sectors(plan, &map);
    choose_data_sectors(plan, &map);
    for (unsigned i = 0; i <= cp_disk_index_mask(build->script.loads.count); i++)
        plan->own.at[plan->kernal_index + i].file.content = cp_kernal_index(ctx, &plan->data, i);

    cp_d64 disk = {build->label.name, build->label.id};
    CP_EACH (own, plan->own) CP_PUSH(ctx, disk.files, own->file);
    for (size_t i = 0; i < plan->data.count; i++)
        CP_PUSH(ctx, disk.files,
                (cp_d64_file){cp_disk_file_name(ctx, CP_MAX_INDEX_FILES + i), CP_D64_PRG,
                              plan->data.contents[i], plan->data.files[i].chain});
    if (!check_names(ctx, &disk, build->content->place)) return false;
    CP_PUSH(ctx, out->files, (cp_file){path, cp_d64_write(ctx, &disk)});
    count_blocks(ctx, &map, out);
    return true;
}
