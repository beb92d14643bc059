/* Scenes, decimal counters and random numbers. */
#include "tests/unit/kit.h"

enum { TABLE = 0x4080, COUNTER = 0x50fd, OTHER = 0x5200, ROUTINES = 0x6000, LOADER = 0x60ff };
enum { RTS = 0x60, SCENES = 32, NO_SCENE = 0xff, NO_GROUP = 0xffff, READ_ERROR = 4 };
enum { GROUP, ENTER, UPDATE, EXIT, FIELDS };

/* The addresses of the routines that have run, and the ids loaded. */
typedef struct {
    int events[8], count;
    bool fails;
} journal;

static bool note_call(cp_cpu *cpu)
{
    journal *log = cpu->user;
    log->events[log->count++] = cpu->pc == LOADER ? cpu->a | cpu->x << 8 : cpu->pc;
    cpu->a = READ_ERROR;
    cpu->p = cpu->pc != LOADER || log->fails ? CP_FLAG_C : 0;
    return true;
}

static machine *new_stage(uint16_t scenes[SCENES][FIELDS], journal *log, uint64_t *seed)
{
    cp_link_opts link = {(const char *const[]){"scene-load", NULL}, 0x1000, .zero_page = 0x80};
    CP_PUSH(test_ctx, link.symbols, (cp_symbol){"cp_load", LOADER});
    machine *c64 = machine_new(test_ctx, &link);
    for (int i = 0; i < SCENES * FIELDS; i++) {
        uint16_t word = random_below(seed, 4) ? ROUTINES + i : 0;
        if (i % FIELDS == GROUP) word = word ? random_below(seed, 600) : NO_GROUP;
        scenes[i / FIELDS][i % FIELDS] = word;
        c64->cpu.ram[TABLE + 2 * i] = word;
        c64->cpu.ram[TABLE + 2 * i + 1] = word >> 8;
    }
    memset(c64->cpu.ram + ROUTINES, RTS, 0x100);
    c64->cpu.watch[ROUTINES >> 8] = CP_WATCH_STEP;
    c64->cpu.step = note_call;
    c64->cpu.user = log;
    return c64;
}

static void model_run(journal *log, uint16_t scenes[SCENES][FIELDS], int scene, int field)
{
    if (scene != NO_SCENE && scenes[scene][field]) log->events[log->count++] = scenes[scene][field];
}

START_TEST(scenes_exit_load_enter_and_update_in_order)
{
    const bool has_loader = _i;
    uint64_t seed = 1;
    uint16_t scenes[SCENES][FIELDS];
    journal log;
    machine *c64 = new_stage(scenes, &log, &seed);
    kit_call_word(c64, has_loader ? "cp_scene_init" : "cp_scene_init_resident", TABLE, 0);
    int current = NO_SCENE, next = NO_SCENE, part = 0;
    for (int frame = 0; frame < 3000; frame++) {
        journal model = log = (journal){.fails = !random_below(&seed, 3)};
        if (frame && !random_below(&seed, 3)) {
            next = random_between(&seed, 0, SCENES - 1);
            part = random_between(&seed, 0, 255);
            kit_call(c64, "cp_scene_go", next, part, 0);
        }
        kit_call(c64, "cp_scene_update", 0, 0, 0);
        const bool loads = next != NO_SCENE && has_loader && scenes[next][GROUP] != NO_GROUP;
        if (next != NO_SCENE) {
            model_run(&model, scenes, current, EXIT);
            if (loads) model.events[model.count++] = scenes[next][GROUP] + part;
            current = loads && log.fails ? NO_SCENE : next;
            model_run(&model, scenes, current, ENTER);
            if (current == next) next = NO_SCENE;
        }
        model_run(&model, scenes, current, UPDATE);
        expect(log.count, model.count);
        expect(memcmp(log.events, model.events, sizeof log.events), 0);
        expect(kit_carry(c64) ? c64->cpu.a : 0, loads && log.fails ? READ_ERROR : 0);
        expect(*machine_at(c64, "cp_scene_current"), current);
        if (current != NO_SCENE) expect(*machine_at(c64, "cp_scene_part"), part);
    }
}
END_TEST

