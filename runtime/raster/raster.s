; Raster interrupt dispatcher: calls a table of handlers at their lines, through $FFFE.

.include "hardware.inc"

.import cp_video_detect, cp_video_tick, cp_video_last_line

.export cp_raster_install, cp_raster_remove, cp_raster_wait, cp_raster_frames
.export cp_raster_guest, cp_raster_guest_vector, cp_raster_limit
.export cp_raster_hook, cp_raster_dispatch, cp_raster_vector, cp_raster_old_vector

MAX_ENTRIES  = 16
LOWER_BORDER = 248                      ; from here on, a guest's line is one of the next frame
LATE_LINES   = 64                       ; a line missed by more than this waits for the next frame
RASTER_IRQ   = $01
RASTER_HIGH  = $80

.bss
cp_raster_frames:       .res 1          ; counts up before each frame's last handler
cp_raster_limit:        .res 1          ; a guest may arm the lines below this by itself
cp_raster_guest_vector: .res 2
cp_raster_vector:       .res 2          ; the dispatcher's way in
cp_raster_old_vector:   .res 2

; The table, sorted by line.
line_low:       .res MAX_ENTRIES
line_high:      .res MAX_ENTRIES        ; 0 or RASTER_HIGH
handler_low:    .res MAX_ENTRIES
handler_high:   .res MAX_ENTRIES
count:          .res 1

next:           .res 1                  ; the entry that is due
due_low:        .res 1                  ; its line
due_high:       .res 1
fired_low:      .res 1                  ; the line of the entry before it
fired_high:     .res 1
in_border:      .res 1                  ; bit 7: that line is LOWER_BORDER or later
guest_line:     .res 1
beam_low:       .res 1
beam_high:      .res 1

.code

; cp_raster_install: bank the KERNAL out, turn CIA 1's interrupts off and start dispatching.
; Inputs:   A, X = low and high address of up to 16 pairs of words (line, handler), in any order,
;           and then $ffff. A line past the machine's last counts as the last.
; Clobbers: A, X, Y, I (cleared). Takes up to six frames. To change tables, call it again.
cp_raster_install:
        sei
        ldy #PORT_IO
        sty CPU_PORT
        ldy #<ignore_restore
        sty NMI_VECTOR
        ldy #>ignore_restore
        sty NMI_VECTOR + 1
        ldy #<interrupt
        sty cp_raster_vector
        ldy #>interrupt
        sty cp_raster_vector + 1
        ldy #$7f
        sty CIA1_INTERRUPT
        bit CIA1_INTERRUPT
        ldy #0
        ; falls through

; cp_raster_hook: the part of installing that both vectors share.
; Inputs:   A, X = the table; Y = 0 for $FFFE, 1 for $0314; cp_raster_vector; I set
cp_raster_hook:
        sta table
        stx table + 1
        lda vectors_low,y
        sta vector_low
        tax
        inx
        stx vector_high
        lda vectors_high,y
        sta vector_low + 1
        sta vector_high + 1
        jsr sort_table
        jsr cp_video_detect
        ldx #0
        stx guest_line
        stx in_border
        stx cp_raster_limit
        stx cp_raster_frames
        dex
        stx fired_high                  ; a new frame has begun, so line 0 is already late
        inx
        jsr select_entry
        jsr arm
        lda #RASTER_IRQ
        sta VIC_IRQ_ENABLE
        cli
        rts

; Takes the entries line by line, so those that share a line keep their order.
sort_table:
        jsr cp_video_detect
        lda #0
        sta count
        sta beam_low
        sta beam_high
@line:  ldy #0
@entry: jsr take_if_due
        bcc @entry
        inc beam_low
        bne :+
        inc beam_high
:       lda beam_high
        beq @line
        lda cp_video_last_line
        cmp beam_low
        bcs @line
        rts

; Appends the entry at offset Y if its line is `beam`, and steps Y. Sets C at the table's end.
take_if_due:
        jsr next_byte
        sta due_low
        jsr next_byte
        bmi @end
        beq @compare
        lda cp_video_last_line
        cmp due_low
        bcs :+
        sta due_low
:       lda #1
@compare:
        cmp beam_high
        bne @skip
        lda due_low
        cmp beam_low
        bne @skip
        ldx count
        sta line_low,x
        lda beam_high
        lsr
        ror
        sta line_high,x
        jsr next_byte
        sta handler_low,x
        jsr next_byte
        sta handler_high,x
        inc count
        bne @more
@skip:  iny
        iny
@more:  cpy #MAX_ENTRIES * 4
        rts
@end:   sec
        rts

next_byte:
        lda $ffff,y
table = * - 2
        iny
        ora #0
        rts

; cp_raster_remove: stop dispatching, and give the interrupts back to the KERNAL, banking it in.
; Clobbers: A, I (cleared)
cp_raster_remove:
        sei
        lda #0
        sta VIC_IRQ_ENABLE
        lda #RASTER_IRQ
        sta VIC_IRQ_STATUS
        lda vector_low
        cmp #<KERNAL_IRQ_VECTOR
        bne @port
        lda cp_raster_old_vector
        sta KERNAL_IRQ_VECTOR
        lda cp_raster_old_vector + 1
        sta KERNAL_IRQ_VECTOR + 1
        bne @timer
