; Sending to the C64. It clocks everything with ATN, so it may stall at any time.

; Waits until the C64 asks for a piece. If there is a backlog, that is the piece; else the caller
; must send one. A command or a change of disk does not return. The motor stops after 3 to 4 seconds.
await_ask:
        lda #3
        sta idle_time
@poll:  lda BUS
        bmi @asked
        lda MECHANISM
        and #WRITABLE
        cmp sensor
        sta sensor
        bne @changed
        dey
        bne @poll
        dex
        bne @poll
        dec idle_time
        bne @poll
        lda MECHANISM
        and #<~(MOTOR | LED)
        sta MECHANISM
        bcs @poll
@changed:
        jmp unreadable
@asked: and #BUS_CLK_IN
        beq :+
        jmp command
:       ldy backlog
        bne :+
        rts
:       sta backlog
        lda #<SPILL
        ldx #>SPILL
; Sends Y bytes, down to the one after the address A/X. Their place in the C64's buffer goes first.
send_data:
        sta source + 1
        stx source + 2
        dey
        tya
        iny
        eor #$ff

; Sends A and then Y bytes; with no bytes, A is a status. At most 8 cycles pass between a write
; and the next look at ATN, so every answer is on the bus within 14 cycles of the C64's clock.
send:   sty piece_size
        convert TO_WIRE_HIGH
        ldx #BUS_ATN_ACK
        ldy piece_size
        beq :+
        ldx #BUS_ATN_ACK | BUS_CLK_OUT
:       iny
        stx BUS
        ldx #$0f
send_byte:
:       bit BUS
        bmi :-
        sax BUS
        asl
        ora #BUS_ATN_ACK
        dey
:       bit BUS
        bpl :-
        sta BUS
        ror
        lsr
        lsr
        lsr
:       bit BUS
        bmi :-
        sax BUS
        lsr
        ora #BUS_ATN_ACK
        cpy #1
:       bit BUS
        bpl :-
        sta BUS
source: lda STACK,y
        bcs send_byte
        .assert >* = >send_byte, error, "the send loop must not cross a page"
:       bit BUS
        bmi :-
        sty BUS
:       bit BUS                 ; the C64 clocks once more before it sees the end
        bpl :-
:       bit BUS
        bmi :-
        rts
