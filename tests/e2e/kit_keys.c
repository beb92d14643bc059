/* Waits for the key M, with the KERNAL's interrupt running. A store tells the monitor. */
#include <cp_input.h>

#include "kit_check.h"

void main(void)
{
    uint8_t key;
    *(volatile uint8_t *)0xd7fe = 0;
    do {

        cp_keys_update();
    } while ((key = cp_key_typed()) == CP_KEY_NONE);
    check(key == CP_KEY_M && cp_key_character(key) == 'm');
    check(cp_key_pressed(key) && cp_key_held(key) && !cp_key_released(key));
    cp_keys_update();
    check(!cp_key_pressed(key) && cp_key_held(key) && !cp_key_held(CP_KEY_K));
    check(!cp_joy_update());
    finish(0);
}