@port:  lda #PORT_KERNAL
        sta CPU_PORT
@timer: lda #$81
        sta CIA1_INTERRUPT
        cli
        rts

; cp_raster_wait: wait until the next frame's last handler has run.
; Clobbers: A, N, Z, C
cp_raster_wait:
        lda cp_raster_frames
@wait:  cmp cp_raster_frames
        beq @wait
        rts

interrupt:
        pha
        txa
        pha
        tya
        pha
        jsr cp_raster_dispatch
        pla
        tay
        pla
        tax
        pla
ignore_restore:
        rti

; cp_raster_dispatch: arm the next interrupt, then call the handler that is due. In that order,
; a handler may clear I and be interrupted by later ones.
cp_raster_dispatch:
        cld
        ldx next
        lda handler_low,x
        sta @handler + 1
        lda handler_high,x
        sta @handler + 2
        lda due_low
        sta fired_low
        cmp #LOWER_BORDER
        ror
        ora due_high
        sta in_border
        lda due_high
        sta fired_high
        inx
        cpx count
        bcs @wrap
        jsr select_entry
        jsr arm
        jmp @handler
@wrap:  inc cp_raster_frames
        jsr cp_video_tick
        ldx #0
        jsr select_entry
        bit in_border
        bmi :+
        lda #$ff                        ; the rest of this frame is the guest's
:       sta cp_raster_limit
        jsr arm
@handler:
        jsr $ffff
        sei
        lda VIC_CONTROL_Y               ; the handler may have written over bit 8 of the line
        and #<~RASTER_HIGH
        ora #0
armed_high = * - 1
        sta VIC_CONTROL_Y
        rts

; Makes entry X the due one, and returns the guest's limit for when it is in the next frame.
select_entry:
        stx next
        lda line_low,x
        sta due_low
        ldy line_high,x
        sty due_high
        beq :+
        lda #$ff
:       tay
        bit in_border
        bpl :+
        ldy #0
:       sty cp_raster_limit
        rts

; cp_raster_guest: share the interrupt with a chain of raw $FFFE handlers, such as a multiplexer's.
; Arms the guest's line or the table's next, whichever is first, and acknowledges the interrupt.
; Inputs:   A = the guest's next line (1..247), or 0 for none; cp_raster_guest_vector; I set
; Clobbers: A, flags. Keeps X, Y.
; Cycles:   about 100
cp_raster_guest:
        sta guest_line
arm:    lda guest_line
        beq arm_table
        cmp cp_raster_limit
        bcs arm_table
        sta VIC_RASTER
        lda #0
        sta armed_high
        lda VIC_CONTROL_Y
        and #<~RASTER_HIGH
        sta VIC_CONTROL_Y
        lda cp_raster_guest_vector
        sta IRQ_VECTOR
        lda cp_raster_guest_vector + 1
        sta IRQ_VECTOR + 1
        lda #RASTER_IRQ
        sta VIC_IRQ_STATUS
        bit in_border
        bpl @check
        lda #$ff                        ; when the guest hands back, the frame will have turned
        sta fired_high
        lda VIC_RASTER
        cmp #LOWER_BORDER
        bcs @done
        bit VIC_CONTROL_Y
        bmi @done
@check: lda VIC_RASTER
        cmp guest_line
        bcs raise
        bit VIC_CONTROL_Y
        bmi raise
@done:  rts

; Raises the interrupt now, by comparing with the line that the beam is on.
raise:  lda VIC_CONTROL_Y
        sta VIC_CONTROL_Y
        lda VIC_RASTER
        sta VIC_RASTER
        lda VIC_IRQ_STATUS
        lsr
        bcc raise
        rts

arm_table:
        lda due_low
        sta VIC_RASTER
        lda VIC_CONTROL_Y
        and #<~RASTER_HIGH
        ora due_high
        sta VIC_CONTROL_Y
        lda due_high
        sta armed_high
        lda cp_raster_vector
        sta IRQ_VECTOR
vector_low = * - 2
        lda cp_raster_vector + 1
        sta IRQ_VECTOR + 1
vector_high = * - 2
        lda #RASTER_IRQ
        sta VIC_IRQ_STATUS
        lda VIC_RASTER
        sec
        sbc due_low
        cmp #LATE_LINES
        bcc check_late
        rts

; The entry is late if the beam has reached it, in the frame that it belongs to.
check_late:
        lda VIC_RASTER
        sta beam_low
        lda VIC_CONTROL_Y
        and #RASTER_HIGH
        sta beam_high
        lda VIC_RASTER
        cmp beam_low
        bne check_late
        cmp due_low
        lda beam_high
        sbc due_high
        bcc @early
        lda next
        bne raise
        lda beam_low                    ; the first entry: has the frame turned?
        cmp fired_low
        lda beam_high
        sbc fired_high
        bcc raise
@early: rts

.rodata
vectors_low:    .lobytes IRQ_VECTOR, KERNAL_IRQ_VECTOR
vectors_high:   .hibytes IRQ_VECTOR, KERNAL_IRQ_VECTOR
