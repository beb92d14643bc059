; The saver's overlay, which writes a sector.

GCR_BUFFER      = STACK + LOW_STACK + 1
GCR_REST        = START                 ; where it goes on after the stack page
GCR_END         = GCR_REST + 325 - (STACK + $100 - GCR_BUFFER)

; Writes the link in `track` and `sector` and the C64's next bytes to `own_track`, `own_sector`.
write_sector:
        ldx #LOW_STACK
        txs
        inx
        stx pointer
        lda #1
        sta pointer + 1
        sta gcr_bits
        sta writing
        lda #DATA_MARK
        sta checksum
        jsr encode
        lda track
        sta link_track
        jsr encode
        lda sector
        sta link_sector
        jsr encode
        lda #BLOCK_SIZE
        sta counter
:       jsr next_byte
        jsr encode
        dec counter
        bne :-
:       lda checksum            ; and then, as that clears it, two zeros
        jsr encode
        lda pointer
        cmp #<GCR_END
        bne :-
        lda #<give_up
        sta on_failure
        lda own_track
        sta track
        lda own_sector
        sta sector
        jmp read_again

; Entered about six bytes after the eighth of the header. The DOS starts nine bytes after it.
write_block:
        ldx #3
        jsr pass_bytes
        dex
        stx HEAD_DIRECTION
        lda #MODE_WRITE
        sta HEAD_MODE
        stx HEAD
        ldx #5                  ; the sync mark
        jsr pass_bytes
        ldy #<GCR_BUFFER
:       lda STACK,y
        bvc *
        clv
        sta HEAD
        iny
        bne :-
:       lda GCR_REST,y
        bvc *
        clv
        sta HEAD
        iny
        cpy #<GCR_END
        bne :-
        bvc *
        lda #MODE_READ
        sta HEAD_MODE
        stx HEAD_DIRECTION
        stx writing
        lda link_track
        sta track
        lda link_sector
        sta sector
        jmp write_file

; Lets X bytes pass the head.
pass_bytes:
        clv
        bvc *
        dex
        bne pass_bytes
        clv
        rts

; Appends the byte A to the GCR buffer, and to the checksum.
encode: pha
        eor checksum
        sta checksum
        pla
        pha
        lsr
        lsr
        lsr
        lsr
        jsr @nibble
        pla
        and #$0f
@nibble:
        tax
        lda gcr_codes,x
        ldy #0
@bit:   asl
        beq @done
        rol gcr_bits
        bcc @bit
        tax
        lda gcr_bits
        sta (pointer),y
        lda #1
        sta gcr_bits
        txa
        inc pointer
        bne @bit
        ldx #>GCR_REST
        stx pointer + 1
        bne @bit
@done:  rts

gcr_codes:                      ; each followed by a 1, which marks its end
        .repeat 16, nibble
        define_gcr code, nibble
        .byte code << 3 | 4
        .endrepeat

; The next byte to write. Past the end it is 0, and C is set.
next_byte:
        lda left
        bne :+
        cmp left + 1
        beq :++
        dec left + 1
:       dec left
        jsr receive
        clc
:       rts
