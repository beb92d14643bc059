; The saver: reads and overwrites files that it finds by name. It never writes the directory or
; the BAM, so a write that is cut short can only harm the file that it was writing.

NAME            = START
ENTRY_SIZE      = 32
CLOSED_PRG      = $82

saver:  stx index_valid
        cpy #COMMAND_WRITE
        bne :+
        jsr read
        lda #>OVERLAY
        jsr copy_sector
:       jsr await_ask           ; tell the C64 that it may go on
        lda #CP_ERROR_END ^ STATUS_MASK
        jsr send
        ldy #NAME_SIZE - 1
:       jsr receive
        sta NAME,y
        dey
        bpl :-
        lsr operation           ; COMMAND_READ becomes 0
        beq :+
        lda #<give_up
        sta on_failure
        lda #>give_up
        sta on_failure + 1
:       lda #HOME_TRACK
        sta track
        lda #1
        sta sector

@directory:
        lda track
        bne :+
        lda #CP_ERROR_NO_SAVE
        jmp (on_failure)
:       jsr read
        ; The sector lies backwards, so an entry's name ends 12 bytes after `entry`.
        lda #0
@entry: sta entry
        tax
        lda STACK + 30,x
        jsr from_wire
        cmp #CLOSED_PRG
        bne @other
        lda #NAME_SIZE - 1
        sta counter
:       lda entry
        ora counter
        tax
        lda STACK + 12,x
        jsr from_wire
        ldx counter
        cmp NAME,x
        bne @other
        dec counter
        bpl :-
        ldx entry
        lda STACK + 28,x
        sta link_sector
        lda STACK + 29,x
        jsr take_link
        lda operation
        bne write_file
        lda #BLOCK_SIZE
        jmp stream
@other: lda entry
        clc
        adc #ENTRY_SIZE
        bne @entry
        beq @directory

; Each sector is read first, for its link. `track` and `sector` are the one to write.
write_file:
        lda MECHANISM
        and #WRITABLE
        beq give_up
        lda track
        beq at_end
        sta own_track
        lda sector
        sta own_sector
        lda #$ff
        sta link_track          ; 0 in wire order
        sta link_sector
        lda #<damaged
        sta on_failure
        jsr read
fill:   jmp write_sector

; A write that was cut short has left a bad checksum. A last sector needs no link; that of
; another is followed if it stays on the track or next to it.
damaged:
        ldy left + 1
        bne :+
        ldx left
        inx
        stx sector
        sty track
        bne fill
:       lda link_track
        jsr take_link
        lda track
        beq give_up
        sec
        sbc own_track
        clc
        adc #1
        cmp #3
        bcc fill

give_up:
        jsr next_byte
        bcc give_up
        lda #CP_ERROR_WRITE
finish: ldx #<fail
        stx on_failure
        ldx #>fail
        stx on_failure + 1
        ldx #0
        stx writing
        jmp fail

at_end: jsr next_byte
        bcc give_up
        lda #CP_ERROR_END
        bne finish
        .assert >damaged = >give_up, error

; Makes the track A and `link_sector`, both in wire order, the wanted sector.
take_link:
        jsr from_wire
        sta track
        lda link_sector
        jsr from_wire
        sta sector
        rts
