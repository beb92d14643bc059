; A key's character for cc65.

.include "cp_input.inc"
.include "c/wrap.inc"

.code

byte_function cp_key_character
