/* game.h: what the parts of Foxfire share. */
#ifndef GAME_H
#define GAME_H

#include <c64.h>
#include <stdbool.h>
#include <stdint.h>

#include "assets.h"
#include "cp_input.h"
#include "cp_music.h"
#include "cp_scene.h"
#include "cp_text.h"

#define HELD cp_joy_held[CP_JOY_EITHER]
#define PRESSED cp_joy_pressed[CP_JOY_EITHER]
#define SOUND(name) cp_effect_start(effects_tune + effects_effect_##name)

enum { SCENE_PLAY, SCENE_FRONT, SCENE_TITLE, SCENE_SCORES, SCENE_NAME };
enum { SCORE_DIGITS = 6 };

/* The levels give the same kinds, and sparks are the game's own. */
enum {
    KIND_FOX = greenwood_kind_fox,
    KIND_BEETLE = greenwood_kind_beetle,
    KIND_BEE = greenwood_kind_bee,
    KIND_WISP = greenwood_kind_wisp,
    KIND_SPARKS = 100
};
enum { FOX, SPARKS, ACTORS = 7 }; /* those two are spawned first */
enum { CATEGORY_ENEMY = 1 };

/* main.c */
void blank_screen(void);

/* scroller.s */
void end_frame(void);

/* play.c */
/* After something costly, the work that can wait does so for this long. */
enum { BUSY_FRAMES = 3 };
extern uint8_t busy_frames;
void play_enter(void);
void play_update(void);
void play_exit(void);

/* fox.c */
extern uint16_t fox_x, fox_y; /* the middle of its body, in pixels */
void fox_spawn(uint8_t object);
void fox_revive(void);
/* Returns CP_CONTACT_ bits. */
uint8_t fox_move(void);
void fox_bounce(void);

/* creatures.c */
void creatures_start(void);
void creatures_move(void);
/* Settles the fox's meetings with enemies, and returns whether one has hurt it. */
bool creatures_meet(void);
void sparks_at(uint16_t x, uint16_t y);

/* panel.c */
extern uint8_t score[SCORE_DIGITS], lives, seconds;
extern bool has_played, has_won;
void panel_new_game(void);
void panel_draw(void);
void panel_say(const char *text);
void panel_update(void);
void add_score(uint16_t points);
void add_coin(void);
void lose_life(void);
void lose_second(void);

/* menu.c, the overlay */
void front_enter(void);
void title_enter(void);
void title_update(void);
void scores_enter(void);
void scores_update(void);
void name_enter(void);
void name_update(void);

#endif
