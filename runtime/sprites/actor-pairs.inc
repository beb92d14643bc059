; The end of cp_actor_update: finds the pairs that overlap. A seeker is an actor with a mask.

; Each seeker is compared with all actors, first by line alone.
seek:   lda #0
        sta cp_actor_pair_count
        ldx cp_sprite_count
        lda scans_low - 1,x
        sta first_scan
        lda scans_high - 1,x
        sta first_scan + 1
next_seeker:
        dec seeker_count
        bpl :+
        rts
:       ldx seeker_count
        ldy seekers,x
        lda cp_actor_box_height,y
        beq next_seeker
        sty own_number
        lda cp_actor_mask,y
        sta own_mask
        lda cp_actor_box_width,y
        sta own_width
        lda cp_sprite_x,y
        clc
        adc cp_actor_box_x,y
        sta own_left_low
        lda cp_sprite_flags,y
        and #CP_SPRITE_X_HIGH
        adc #0
        sta own_left_high
        ldx box_last,y
        dex
        lda box_top,y
        sta own_top
        jmp $ffff
first_scan = * - 2

; A = the seeker's first line, X = its last.
.macro scan actor
        .local apart
.ident(.sprintf("scan_%d", actor)):
        cmp box_last + actor
        bcs apart
        cpx box_top + actor
        bcc apart
        ldy #actor
        jsr compare
apart:
.endmacro
.repeat CP_SPRITES, i
        scan (CP_SPRITES - 1 - i)
.endrepeat
        jmp next_seeker

; Records the pair if actor Y, which shares lines with the seeker, is wanted and overlaps it.
; Keeps X, and gives A back.
compare:
        lda cp_actor_category,y
        and #0
own_mask = * - 1
        beq missed
        lda cp_sprite_x,y               ; C is set
        sbc #0
own_left_low = * - 1
        clc
        adc cp_actor_box_x,y            ; the low byte of how far its box is to the right
        cmp #0
own_width = * - 1
        bcc near
        clc
        adc cp_actor_box_width,y
        bcs near
missed: lda #0
own_top = * - 1
        rts

near:   lda cp_sprite_x,y
        sec
        sbc own_left_low
        sta scratch
        lda cp_sprite_flags,y
        and #CP_SPRITE_X_HIGH
        sbc #0
own_left_high = * - 1
        sta scratch + 1
        lda cp_actor_box_height,y
        beq missed
        lda scratch
        clc
        adc cp_actor_box_x,y
        bcc :+
        inc scratch + 1
:       inc scratch + 1
        beq @left
        dec scratch + 1
        bne missed
        cmp own_width
        bcc overlap
        bcs missed
@left:  clc
        adc cp_actor_box_width,y
        bcc missed
        beq missed
overlap:
        cpy #0
own_number = * - 1
        beq missed
        tya
        ldy cp_actor_pair_count
        cpy #CP_ACTOR_PAIRS
        bcs missed
        sta cp_actor_pair_second,y
        lda own_number
        sta cp_actor_pair_first,y
        inc cp_actor_pair_count
        bne missed

.rodata
scans_low:
.repeat CP_SPRITES, i
        .byte <.ident(.sprintf("scan_%d", i))
.endrepeat
scans_high:
.repeat CP_SPRITES, i
        .byte >.ident(.sprintf("scan_%d", i))
.endrepeat
