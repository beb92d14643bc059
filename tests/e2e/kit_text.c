/* Draws a panel with each C function for text. */
#include <cp_raster.h>
#include <cp_text.h>

#include "kit_check.h"

void main(void)
{
    static const uint8_t score[] = {0, 0, 1, 2, 0, 5};
    uint8_t frames;
    cp_text_twin_page = 0xc0;
    cp_text_clear('.');
    cp_text_color = 7;
    cp_text_at(1, 1);
    cp_text_box(16, 5);
    cp_text_at(2, 2);
    cp_text_print("Score\nlives ");
    cp_text_number(3, 2);
    cp_text_put('!');
    cp_text_at(9, 2);
    cp_text_pad = ' ';
    cp_text_decimal(score, sizeof score);
    cp_text_color = 2;
    cp_text_at(37, 23);
    cp_text_fill(5, 4, 0xa0);
    for (frames = 0; frames < 3; frames++) cp_video_detect();
    finish(0);
}