static long read_counter(const uint8_t *digits, int size)
{
    long value = 0;
    for (int i = 0; i < size; i++) {
        expect(digits[i] < 10, true);
        value = 10 * value + digits[i];
    }
    return value;
}

START_TEST(counters_count_and_stop_at_their_ends)
{
    static const char *const routines[] = {"cp_decimal_set", "cp_decimal_add",
                                           "cp_decimal_subtract"};
    machine *c64 = kit_new(test_ctx, "decimal");
    uint8_t *ram = c64->cpu.ram;
    uint64_t seed = (uint64_t)_i;
    long most = 0, value = 0;
    for (int i = 0; i < _i; i++) most = 10 * most + 9;
    kit_call_word(c64, "cp_decimal_use", COUNTER, _i);
    for (int i = 0; i < 5000; i++) {
        const int choice = i % 500 ? random_between(&seed, 1, 2) : 0;
        const long amount = i % 9 ? abs(random_word(&seed)) : (uint16_t)random_word(&seed);
        const long before = value, exact = (long[]){amount, value + amount, value - amount}[choice];
        memcpy(ram + OTHER, ram + COUNTER, _i);
        kit_call_word(c64, routines[choice], (int)amount, i);
        value = CP_MAX(0, CP_MIN(exact, most));
        expect(read_counter(ram + COUNTER, _i), value);
        expect(kit_carry(c64), value != exact);
        expect(ram[COUNTER - 1] | ram[COUNTER + _i], 0);
        kit_call(c64, "cp_decimal_is_zero", i, i, i);
        expect(!(c64->cpu.p & CP_FLAG_Z), value != 0);
        kit_call_word(c64, "cp_decimal_compare", OTHER, i);
        expect(kit_carry(c64), value >= before);
        expect(!(c64->cpu.p & CP_FLAG_Z), value != before);
    }
}
END_TEST

START_TEST(the_generator_is_a_xorshift_of_full_period)
{
    machine *c64 = kit_new(test_ctx, "random");
    const int seeds[] = {0, 1, 0x100, 0xbeef};
    const uint16_t first = CP_MAX(seeds[_i], 1);
    kit_call_word(c64, "cp_random_seed", seeds[_i], 0);
    uint16_t state = first;
    int period = 0;
    do {
        state ^= state << 7;
        state ^= state >> 9;
        state ^= state << 8;
        kit_call(c64, "cp_random", period, 0, 0);
        expect(c64->cpu.a, state >> 8);
        period++;
    } while (state != first);
    ck_assert_int_eq(period, 0xffff);
}
END_TEST

START_TEST(numbers_below_a_bound_are_equally_likely)
{
    enum { EACH = 100, SIX_DEVIATIONS = 60 };
    machine *c64 = kit_new(test_ctx, "random-below");
    for (int bound = 1; bound <= 256; bound += bound < 20 ? 1 : 59) {
        int counts[256] = {0};
        for (int i = 0; i < EACH * bound; i++) {
            kit_call(c64, "cp_random_below", bound, 0, 0);
            expect(c64->cpu.a < bound, true);
            counts[c64->cpu.a]++;
        }
        for (int i = 0; i < bound; i++) expect(abs(counts[i] - EACH) < SIX_DEVIATIONS, true);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, scenes_exit_load_enter_and_update_in_order, 0, 2);
    tcase_add_loop_test(tests, counters_count_and_stop_at_their_ends, 1, 9);
    tcase_add_loop_test(tests, the_generator_is_a_xorshift_of_full_period, 0, 4);
    tcase_add_test(tests, numbers_below_a_bound_are_equally_likely);
}
