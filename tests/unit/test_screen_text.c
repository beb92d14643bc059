#include <ctype.h>
#include <stdio.h>

#include "formats/base/c64.h"
#include "tests/unit/kit.h"

enum { COLUMNS = 40, ROWS = 25, KEEP_COLOR = 0xff };
enum { ARGUMENT = 0x3080, SCREEN = 0x4400, TWIN = 0x4c00 };

typedef struct {
    machine *c64;
    uint64_t seed;
    uint8_t ram[0x10000];
    int column, row;
} model;

static uint8_t setting(model *text, const char *name)
{
    return *machine_at(text->c64, name);
}

static void plot(model *text, int column, int row, int code)
{
    if (column >= COLUMNS || row >= ROWS) return;
    const int cell = COLUMNS * row + column, color = setting(text, "cp_text_color");
    text->ram[SCREEN + cell] = code;
    if (setting(text, "cp_text_twin_page")) text->ram[TWIN + cell] = code;
    if (color != KEEP_COLOR) text->ram[CP_COLOR_RAM + cell] = color;
}

static void put(model *text, int code)
{
    if (text->column < COLUMNS && text->row < ROWS) plot(text, text->column++, text->row, code);
}

static int any(model *text, int usual)
{
    return random_between(&text->seed, 0, random_below(&text->seed, 8) ? usual : 255);
}

static void try_put(model *text)
{
    const int code = any(text, 255);
    kit_call(text->c64, "cp_text_put", code, 0, 0);
    put(text, code);
}

static void try_print(model *text)
{
    static const char characters[] = "\n\r AZaz@[09!?.\xc1\xda";
    const int length = any(text, 30) * 2, start = text->column;
    for (int i = 0; i < length; i++) {
        const uint8_t c = characters[random_below(&text->seed, sizeof characters - 1)];
        text->c64->cpu.ram[ARGUMENT + i] = c;
        const int code = c >= 0xc0  ? c - 0xc0 + setting(text, "cp_text_capitals")
                         : c >= '@' ? toupper(c) - '@'
                                    : c;
        if (c >= ' ')
            put(text, code + setting(text, "cp_text_font"));
        else
            text->column = start, text->row = CP_MIN(text->row + 1, 255);
    }
    text->c64->cpu.ram[ARGUMENT + length] = 0;
    kit_call_word(text->c64, "cp_text_print", ARGUMENT, 0);
}

static void try_number(model *text)
{
    const int value = (uint16_t)random_word(&text->seed), is_counter = any(text, 255) % 2;
    const int width = random_between(&text->seed, 1, is_counter ? 12 : 5);
    char digits[16];
    const int size = snprintf(digits, sizeof digits, "%*d", width, value);
    for (int i = 0; i < size; i++) {
        text->c64->cpu.ram[ARGUMENT + i] = digits[i] & 15;
        const int code = digits[i] == ' ' ? setting(text, "cp_text_pad") : digits[i];
        put(text, code + setting(text, "cp_text_font"));
    }
    if (is_counter)
        kit_call_word(text->c64, "cp_text_decimal", ARGUMENT, size);
    else
        kit_call_word(text->c64, "cp_text_number", value, width);
}

static void fill(model *text, int width, int height, int code)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) plot(text, text->column + x, text->row + y, code);
}

static void try_fill(model *text)
{
    const int width = any(text, 20), height = any(text, 10), code = any(text, 255);
    kit_call(text->c64, "cp_text_fill", code, width, height);
    fill(text, width, height, code);
}

static void try_clear(model *text)
{
    const int code = any(text, 255);
    kit_call(text->c64, "cp_text_clear", code, code, code);
    text->column = text->row = 0;
    fill(text, COLUMNS, ROWS, code);
}

static void try_box(model *text)
{
    const int width = any(text, 20), height = any(text, 10);
    const uint8_t *frame = machine_at(text->c64, "cp_text_frame");
    kit_call(text->c64, "cp_text_box", 0, width, height);
    for (int y = 0; y < height && width > 1 && height > 1; y++)
        for (int x = 0; x < width; x++) {
            const int part = 3 * ((y > 0) + (y == height - 1)) + (x > 0) + (x == width - 1);
            plot(text, text->column + x, text->row + y, frame[part]);
        }
}

static void change_settings(model *text)
{
    machine *c64 = text->c64;
    *machine_at(c64, "cp_text_twin_page") = any(text, 255) % 2 ? TWIN >> 8 : 0;
    *machine_at(c64, "cp_text_color") = any(text, 255) % 4 ? any(text, 15) % 16 : KEEP_COLOR;
    *machine_at(c64, "cp_text_font") = any(text, 0);
    *machine_at(c64, "cp_text_capitals") = any(text, 64);
    *machine_at(c64, "cp_text_pad") = any(text, 64);
    text->column = any(text, COLUMNS);
    text->row = any(text, ROWS);
    kit_call(c64, "cp_text_at", 0, text->column, text->row);
}

START_TEST(the_screen_is_the_models_and_nothing_else_is_written)
{
    static void (*const tries[])(model *) = {try_put,  try_print, try_number,
                                             try_fill, try_box,   try_clear};
    model *text = CP_NEW(test_ctx, model, 1);
    text->c64 = kit_new(test_ctx, "text-print text-number text-box");
    *machine_at(text->c64, "cp_text_page") = SCREEN >> 8;
    for (int i = 0; i < 10000; i++) {
        if (i % 2) change_settings(text);
        tries[random_below(&text->seed, CP_COUNT(tries))](text);
        expect(memcmp(text->c64->cpu.ram + 0x4000, text->ram + 0x4000, 0xc000), 0);
        expect(setting(text, "cp_text_column"), text->column);
        expect(setting(text, "cp_text_row"), text->row);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_screen_is_the_models_and_nothing_else_is_written);
}
