#include <string.h>

#include "packer/codec/filter.h"
#include "tests/support/machine.h"
#include "tests/unit/unit.h"

static cp_span noise(uint64_t seed)
{
    uint8_t *bytes = CP_NEW(test_ctx, uint8_t, CP_FILTER_PLANE_SIZE);
    for (size_t i = 0; i < CP_FILTER_PLANE_SIZE; i++) bytes[i] = (uint8_t)random_below(&seed, 256);
    return (cp_span){bytes, CP_FILTER_PLANE_SIZE};
}

/* Stored images depend on these places. */
START_TEST(layouts_are_as_documented)
{
    uint8_t plane[CP_FILTER_PLANE_SIZE] = {0};
    const size_t column = 3, row = 2, cell = (row * 40 + column) * 8;
    plane[cell + 4] = 0x12;
    plane[cell + 5] = 0x34;
    const cp_span bytes = {plane, sizeof plane};
    const uint8_t *whole = cp_filter_apply(test_ctx, CP_FILTER_COLUMNS, bytes).data;
    ck_assert_uint_eq(whole[column * 200 + row * 8 + 4], 0x12);
    ck_assert_uint_eq(whole[column * 200 + row * 8 + 5], 0x34);
    const uint8_t *halves = cp_filter_apply(test_ctx, CP_FILTER_HALF_COLUMNS, bytes).data;
    ck_assert_uint_eq(halves[column * 200 + row * 4 + 2], 0x13);
    ck_assert_uint_eq(halves[column * 200 + 100 + row * 4 + 2], 0x24);
}

static uint32_t unfilter_at(cp_filter_id filter, uint16_t address)
{
    const cp_link_opts opts = {(const char *const[]){"unfilter", NULL}, 0x0400, 0x10};
    machine *c64 = machine_new(test_ctx, &opts);
    const cp_span plane = noise(address);
    memcpy(c64->cpu.ram + address, cp_filter_apply(test_ctx, filter, plane).data, plane.size);
    machine_at(c64, "cp_dst")[0] = (uint8_t)address;
    machine_at(c64, "cp_dst")[1] = (uint8_t)(address >> 8);
    uint8_t *expected = cp_copy(test_ctx, (cp_span){c64->cpu.ram, sizeof c64->cpu.ram});
    memcpy(expected + address, plane.data, plane.size);
    c64->cpu.a = (uint8_t)filter;
    const uint32_t cycles = machine_call(c64, "cp_unfilter");
    const size_t end = opts.address + c64->linked.size, rest = sizeof c64->cpu.ram - end;
    assert_bytes((cp_span){c64->cpu.ram + end, rest}, (cp_span){expected + end, rest});
    return cycles;
}

START_TEST(module_undoes_each_filter_and_writes_nothing_else)
{
    ck_assert_uint_eq(unfilter_at(_i, 0x2000), cp_filter_cycles(_i));
    unfilter_at(_i, 0x0801);
    unfilter_at(_i, 0x47ff);
    unfilter_at(_i, 0x10000 - CP_FILTER_PLANE_SIZE);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, layouts_are_as_documented);
    tcase_add_loop_test(tests, module_undoes_each_filter_and_writes_nothing_else, 1,
                        CP_FILTER_COUNT);
}
