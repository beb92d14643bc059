/* cp_input.h: joysticks and keyboard, for cc65. See docs/runtime/input.md. */
#ifndef CP_INPUT_H
#define CP_INPUT_H

#include <stdint.h>

#define CP_JOY_UP 0x01
#define CP_JOY_DOWN 0x02
#define CP_JOY_LEFT 0x04
#define CP_JOY_RIGHT 0x08
#define CP_JOY_FIRE 0x10

enum { CP_JOY_EITHER, CP_JOY_1, CP_JOY_2 }; /* indexes of the three arrays */

/* Once a frame. Returns what is held in either port. */
uint8_t cp_joy_update(void);
extern uint8_t cp_joy_held[3], cp_joy_pressed[3], cp_joy_released[3];

/* A key is 8 times its bit of $DC00 plus its bit of $DC01. */
enum {
    CP_KEY_DELETE,
    CP_KEY_RETURN,
    CP_KEY_RIGHT,
    CP_KEY_F7,
    CP_KEY_F1,
    CP_KEY_F3,
    CP_KEY_F5,
    CP_KEY_DOWN,
    CP_KEY_3,
    CP_KEY_W,
    CP_KEY_A,
    CP_KEY_4,
    CP_KEY_Z,
    CP_KEY_S,
    CP_KEY_E,
    CP_KEY_LEFT_SHIFT,
    CP_KEY_5,
    CP_KEY_R,
    CP_KEY_D,
    CP_KEY_6,
    CP_KEY_C,
    CP_KEY_F,
    CP_KEY_T,
    CP_KEY_X,
    CP_KEY_7,
    CP_KEY_Y,
    CP_KEY_G,
    CP_KEY_8,
    CP_KEY_B,
    CP_KEY_H,
    CP_KEY_U,
    CP_KEY_V,
    CP_KEY_9,
    CP_KEY_I,
    CP_KEY_J,
    CP_KEY_0,
    CP_KEY_M,
    CP_KEY_K,
    CP_KEY_O,
    CP_KEY_N,
    CP_KEY_PLUS,
    CP_KEY_P,
    CP_KEY_L,
    CP_KEY_MINUS,
    CP_KEY_PERIOD,
    CP_KEY_COLON,
    CP_KEY_AT,
    CP_KEY_COMMA,
    CP_KEY_POUND,
    CP_KEY_ASTERISK,
    CP_KEY_SEMICOLON,
    CP_KEY_HOME,
    CP_KEY_RIGHT_SHIFT,
    CP_KEY_EQUALS,
    CP_KEY_UP_ARROW,
    CP_KEY_SLASH,
    CP_KEY_1,
    CP_KEY_LEFT_ARROW,
    CP_KEY_CONTROL,
    CP_KEY_2,
    CP_KEY_SPACE,
    CP_KEY_COMMODORE,
    CP_KEY_Q,
    CP_KEY_STOP,
    CP_KEY_NONE = 0xff
};

/* Once a frame. */
void cp_keys_update(void);
extern uint8_t cp_keys_held[8], cp_keys_pressed[8], cp_keys_released[8];

uint8_t __fastcall__ cp_key_held(uint8_t key);
uint8_t __fastcall__ cp_key_pressed(uint8_t key);
uint8_t __fastcall__ cp_key_released(uint8_t key);
/* A key that the latest update found pressed, or CP_KEY_NONE. */
uint8_t cp_key_typed(void);
/* The key's character without shift, or 0. */
char __fastcall__ cp_key_character(uint8_t key);

#endif
