; Raster interrupt dispatcher: calls a table of handlers at their lines, through $FFFE.
; Cycles: 191 to 260 for each handler

.include "hardware.inc"

.import cp_video_detect, cp_video_tick, cp_video_last_line

.export cp_raster_install, cp_raster_remove, cp_raster_wait, cp_raster_frames
.export cp_raster_guest, cp_raster_guest_vector, cp_raster_limit
.export cp_raster_guest_start, cp_raster_guest_end
.export cp_raster_hook, cp_raster_dispatch, cp_raster_vector, cp_raster_old_vector

MAX_ENTRIES  = 16
LOWER_BORDER = 248                      ; from here on, a guest's line is one of the next frame
LATE_LINES   = 64                       ; a line missed by more than this waits for the next frame
TURNED       = MAX_ENTRIES              ; counts as fired once a new frame is known to have begun
WHOLE_FRAME  = $ff                      ; as a limit; any other but 0 is the next entry's line
RASTER_IRQ   = $01
RASTER_HIGH  = $80

.bss
cp_raster_frames:       .res 1          ; counts up before each frame's last handler
cp_raster_limit:        .res 1          ; a guest may arm the lines below this by itself
cp_raster_guest_vector: .res 2
cp_raster_vector:       .res 2          ; the dispatcher's way in
cp_raster_old_vector:   .res 2

; The table, sorted by line, and then the entry TURNED.
line_low:       .res MAX_ENTRIES + 1
line_high:      .res MAX_ENTRIES + 1    ; 0 or RASTER_HIGH
in_border:      .res MAX_ENTRIES + 1    ; bit 7: the line is LOWER_BORDER or later
handler_low:    .res MAX_ENTRIES
handler_high:   .res MAX_ENTRIES
following:      .res MAX_ENTRIES
limits:         .res MAX_ENTRIES        ; cp_raster_limit once the entry has fired
count:          .res 1

fired:          .res 1                  ; the latest entry
guest_line:     .res 1
beam_low:       .res 1
beam_high:      .res 1
entry_low:      .res 1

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
        jsr link_table
        jsr cp_video_detect
        lda #$ff
        sta line_high + TURNED
        sta in_border + TURNED
        lda #TURNED
        sta fired
        lda #0
        sta next
        sta cp_raster_limit
        sta cp_raster_frames
        jsr cp_raster_guest
        lda #RASTER_IRQ
        sta VIC_IRQ_ENABLE
        cli
        rts

.include "raster/table.inc"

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
        ldx #0
next = * - 1                            ; the entry that is due
        stx fired
        lda handler_low,x
        sta call_handler + 1
        lda handler_high,x
        sta call_handler + 2
        ldy following,x
        sty next
        bne :+
        inc cp_raster_frames
        jsr cp_video_tick
:       lda limits,x
        sta cp_raster_limit
        ldx guest_line
        beq :+
        cpx cp_raster_limit
        bcs :+
        txa
        jsr arm_guest
        jmp call_handler
:       jsr arm_entry
call_handler:
        jsr $ffff
        sei
        lda VIC_CONTROL_Y               ; the handler may have written over bit 8 of the line
        and #<~RASTER_HIGH
        ora #0
armed_high = * - 1
        sta VIC_CONTROL_Y
        rts

; cp_raster_guest_end: cp_raster_guest with no line, from a guest's own interrupt, where it is quicker.
; Clobbers: A, flags. Keeps X, Y.
; Cycles:   60 if the table's next line is below 255 and still to come
cp_raster_guest_end:
        lda cp_raster_limit
        cmp #WHOLE_FRAME
        beq @unsure
        sta VIC_RASTER
        lda #RASTER_IRQ
        sta VIC_IRQ_STATUS
        lda VIC_RASTER
        cmp #LATE_LINES                 ; also the low bytes of all lines from 256 on
        bcc @unsure
        cmp cp_raster_limit
        bcs @unsure
        lda cp_raster_vector
        sta IRQ_VECTOR
        lda cp_raster_vector + 1
        sta IRQ_VECTOR + 1
        lda #0
        sta guest_line
        rts
