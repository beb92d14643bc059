; Strings for cc65.

.include "cp_text.inc"
.include "c/wrap.inc"

as_they_are cp_text_print, cp_text_capitals
