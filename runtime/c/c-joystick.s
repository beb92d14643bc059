; The joysticks for cc65.

.include "cp_input.inc"
.include "c/wrap.inc"

as_they_are cp_joy_held, cp_joy_pressed, cp_joy_released

.code

byte_function cp_joy_update
