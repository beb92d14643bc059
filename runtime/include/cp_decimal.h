/* cp_decimal.h: counters for scores and lives, for cc65. A counter is an array of `size` digits,
 * the highest first. See docs/runtime/kit.md. */
#ifndef CP_DECIMAL_H
#define CP_DECIMAL_H

#include <stdint.h>

/* Each returns 1 if the result did not fit. The counter is then all nines, or 0. */
uint8_t __fastcall__ cp_decimal_set(uint8_t *counter, uint8_t size, uint16_t value);
uint8_t __fastcall__ cp_decimal_add(uint8_t *counter, uint8_t size, uint16_t amount);
uint8_t __fastcall__ cp_decimal_subtract(uint8_t *counter, uint8_t size, uint16_t amount);

uint8_t __fastcall__ cp_decimal_is_zero(const uint8_t *counter, uint8_t size);
/* Returns -1, 0 or 1 if the counter is less than, equal to or greater than the other. */
int8_t __fastcall__ cp_decimal_compare(const uint8_t *counter, uint8_t size, const uint8_t *other);

#endif
