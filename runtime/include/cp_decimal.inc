; Counters of decimal digits, for scores and lives. See docs/runtime/kit.md.

.ifndef CP_WORD_DIGITS

CP_WORD_DIGITS = 5

.global cp_decimal_use, cp_decimal_set, cp_decimal_add, cp_decimal_subtract
.global cp_decimal_is_zero, cp_decimal_compare, cp_decimal_split, cp_decimal_digits

.endif
