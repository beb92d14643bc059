/* The overlay: the title picture, the high scores, and signing them. Levels load over it. */
#include <string.h>

#include "cp_decimal.h"
#include "cp_loader.h"
#include "cp_raster.h"
#include "game.h"

/* clang-format off */
#pragma code-name("MENU")
#pragma rodata-name("MENU")
#pragma bss-name("MENU_BSS")
/* clang-format on */

enum { RANKS = 5, LETTERS = 3, LETTER_A = 1, LETTER_Z = 26, SCORES_FORMAT = 1 };
enum { TABLE_COLUMN = 12, TABLE_ROW = 8, HINT_ROW = 21, PAGE_FRAMES = 500 };

typedef struct {
    uint8_t name[LETTERS]; /* screen codes */
    uint8_t score[SCORE_DIGITS];
} high_score;

typedef struct {
    uint8_t format;
    high_score best[RANKS];
} saved_game;

#define SAVED (*(saved_game *)scores_address)

static const saved_game first_scores = {SCORES_FORMAT,
                                        {{{6, 15, 24}, {0, 0, 9, 0, 0, 0}},
                                         {{15, 23, 12}, {0, 0, 6, 0, 0, 0}},
                                         {{2, 1, 20}, {0, 0, 4, 0, 0, 0}},
                                         {{2, 5, 5}, {0, 0, 2, 0, 0, 0}},
                                         {{1, 14, 20}, {0, 0, 1, 0, 0, 0}}}};

static const uint8_t rank_colors[RANKS] = {COLOR_WHITE, COLOR_YELLOW, COLOR_LIGHTRED, COLOR_PURPLE,
                                           COLOR_LIGHTBLUE};
static uint16_t frames_left;
static uint8_t rank, letter;
static const char *hint;

static void show(uint8_t bank, uint8_t memory, uint8_t control_x, uint8_t control_y)
{
    cp_raster_wait();
    CIA2.pra = CIA2.pra & ~3 | bank;
    VIC.addr = memory;
    VIC.bgcolor0 = COLOR_BLACK;
    VIC.ctrl2 = control_x;
    VIC.ctrl1 = control_y;
    frames_left = PAGE_FRAMES;
}

static void centre(uint8_t row, uint8_t color, const char *text)
{
    cp_text_color = color;
    cp_text_at(20 - (strlen(text) + 1) / 2, row);
    cp_text_print(text);
}

static void print_rank(uint8_t place)
{
    uint8_t i;
    cp_text_color = rank_colors[place];
    cp_text_at(TABLE_COLUMN, TABLE_ROW + 2 * place);
    cp_text_number(place + 1, 1);
    cp_text_print(".  ");
    for (i = 0; i < LETTERS; ++i) cp_text_put(SAVED.best[place].name[i]);
    cp_text_print("   ");
    cp_text_decimal(SAVED.best[place].score, SCORE_DIGITS);
}

static void show_table(const char *heading)
{
    uint8_t place;
    cp_text_clear(' ');
    centre(3, COLOR_YELLOW, heading);
    centre(5, COLOR_BLUE, "========================");
    for (place = 0; place < RANKS; ++place) print_rank(place);
    centre(HINT_ROW - 2, COLOR_BLUE, "========================");
    centre(HINT_ROW, COLOR_CYAN, hint);
    show(screen_a_dd00, screen_a_d018 | font_d018, font_d016, font_d011);
}

static void turn_page(uint8_t next)
{
    cp_raster_wait();
    if (PRESSED & CP_JOY_FIRE) {
        panel_new_game();
        cp_music_stop();
        cp_scene_go(SCENE_PLAY, 0);
    } else if (PRESSED || !--frames_left) {
        cp_scene_go(next, 0);
    }
}

void front_enter(void)
{
    if (!has_played && (cp_load(scores_id) || SAVED.format != SCORES_FORMAT))
        memcpy(&SAVED, &first_scores, sizeof first_scores);
    cp_music_init(theme_tune);
    hint = "FIRE JUMPS, UP CLIMBS, P PAUSES";
    for (rank = 0; rank < RANKS; ++rank)
        if (cp_decimal_compare(score, SCORE_DIGITS, SAVED.best[rank].score) > 0) break;
    cp_scene_go(rank < RANKS ? SCENE_NAME : SCENE_TITLE, 0);
}

void title_enter(void)
{
    memcpy(COLOR_RAM, (void *)picture_color, picture_color_size);
    show(picture_dd00, picture_d018, picture_d016, picture_d011);
}

void title_update(void)
{
    turn_page(SCENE_SCORES);
}

void scores_enter(void)
{
    show_table("$  BEST FOXES  $");
}

void scores_update(void)
{
    turn_page(SCENE_TITLE);
}

void name_enter(void)
{
    high_score *const entry = &SAVED.best[rank];
    memmove(entry + 1, entry, (RANKS - 1 - rank) * sizeof *entry);
    memset(entry->name, LETTER_A, LETTERS);
    memcpy(entry->score, score, SCORE_DIGITS);
    letter = 0;
    hint = "UP, DOWN AND FIRE SIGN YOUR NAME";
    show_table(has_won ? "THE MOON KEEP IS YOURS!" : "A HIGH SCORE!");
}

static void save_scores(void)
{
    blank_screen();
    cp_music_pause();
    hint = cp_save(scores_id) ? "KEPT UNTIL YOU SWITCH OFF" : "SAVED";
    cp_music_resume();
    cp_scene_go(SCENE_SCORES, 0);
}

void name_update(void)
{
    uint8_t *const code = &SAVED.best[rank].name[letter];
    cp_raster_wait();
    if (PRESSED) SOUND(tick);
    if (PRESSED & CP_JOY_UP) *code = *code == LETTER_Z ? LETTER_A : *code + 1;
    if (PRESSED & CP_JOY_DOWN) *code = *code == LETTER_A ? LETTER_Z : *code - 1;
    print_rank(rank);
    cp_text_at(TABLE_COLUMN + 4, TABLE_ROW + 2 * rank + 1);
    cp_text_print("  -  " + 2 - letter);
    if (PRESSED & CP_JOY_LEFT && letter) --letter;
    if (PRESSED & CP_JOY_FIRE && ++letter == LETTERS) save_scores();
}
