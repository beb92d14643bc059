; Text, numbers, boxes and fills on a character screen. See docs/runtime/kit.md.

.ifndef CP_TEXT_KEEP_COLOR

CP_TEXT_KEEP_COLOR = $ff                ; in cp_text_color: leave colour RAM alone

.global cp_text_page, cp_text_twin_page, cp_text_column, cp_text_row, cp_text_color
.global cp_text_font, cp_text_capitals, cp_text_pad, cp_text_frame
.global cp_text_at, cp_text_put, cp_text_print, cp_text_number, cp_text_decimal
.global cp_text_fill, cp_text_clear, cp_text_box

.endif