@unsure:
        lda #0
        ; falls through

; cp_raster_guest: share the interrupt with a chain of raw $FFFE handlers, such as a multiplexer's.
; Arms the guest's line or the table's next, whichever is first, and acknowledges the interrupt.
; Inputs:   A = the guest's next line (1..247), or 0 for none; cp_raster_guest_vector; I set
; Clobbers: A, flags. Keeps X, Y.
; Cycles:   about 110
cp_raster_guest:
        sta guest_line
        sty kept_y
        cmp #0
        beq @table
        cmp cp_raster_limit
        bcs @table
        jsr arm_guest
        ldy kept_y
        rts
@table: lda cp_raster_vector
        sta IRQ_VECTOR
vector_low = * - 2
        lda cp_raster_vector + 1
        sta IRQ_VECTOR + 1
vector_high = * - 2
        ldy next
        jsr arm_entry
        ldy #0
kept_y = * - 1
        rts

; cp_raster_guest_start: set cp_raster_guest_vector to X (low) and Y, then as cp_raster_guest.
; Inputs:   A = the guest's first line (1..247); I set
; Clobbers: A, Y, flags
; Cycles:   about 90
cp_raster_guest_start:
        stx cp_raster_guest_vector
        sty cp_raster_guest_vector + 1
        cmp cp_raster_limit
        bcs cp_raster_guest
        sta guest_line
        stx IRQ_VECTOR
        bcc arm_guest_page

; Arms the guest's line A. Clobbers Y.
arm_guest:
        ldy cp_raster_guest_vector
        sty IRQ_VECTOR
        ldy cp_raster_guest_vector + 1
arm_guest_page:
        sty IRQ_VECTOR + 1
        sta VIC_RASTER
        lda #0
        sta armed_high
        lda VIC_CONTROL_Y
        and #<~RASTER_HIGH
        sta VIC_CONTROL_Y
        lda #RASTER_IRQ
        sta VIC_IRQ_STATUS
        ldy fired
        lda in_border,y
        bpl @check
        lda #TURNED                     ; by the time that the guest hands back
        sta fired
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

; Entry Y is late if the frame has ended since the entry before it. Clobbers Y.
check_turned:
        lda VIC_RASTER
        cmp #LATE_LINES
        bcs @early
        bit VIC_CONTROL_Y
        bmi @early
        dey
        bmi @early
        lda VIC_RASTER
        cmp line_low,y
        bcc raise
        lda line_high,y
        bne raise
@early: rts

; Raises the interrupt now, by comparing with the line that the beam is on.
raise:  lda VIC_CONTROL_Y
        sta VIC_CONTROL_Y
        lda VIC_RASTER
        sta VIC_RASTER
        lda VIC_IRQ_STATUS
        lsr
        bcc raise
        rts

; Arms entry Y. Clobbers Y.
arm_entry:
        lda line_low,y
        sta VIC_RASTER
        lda line_high,y
        sta armed_high
        lda VIC_CONTROL_Y
        and #<~RASTER_HIGH
        ora armed_high
        sta VIC_CONTROL_Y
        lda #RASTER_IRQ
        sta VIC_IRQ_STATUS
        lda VIC_RASTER
        sec
        sbc line_low,y
        cmp #LATE_LINES
        bcc check_late
        jmp check_turned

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
        cmp line_low,y
        lda beam_high
        sbc line_high,y
        bcc @early
        tya
        bne raise
        ldy fired                       ; the first entry: has the frame turned?
        lda beam_low
        cmp line_low,y
        lda beam_high
        sbc line_high,y
        bcc raise
        rts
@early: jmp check_turned

.rodata
vectors_low:    .lobytes IRQ_VECTOR, KERNAL_IRQ_VECTOR
vectors_high:   .hibytes IRQ_VECTOR, KERNAL_IRQ_VECTOR
