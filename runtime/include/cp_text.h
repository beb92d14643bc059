/* cp_text.h: text, numbers, boxes and fills on a character screen, for cc65. All start at the
 * cursor, and are cut off at the screen's edges. See docs/runtime/kit.md. */
#ifndef CP_TEXT_H
#define CP_TEXT_H

#include <stdint.h>

#define CP_TEXT_KEEP_COLOR 0xff

extern uint8_t cp_text_page, cp_text_twin_page; /* a screen's address / 256; the twin may be 0 */
extern uint8_t cp_text_column, cp_text_row, cp_text_color;
extern uint8_t cp_text_font, cp_text_capitals, cp_text_pad, cp_text_frame[9];

void __fastcall__ cp_text_at(uint8_t column, uint8_t row);
void __fastcall__ cp_text_put(uint8_t code);
void __fastcall__ cp_text_print(const char *string);
/* Prints at least so many digits, 1 to 5. */
void __fastcall__ cp_text_number(uint16_t value, uint8_t digits);
void __fastcall__ cp_text_decimal(const uint8_t *counter, uint8_t size);

void __fastcall__ cp_text_fill(uint8_t columns, uint8_t rows, uint8_t code);
void __fastcall__ cp_text_clear(uint8_t code);
void __fastcall__ cp_text_box(uint8_t columns, uint8_t rows);

#endif
