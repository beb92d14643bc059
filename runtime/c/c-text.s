; The text cursor for cc65.

.include "cp_text.inc"
.include "c/wrap.inc"

as_they_are cp_text_page, cp_text_twin_page, cp_text_column, cp_text_row, cp_text_color
as_they_are cp_text_font, cp_text_put

.code

function cp_text_at
        take_x_a
        tay
        jmp cp_text_at
