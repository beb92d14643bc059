; Joysticks and keyboard. See docs/runtime/input.md.

.ifndef CP_JOY_UP

CP_JOY_UP     = $01
CP_JOY_DOWN   = $02
CP_JOY_LEFT   = $04
CP_JOY_RIGHT  = $08
CP_JOY_FIRE   = $10

CP_JOY_EITHER = 0                       ; indexes of the three arrays
CP_JOY_1      = 1
CP_JOY_2      = 2

.global cp_joy_update, cp_joy_held, cp_joy_pressed, cp_joy_released

; A key is 8 times its bit of $DC00 plus its bit of $DC01.
.enum
        CP_KEY_DELETE
        CP_KEY_RETURN
        CP_KEY_RIGHT
        CP_KEY_F7
        CP_KEY_F1
        CP_KEY_F3
        CP_KEY_F5
        CP_KEY_DOWN
        CP_KEY_3
        CP_KEY_W
        CP_KEY_A
        CP_KEY_4
        CP_KEY_Z
        CP_KEY_S
        CP_KEY_E
        CP_KEY_LEFT_SHIFT
        CP_KEY_5
        CP_KEY_R
        CP_KEY_D
        CP_KEY_6
        CP_KEY_C
        CP_KEY_F
        CP_KEY_T
        CP_KEY_X
        CP_KEY_7
        CP_KEY_Y
        CP_KEY_G
        CP_KEY_8
        CP_KEY_B
        CP_KEY_H
        CP_KEY_U
        CP_KEY_V
        CP_KEY_9
        CP_KEY_I
        CP_KEY_J
        CP_KEY_0
        CP_KEY_M
        CP_KEY_K
        CP_KEY_O
        CP_KEY_N
        CP_KEY_PLUS
        CP_KEY_P
        CP_KEY_L
        CP_KEY_MINUS
        CP_KEY_PERIOD
        CP_KEY_COLON
        CP_KEY_AT
        CP_KEY_COMMA
        CP_KEY_POUND
        CP_KEY_ASTERISK
        CP_KEY_SEMICOLON
        CP_KEY_HOME
        CP_KEY_RIGHT_SHIFT
        CP_KEY_EQUALS
        CP_KEY_UP_ARROW
        CP_KEY_SLASH
        CP_KEY_1
        CP_KEY_LEFT_ARROW
        CP_KEY_CONTROL
        CP_KEY_2
        CP_KEY_SPACE
        CP_KEY_COMMODORE
        CP_KEY_Q
        CP_KEY_STOP
.endenum
CP_KEY_NONE = $ff

.global cp_keys_update, cp_keys_held, cp_keys_pressed, cp_keys_released
.global cp_key_held, cp_key_pressed, cp_key_released, cp_key_typed, cp_key_character

.endif
