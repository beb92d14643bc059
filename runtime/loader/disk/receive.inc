; The C64's side of the fastloader's bus, for the boot file and the resident loader. The includer
; defines `buffer`, a page, and two bytes of zero page: `piece` and `atn_lines`.

; ask: fetch the next piece, or a status.
; Outputs:  V clear: the piece lies from buffer + `piece` to the page's end. V set: A = status
; Clobbers: A, X, Y. Needs I/O, and bits 2-7 of $DD00 clear
; Cycles:   73 a byte on PAL, else 76; interrupts and video DMA may add any time anywhere
; Bytes:    104
ask:    ldx #LINES_ATN
        stx atn_lines
        jsr handshake
        ldx #LINES_IDLE
        stx CIA2_DIRECTION_A
        ldx #LINES_ATN
        ldy #$fe
        nop
        jsr first_pair
        ldy buffer + $ff
        sty piece
        bvs :+
        jsr second_pair
:       stx CIA2_DIRECTION_A
        tya
        eor #STATUS_MASK
        rts

; The drive needs 14 microseconds to answer ATN. These three reads cross a page to make that 15
; cycles; on PAL the installer turns them into plain ones, which leaves 14.
third_pair:
        ora CIA2_PORT_A - LINES_ATN,x
        stx CIA2_DIRECTION_A
        lsr
        lsr
        sta low_bits + 1
        ldx #LINES_IDLE
fourth_pair:
        lda CIA2_PORT_A - LINES_IDLE,x
        stx CIA2_DIRECTION_A
        and #$c0
low_bits:
        ora #0
        sta buffer,y
        ldx #LINES_ATN
first_pair:
        lda CIA2_PORT_A
        stx CIA2_DIRECTION_A
        lsr
        lsr
        ldx #LINES_IDLE
        iny
        beq received
second_pair:
        ora CIA2_PORT_A - LINES_IDLE,x
        stx CIA2_DIRECTION_A
        lsr
        lsr
        ldx atn_lines           ; one cycle slower than a constant
        jmp third_pair

; Pulls the lines in X, and waits until the drive lets go of DATA. V = CLK.
handshake:
        stx CIA2_DIRECTION_A
        nop
:       bit CIA2_PORT_A
        bpl :-
        bit CIA2_PORT_A         ; CLK has settled by now
received:
        rts
