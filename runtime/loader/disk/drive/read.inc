; Finding and reading sectors. The decoder owns the stack pointer, so a read returns through
; `caller`. While a sector lies in the stack page only its two link bytes are free, which is room
; for one JSR.

; Reads `track` and `sector` into the stack page, backwards and in wire order, and replaces them
; by its link. If it cannot, it leaves through `on_failure`.
read:   pla
        sta caller
        pla
        sta caller + 1
; The same, returning to where the last read did.
read_again:
        lda #0
        sta tries
find_track:
        ldx #LOW_STACK
        txs
        lda MECHANISM
        bit motor_bit
        bne :+
        ora #MOTOR | LED
        sta MECHANISM
        ldx #SPIN_UP_TIME
        jsr pause
:       lda track
        cmp zone_track
        beq find_header
        cmp #LAST_TRACK + 1
        bcs unreadable
        sta zone_track
        ldx #$ff
:       inx
        cmp zone_first_track,x
        bcc :-
        stx zone
        lda zone_entry,x
        sta zone_branch + 1
        lda MECHANISM
        and #<~DENSITY
        ora zone_density,x
        sta MECHANISM
        jsr step
        beq find_header
:       ldx #STEP_TIME
        jsr pause
        jsr step
        bne :-
        ldx #SETTLE_TIME
        jsr pause

find_header:
        dec tries
        beq unreadable
        lda #HEADER_START
        ldx #4
; A is the block's first GCR byte and X its size, less the byte that comes back in A.
read_block:
        sta block_start
        stx block_size
        ldx #6                  ; 17 ms
:       bit MECHANISM
        bpl :+
        dey
        bne :-
        dex
        bne :-
        beq find_header
:       lda HEAD
        clv
        bvc *
        lda HEAD
        cmp block_start
        bne find_header
        ldx block_size
        txs
        nop
        jsr wait_12
        ldx #$3e
        lda HEAD                ; at 36, and from here in step with the loop
        sax nibble_c + 1
        alr #$c1
        jsr wait_12
        jmp zone_branch

unreadable:
        lda #CP_ERROR_READ
        jmp (on_failure)

header_read:
        ldx #LOW_STACK
        txs
        eor STACK + 1           ; the disk's id
        eor STACK + 2           ; track
        eor STACK + 3           ; sector
        eor STACK + 4           ; checksum
        cmp #$ff                ; of five inverted bytes
        bne find_header
        lda STACK + 2
        jsr from_wire
        cmp track
        bne @lost
        lda STACK + 3
        jsr from_wire
        cmp sector
        bne find_header
        lda #DATA_START
        ldx writing
        beq read_block
        jmp write_block
@lost:  sta zone_track
        asl
        sta half_track
retry:  jmp find_track

block_end:
        ldx nibble_c + 1
        nop
        lda HEAD                ; at 71, which suits every zone
        arr #$f0
        tay
        lda TABLE_C,x
        eor TABLE_D,y
        ldx block_size
        bne header_read

        dex
        stx TIMER_HIGH
        ldx STACK
        stx link_track
        ldx STACK + $ff
        stx link_sector
        eor link_track
        eor link_sector
        sta checksum
        ; The backlog goes first, so that the C64 has work while the checksum is made.
        lda backlog
        beq :+
        jsr await_ask
:       lda checksum
        eor STACK + BLOCK_SIZE
        ldy #23
:       .repeat 11, part
        eor STACK + 23 * part,y
        .endrepeat
        dey
        bne :-
        cmp #$ff
        bne retry
        lda sector
        sta last_sector
        lda link_track
        jsr from_wire
        sta track
        lda link_sector
        jsr from_wire
        sta sector
        lda caller + 1
        pha
        lda caller
        pha
wait_12:
        rts
