; Small routines that fill the rest of zero page.

; Moves the head half a track towards `track`. Z is set if it was there already.
step:   lda track
        asl
        ldx MECHANISM
        cmp half_track
        beq @done
        bcc @out
        inc half_track
        inx
        bcs :+
@out:   dec half_track
        dex
:       txa
        eor MECHANISM
        and #STEPPER
        eor MECHANISM
        sta MECHANISM
        lda #1
@done:  rts

; Waits X times 1.3 ms.
pause:  dey
        bne pause
        dex
        bne pause
        rts

; Takes A out of wire order. Clobbers X and Y.
from_wire:
        convert FROM_WIRE_HIGH
        rts

; Copies the sector that was just read to page A, as it lies. Leaves X at 0.
copy_sector:
        sta z:@store + 2
        ldx #0
:       lda STACK,x
@store: sta a:0,x
        inx
        bne :-
        rts

; Sends the next A bytes of the sector, which lies backwards in the stack page.
send_piece:
        tay
        eor #$ff
        sec
        adc pending
        sta pending
        ldx #>STACK
        jmp send_data
