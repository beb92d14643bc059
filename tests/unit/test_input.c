#include "tests/unit/kit.h"

enum { PORT_A = 0xdc00, PORT_B = 0xdc01, DIRECTION_A = 0xdc02, KEYS = 64, NO_KEY = 0xff };

/* Set bits are closed switches. */
typedef struct {
    uint64_t keys;
    uint8_t sticks[3];
} switches;

static uint8_t read_cia(cp_cpu *cpu, uint16_t address)
{
    const switches *closed = cpu->user;
    const uint8_t low_rows = (~cpu->ram[PORT_A] & cpu->ram[DIRECTION_A]) | closed->sticks[2];
    if (address == PORT_A) return ~low_rows;
    uint8_t low_columns = closed->sticks[1];
    for (int row = 0; row < 8; row++)
        if (low_rows >> row & 1) low_columns |= closed->keys >> 8 * row;
    return ~low_columns;
}

static machine *plug_in(const char *modules, switches *closed)
{
    machine *c64 = kit_new(test_ctx, modules);
    c64->cpu.watch[PORT_A >> 8] = CP_WATCH_READ;
    c64->cpu.read = read_cia;
    c64->cpu.user = closed;
    return c64;
}

START_TEST(joysticks_report_each_edge_once)
{
    switches now = {0};
    machine *c64 = plug_in("joystick", &now);
    uint64_t seed = 1;
    for (int frame = 0; frame < 2000; frame++) {
        const switches before = now;
        now.sticks[random_between(&seed, 1, 2)] = random_below(&seed, 32);
        now.sticks[0] = now.sticks[1] | now.sticks[2];
        c64->cpu.ram[PORT_A] = frame;
        machine_call(c64, "cp_joy_update");
        expect(c64->cpu.a, now.sticks[0]);
        for (int i = 0; i < 3; i++) {
            expect(machine_at(c64, "cp_joy_held")[i], now.sticks[i]);
            expect(machine_at(c64, "cp_joy_pressed")[i], now.sticks[i] & ~before.sticks[i]);
            expect(machine_at(c64, "cp_joy_released")[i], ~now.sticks[i] & before.sticks[i]);
        }
    }
}
END_TEST

static uint64_t hidden_keys(const switches *closed)
{
    uint8_t columns = closed->sticks[1];
    for (int row = 0; row < 5; row++)
        if (closed->sticks[2] >> row & 1) columns |= closed->keys >> 8 * row;
    return columns * UINT64_C(0x0101010101010101);
}

static void expect_keys(machine *c64, const char *routine, uint64_t keys)
{
    for (int key = 0; key < KEYS; key++) {
        kit_call(c64, routine, key, 0, 0);
        expect(c64->cpu.a, keys >> key & 1);
        expect(!(c64->cpu.p & CP_FLAG_Z), c64->cpu.a);
    }
}

START_TEST(keys_report_each_edge_once_and_joysticks_type_nothing)
{
    switches now = {0};
    machine *c64 = plug_in("keyboard", &now);
    uint64_t seed = 2, held = 0;
    for (int frame = 0; frame < 2000; frame++) {
        if (!random_below(&seed, 3)) now.keys = 0;
        if (random_below(&seed, 2)) now.keys ^= UINT64_C(1) << random_below(&seed, KEYS);
        for (int port = 1; port <= 2; port++)
            now.sticks[port] = random_below(&seed, 4) ? 0 : random_below(&seed, 32);
        const uint64_t before = held, hidden = hidden_keys(&now);
        held = (now.keys & ~hidden) | (before & hidden);
        machine_call(c64, "cp_keys_update");
        expect_keys(c64, "cp_key_held", held);
        expect_keys(c64, "cp_key_pressed", held & ~before);
        expect_keys(c64, "cp_key_released", ~held & before);
        machine_call(c64, "cp_key_typed");
        expect(c64->cpu.a, held & ~before ? __builtin_ctzll(held & ~before) : NO_KEY);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, joysticks_report_each_edge_once);
    tcase_add_test(tests, keys_report_each_edge_once_and_joysticks_type_nothing);
}
