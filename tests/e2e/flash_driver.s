; Calls an EasyFlash's flash driver, and notes its answers from $3000 on.

DRIVER          = $c000
WRITE           = $df80
ERASE           = $df83
SET_BANK        = $df86
GET_BANK        = $df89
SET_POINTER     = $df8c
SET_LENGTH      = $df8f
READ_NEXT       = $df92
WRITE_NEXT      = $df95
BOTH_CHIPS      = $d0

.macro point
        lda #8
        jsr SET_BANK
        lda #BOTH_CHIPS
        ldx #<$bffe
        ldy #>$bffe
        jsr SET_POINTER
.endmacro

        sei
        lda #$37
        sta $01
        lda #0
        sta $de00
        lda #7
        sta $de02
        ldx #0
:       .repeat 3, page
        lda $b800 + page * 256,x
        sta DRIVER + page * 256,x
        .endrepeat
        lda #0
        sta $3000,x
        inx
        bne :-
        jsr DRIVER + 20
        tya
        jsr note_with_carry
        txa
        jsr note

        point
        .repeat 4, i
        lda #10 + 10 * i
        jsr WRITE_NEXT
        .endrepeat
        jsr GET_BANK
        jsr note
        point
        lda #0
        ldx #3
        tay
        jsr SET_LENGTH
        .repeat 4
        jsr READ_NEXT
        jsr note_with_carry
        .endrepeat

        lda #8
        ldy #$e0
        jsr ERASE
        jsr note_with_carry
        point
        .repeat 3
        jsr READ_NEXT
        jsr note
        .endrepeat
        lda #$ff                ; a write cannot set bits
        ldx #<$8000
        ldy #>$8000
        jsr WRITE
        jsr note_with_carry
        lda $8000
        jsr note
        lda #0
        sta $d7ff

note_with_carry:
        jsr note
        lda #0
        rol
note:   sta $3000
        inc note + 1
        rts
