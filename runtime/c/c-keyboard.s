; The keyboard for cc65.

.include "cp_input.inc"
.include "c/wrap.inc"

as_they_are cp_keys_update, cp_keys_held, cp_keys_pressed, cp_keys_released

.code

byte_function cp_key_held
byte_function cp_key_pressed
byte_function cp_key_released
byte_function cp_key_typed
