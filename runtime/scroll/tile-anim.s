; Plays the current map's animated tiles, by rewriting their glyphs.
; Cycles: 3,365 when four tiles of four glyphs all change
;
; docs/maps.md describes the records of the plane `anims`.

.include "cp_tile_anim.inc"
.include "scroll/map-tables.inc"

GLYPH_SIZE  = 8
HEAD_SIZE   = 2                         ; the numbers of glyphs and of frames
FRAME_COUNT = 1
TIME_SIZE   = 2

source = cp_map_pointer

.zeropage
glyph:       .res 2

.bss
cp_tile_anim_count: .res 1
glyph_count: .res 1
record_low:  .res CP_TILE_ANIMS
record_high: .res CP_TILE_ANIMS
next_low:    .res CP_TILE_ANIMS         ; the frame to show next
next_high:   .res CP_TILE_ANIMS
frames_left: .res CP_TILE_ANIMS         ; with that one; 0 to start again
wait_low:    .res CP_TILE_ANIMS         ; updates until it is due; 0 is 256
wait_high:   .res CP_TILE_ANIMS         ; and so many times 256 more

.code

; cp_tile_anim_start: show the first frame of each of the current map's animations, if it has any.
; Outputs:  cp_tile_anim_count
; Clobbers: A, X, Y. Main program only.
cp_tile_anim_start:
        ldx #0
        lda cp_map_anims
        sta source
        lda cp_map_anims + 1
        sta source + 1
        beq @done
@record:
        ldy #0
        lda (source),y
        beq @done
        lda source
        sta record_low,x
        lda source + 1
        sta record_high,x
        tya
        sta frames_left,x
        jsr show_next
        jsr skip_frames
        inx
        cpx #CP_TILE_ANIMS
        bcc @record
@done:  stx cp_tile_anim_count
        rts

; Moves `source` past the frames that animation X has left.
skip_frames:
        lda frames_left,x
        beq @done
        sta glyph
@frame: lda #TIME_SIZE
        jsr advance
        ldy glyph_count
@glyph: lda #GLYPH_SIZE
        jsr advance
        dey
        bne @glyph
        dec glyph
        bne @frame
@done:  rts

; Adds A to `source`.
advance:
        clc
        adc source
        sta source
        bcc :+
        inc source + 1
:       rts

; cp_tile_anim_update: let one frame pass.
; Clobbers: A, X, Y. Main program only.
cp_tile_anim_update:
        ldx cp_tile_anim_count
@next:  dex
        bmi @done
        dec wait_low,x
        bne @next
        lda wait_high,x
        beq @due
        dec wait_high,x
        jmp @next
@due:   jsr show_next
        jmp @next
@done:  rts

; Writes the next frame of animation X to the charset, and leaves `source` after it. Keeps X.
show_next:
        stx animation
        lda record_low,x
        sta source
        clc
        adc #HEAD_SIZE
        sta codes
        lda record_high,x
        sta source + 1
        adc #0
        sta codes + 1
        ldy #0
        lda (source),y
        sta glyph_count
        lda frames_left,x
        bne resume
        ldy #FRAME_COUNT
        lda (source),y
        sta frames_left,x
        lda codes
        adc glyph_count
        sta source
        lda codes + 1
        adc #0
        bcc found
resume: lda next_low,x
        sta source
        lda next_high,x
found:  sta source + 1
        dec frames_left,x
        ldy #0
        lda (source),y
        sta wait_low,x
        cmp #1
        iny
        lda (source),y
        sbc #0
        sta wait_high,x
        lda #TIME_SIZE
        jsr advance

        ldx #0
copy:   lda $ffff,x
codes = * - 2
        asl
        rol
        rol
        tay
        and #<-GLYPH_SIZE
        sta glyph
        tya
        rol
        and #GLYPH_SIZE - 1
        ora cp_map_charset + 1          ; a charset starts at a multiple of $800
        sta glyph + 1
        ldy #0
.repeat GLYPH_SIZE
        lda (source),y
        sta (glyph),y
        iny
.endrepeat
        tya
        clc
        adc source
        sta source
        bcc :+
        inc source + 1
:       inx
        cpx glyph_count
        bne copy

        ldx #0
animation = * - 1
        lda source
        sta next_low,x
        lda source + 1
        sta next_high,x
        rts
