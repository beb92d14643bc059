/* Score, coins, lives and time, and the panel that shows them. */
#include <string.h>

#include "cp_decimal.h"
#include "game.h"

enum { TOP_ROW = 21, LABEL_ROW = 22, VALUE_ROW = 23, BOTTOM_ROW = 24 };
enum { SCORE_AT = 1, COINS_AT = 9, LIVES_AT = 15, TIME_AT = 21, MESSAGE_AT = 27 };
enum { SCORE_STALE = 1, COINS_STALE = 2, LIVES_STALE = 4, TIME_STALE = 8, ALL_STALE = 15 };
enum { UPPER_RULE = 61, LOWER_RULE = 30 }; /* in the font */
enum { FIRST_LIVES = 3, MAX_LIVES = 5, COINS_FOR_LIFE = 50, COIN_POINTS = 50 };

uint8_t score[SCORE_DIGITS], lives, seconds;
bool has_played, has_won;
static uint8_t coins, stale;
static uint16_t points_due;

void panel_new_game(void)
{
    memset(score, 0, sizeof score);
    lives = FIRST_LIVES;
    has_played = true;
    points_due = coins = has_won = 0;
}

static void print(uint8_t column, uint8_t row, uint8_t color, const char *text)
{
    cp_text_color = color;
    cp_text_at(column, row);
    cp_text_print(text);
}

void panel_draw(void)
{
    cp_text_color = COLOR_BLUE;
    cp_text_clear(' ');
    cp_text_at(0, TOP_ROW);
    cp_text_fill(40, 1, UPPER_RULE);
    cp_text_at(0, BOTTOM_ROW);
    cp_text_fill(40, 1, LOWER_RULE);
    print(SCORE_AT, LABEL_ROW, COLOR_LIGHTBLUE, "SCORE   COINS LIVES TIME");
    print(MESSAGE_AT + 3, LABEL_ROW, COLOR_LIGHTRED, "FOXFIRE");
    print(COINS_AT, VALUE_ROW, COLOR_YELLOW, "$");
}

void panel_say(const char *text)
{
    print(MESSAGE_AT, VALUE_ROW, COLOR_YELLOW, text);
    stale = ALL_STALE;
}

/* Brings one figure up to date. */
void panel_update(void)
{
    if (!stale) return;
    cp_text_color = COLOR_WHITE;
    cp_text_row = VALUE_ROW;
    if (stale & SCORE_STALE) {
        stale &= ~SCORE_STALE;
        cp_decimal_add(score, SCORE_DIGITS, points_due);
        points_due = 0;
        cp_text_column = SCORE_AT;
        cp_text_decimal(score, SCORE_DIGITS);
    } else if (stale & COINS_STALE) {
        stale &= ~COINS_STALE;
        cp_text_column = COINS_AT + 2;
        cp_text_number(coins, 2);
    } else if (stale & LIVES_STALE) {
        stale &= ~LIVES_STALE;
        print(LIVES_AT, VALUE_ROW, COLOR_LIGHTRED, "*****" + MAX_LIVES - lives);
        cp_text_put(' ');
    } else {
        stale = 0;
        cp_text_column = TIME_AT;
        cp_text_number(seconds, 2);
    }
}

void add_score(uint16_t points)
{
    points_due += points;
    stale |= SCORE_STALE;
}

void add_coin(void)
{
    add_score(COIN_POINTS);
    stale |= COINS_STALE;
    if (++coins < COINS_FOR_LIFE) {
        SOUND(coin);
        return;
    }
    coins = 0;
    if (lives < MAX_LIVES) ++lives;
    stale |= LIVES_STALE;
    SOUND(life);
}

void lose_life(void)
{
    --lives;
    stale |= LIVES_STALE;
}

void lose_second(void)
{
    if (seconds) --seconds;
    stale |= TIME_STALE;
}
