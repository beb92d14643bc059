; Pixels and positions for cc65.

.include "cp_fixed.inc"
.include "c/wrap.inc"

as_they_are cp_fixed_from_pixels, cp_fixed_to_pixels
