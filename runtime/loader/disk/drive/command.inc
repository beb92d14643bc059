; Taking commands. What carries them out is loaded from the home track when it is needed.

; After an error the disk may be another one.
fail:   ldx #0
        stx index_valid
; Answers every ask with the status A, until the next command.
report: eor #STATUS_MASK
        sta status
:       ldx backlog
        stx first_size
        jsr await_ask
        ldy first_size
        bne :-
        lda status
        jsr send
        bpl :-

command:
        jsr receive
        sta operation
        jsr receive
        sta id
        jsr receive
        sta id + 1
        stx backlog
        ldy #SAVER_SECTOR
        lda operation
        bmi quit
        bne load_overlay
        ldy #INDEX_SECTOR
        lda index_valid
        beq load_overlay
        jmp search

        .assert (COMMAND_QUIT & $7f) = BUS_DATA_OUT, error
quit:   sta BUS
        jmp ($fffc)

; Loads the first two sectors of the home track's file at sector Y. The first is always `stream`.
load_overlay:
        sty sector
        lda #HOME_TRACK
        sta track
        jsr read
        lda #>OVERLAY
        jsr copy_sector
        jmp next_page

; Receives a byte into A, a bit for each pulse of ATN. Leaves X at 0.
receive:
        bit BUS
        bpl receive
        lda #BUS_ATN_ACK
        sta BUS
        ldx #8
@bit:   bit BUS
        bmi @bit
:       lda BUS
        bpl :-
        and #BUS_CLK_IN
        cmp #1
        ror received
        dex
        bne @bit
:       bit BUS
        bmi :-
        stx BUS
        lda received
        rts
