; Shows a sprite table from memory for each frame, through the renderer that the test chooses.
; SCENES holds a page for each frame: x, y, flags, pointer, colour and overlay, 32 bytes each.

.include "hardware.inc"
.include "cp_sprites.inc"
.include "cp_raster.inc"

.export cp_sprite_reserved: abs = RESERVED

        sei
        lda #PORT_IO
        sta CPU_PORT
        ldx #0
:       lda #0
.repeat 4, page
        sta $0400 + page * $100,x
        sta COLOR_RAM + page * $100,x
.endrepeat
        inx
        bne :-
        lda #6
        sta VIC_BACKGROUND
        lda #0
        sta VIC_SPRITE_SHARED
        lda #7
        sta VIC_SPRITE_SHARED + 1
        lda #$10 | CHARSET / $400
        sta VIC_MEMORY
        lda #CP_SPRITES
        ldx #CP_SPRITE_MULTI
        jsr INIT
.ifdef INSTALL
        jsr INSTALL
.else
        lda #$7f
        sta CIA1_INTERRUPT
        bit CIA1_INTERRUPT
        lda #PORT_KERNAL
        sta CPU_PORT
        lda #<own_handler
        sta KERNAL_IRQ_VECTOR
        lda #>own_handler
        sta KERNAL_IRQ_VECTOR + 1
        lda #251
        sta VIC_RASTER
        lda #$1b
        sta VIC_CONTROL_Y
        lda #1
        sta VIC_IRQ_ENABLE
        sta VIC_IRQ_STATUS
        cli
.endif

next_frame:
        lda #>SCENES
        clc
        adc frame
.repeat 6, column
        sta .ident(.sprintf("column_%d", column)) + 2
.endrepeat
        ldx #CP_SPRITES - 1
column_0: lda $ff00,x
        sta cp_sprite_x,x
column_1: lda $ff20,x
        sta cp_sprite_y,x
column_2: lda $ff40,x
        sta cp_sprite_flags,x
column_3: lda $ff60,x
        sta cp_sprite_pointer,x
column_4: lda $ff80,x
        sta cp_sprite_color,x
column_5: lda $ffa0,x
        sta cp_sprite_overlay,x
        dex
        bpl column_0
        jsr UPDATE
        ldx frame
        lda cp_sprite_dropped
        sta LOG,x
:       lda cp_sprite_pending
        bne :-
.ifdef HITS
        ldx #1
        jsr cp_direct_hits
        ldx frame
        sta LOG + $80,x
.endif
        lda frame
        sta mark + 1
        lda #$60                        ; RTS
        sta MARKS,x
mark:   jsr MARKS
        inc frame
        cpx #FRAMES
        bne next_frame
finish: lda #0
        sta $d7ff

.ifdef FLIPS
; A table of the game's own, with handlers among the multiplexer's, and a stand-in for a scroller.
.export cp_scroll_show
.export cp_mux_margin: abs = 7
SECOND_SCREEN = $2c00
install_table:
        lda #<table
        ldx #>table
        jmp cp_raster_install
table:  .word 251, cp_mux_scroll_frame, 20, other, 90, other, 131, other, 180, other, CP_RASTER_END
other:  rts
cp_scroll_show:
        lda VIC_MEMORY
        eor #($0400 ^ SECOND_SCREEN) / $40
        sta VIC_MEMORY
        lsr
        lsr
        ora #>SPRITE_POINTERS
        rts
.endif

.ifndef INSTALL
own_handler:
        bit in_frame
        bmi @next
        lda #1
        sta VIC_IRQ_STATUS
        jsr SHOW
.ifdef NEXT
        bcc @more
        bcs @ended
@next:  jsr NEXT
        bcs @ended
@more:  lda #$80
        bne @leave
.else
@next:
.endif
@ended: lda #251
        sta VIC_RASTER
        lda #0
@leave: sta in_frame
        pla
        tay
        pla
        tax
        pla
        rti
in_frame: .byte 0
.export cp_mux_margin: abs = 2
.endif
frame:  .byte 0
