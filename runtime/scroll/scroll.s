; The scroller's state, which all of its variants share.

.include "scroll/window.inc"

.bss
cp_scroll_x:            .res 2          ; the map pixel at the view's top left corner
cp_scroll_y:            .res 2
cp_scroll_goal_x:       .res 2          ; where the view is heading
cp_scroll_goal_y:       .res 2
cp_scroll_speed_x:      .res 2          ; signed 256ths of a pixel, added to the goal each frame
cp_scroll_speed_y:      .res 2
cp_scroll_fraction_x:   .res 1          ; the goal's 256ths
cp_scroll_pending:      .res 1          ; not 0 from an update until the interrupt has its frame
cp_scroll_fraction_y:   .res 1
cp_scroll_pointer_page: .res 1          ; the page of the sprite pointers on display
cp_scroll_limit_x:      .res 2          ; the greatest position
cp_scroll_limit_y:      .res 2

; The playfield's registers, as cp_scroll_show writes them.
cp_scroll_control_x:    .res 1
cp_scroll_control_y:    .res 1
cp_scroll_memory:       .res 1

cp_scroll_front_page:   .res 1          ; the screen of the latest update
cp_scroll_back_page:    .res 1
cp_scroll_color_page:   .res 1          ; 0 unless colour RAM scrolls

; Left of column cp_scroll_divide, the back screen shows the map so many characters ahead of the
; front one; from there on, as many behind.
cp_scroll_ahead_x:      .res 1
cp_scroll_divide:       .res 1
cp_scroll_ahead_y:      .res 1

.code

; cp_scroll_wait: wait until the interrupt has taken the latest update's frame.
; Clobbers: A, N, Z
cp_scroll_wait:
        lda cp_scroll_pending
        bne cp_scroll_wait
        rts

; cp_scroll_hide: from the next frame until the next start or update, show the playfield black.
; Clobbers: A, N, Z
cp_scroll_hide:
        jsr cp_scroll_wait
        lda cp_scroll_control_y
        ora #BLACK_MODE
        sta cp_scroll_control_y
        rts
