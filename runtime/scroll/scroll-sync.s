; Keeps sprites in step with the scroller.
; Cycles: 20, and the wait
;
; Colours that are painted early take a frame before line 251 shows it. Sprites that were handed
; over in between would appear with the frame before their own.

.include "hardware.inc"
.include "cp_scroll.inc"

.import cp_scroll_paint_line

.code

; cp_scroll_sync: after cp_scroll_update, wait until that frame is the next to be shown. Call the
; sprite renderer's update then.
; Clobbers: A
cp_scroll_sync:
        lda cp_scroll_pending
        beq @done
        lda VIC_RASTER
        cmp #CP_SCROLL_SHOW_LINE
        bcs @done
        cmp #<cp_scroll_paint_line
        bcs cp_scroll_sync
@done:  rts
