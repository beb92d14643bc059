; Boxes for cc65.

.include "cp_text.inc"
.include "c/wrap.inc"

as_they_are cp_text_frame

.code

function cp_text_box
        take_x_a
        tay
        jmp cp_text_box
