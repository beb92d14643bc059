#include <string.h>

#include "formats/d64.h"
#include "packer/media/disk/sectors.h"
#include "tests/unit/unit.h"

enum { BAM = 0x16500, DIRECTORY = 0x16600 };

static cp_span counting_bytes(size_t size)
{
    uint8_t *bytes = CP_NEW(test_ctx, uint8_t, size + 1);
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(i * 7 + size);
    return (cp_span){bytes, size};
}

static cp_span disk_of(const size_t *sizes, size_t count)
{
    cp_d64 disk = {.name = cp_text_span("TEST"), .id = cp_text_span("XY")};
    cp_sector_map map = cp_all_sectors();
    for (size_t i = 0; i < count; i++) {
        cp_d64_file file = {.name = cp_text_span(cp_format(test_ctx, "F%zu", i)),
                            .type = CP_D64_PRG,
                            .content = counting_bytes(sizes[i])};
        cp_choose_sectors(test_ctx, &map, CP_INNERMOST, 10, cp_d64_block_count(sizes[i]),
                          &file.chain);
        CP_PUSH(test_ctx, disk.files, file);
    }
    return cp_d64_write(test_ctx, &disk);
}

static bool read_disk(cp_span image, cp_d64 *disk)
{
    return cp_d64_read(test_ctx, (cp_file){"test.d64", image}, disk);
}

START_TEST(files_survive_at_block_edges)
{
    const size_t sizes[] = {0, 1, 253, 254, 255, 508, 509, 40000, 2, 3};
    cp_d64 disk;
    ck_assert(read_disk(disk_of(sizes, CP_COUNT(sizes)), &disk));
    assert_bytes(disk.name, cp_text_span("TEST"));
    ck_assert_uint_eq(disk.files.count, CP_COUNT(sizes));
    for (size_t i = 0; i < CP_COUNT(sizes); i++)
        assert_bytes(disk.files.at[i].content, counting_bytes(sizes[i]));
}
END_TEST

START_TEST(the_bam_counts_what_is_used)
{
    const size_t sizes[] = {254 * 20};
    const uint8_t *bam = disk_of(sizes, 1).data + BAM;
    assert_bytes((cp_span){bam, 8}, (cp_span){(uint8_t[]){18, 1, 'A', 0, 21, 255, 255, 31}, 8});
    assert_bytes((cp_span){bam + 4 * 18, 4}, (cp_span){(uint8_t[]){17, 0xfc, 255, 7}, 4});
    assert_bytes((cp_span){bam + 4 * 35, 4}, (cp_span){(uint8_t[]){0, 0, 0, 0}, 4});
    ck_assert_uint_eq(bam[4 * 34], 14);
    ck_assert_mem_eq(bam + 0xa2, "XY\2402A", 5);
}
END_TEST

START_TEST(links_that_loop_or_leave_are_caught)
{
    const size_t sizes[] = {600};
    uint8_t *image = cp_copy(test_ctx, disk_of(sizes, 1));
    cp_d64 disk;
    const cp_d64_place links[] = {{35, 0}, {36, 0}, {35, 17}};
    for (size_t i = 0; i < CP_COUNT(links); i++) {
        memcpy(image + 256 * cp_d64_sector_number((cp_d64_place){35, 10}), &links[i], 2);
        ck_assert(read_disk((cp_span){image, CP_D64_SIZE}, &disk));
        ck_assert(disk.files.at[0].broken);
        ck_assert_ptr_null(cp_d64_find(&disk, cp_text_span("F0")));
    }
    memcpy(image + DIRECTORY, (uint8_t[]){18, 1}, 2);
    ck_assert(!read_disk((cp_span){image, CP_D64_SIZE}, &disk));
    assert_said("the directory is broken after its block 1");
    ck_assert(!read_disk((cp_span){image, 1000}, &disk));
    assert_said("a D64 has 174848");
}
END_TEST

/* Plans files that take `cycles` a byte to decode, and checks that no sector is used twice. */
static int64_t planned_time(size_t count, size_t size, uint32_t cycles)
{
    uint32_t *work = CP_NEW(test_ctx, uint32_t, size + 1);
    for (size_t i = 0; i <= size; i++) work[i] = (uint32_t)i * cycles;
    cp_planned_file *files = CP_NEW(test_ctx, cp_planned_file, count);
    for (size_t i = 0; i < count; i++) files[i] = (cp_planned_file){.size = size, .work = work};
    cp_sector_map map = cp_all_sectors();
    cp_disk_model model = cp_disk_cautious_model(1);
    cp_plan_sectors(test_ctx, &map, &model, files, count);
    ck_assert_uint_eq(cp_free_sectors(&map), CP_D64_SECTORS - count * cp_d64_block_count(size));

    cp_disk_moment at = {.place = files[0].chain.at[0]};
    for (size_t i = 0; i < count; i++) {
        at = cp_disk_begin(&model, &at, files[i].chain.at[0], work, CP_D64_BLOCK_SIZE);
        for (size_t block = 1; block < files[i].chain.count; block++)
            at = cp_disk_continue(&model, &at, files[i].chain.at[block], CP_D64_BLOCK_SIZE);
        at = cp_disk_finish(&model, &at);
    }
    return at.ask;
}

START_TEST(a_plan_wastes_little_time)
{
    const int64_t size = 254 * 100;
    ck_assert_int_lt(planned_time(6, size, 17), 600 * 36500);
    const uint32_t decoders[] = {60, 100, 1500};
    for (size_t i = 0; i < CP_COUNT(decoders); i++) {
        int64_t cycles = 6 * size * (73 + decoders[i]);
        ck_assert_int_lt(planned_time(6, size, decoders[i]), cycles * 5 / 4);
    }
    ck_assert_int_gt(planned_time(CP_D64_SECTORS, 254, 17), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, files_survive_at_block_edges);
    tcase_add_test(tests, the_bam_counts_what_is_used);
    tcase_add_test(tests, links_that_loop_or_leave_are_caught);
    tcase_add_test(tests, a_plan_wastes_little_time);
}
