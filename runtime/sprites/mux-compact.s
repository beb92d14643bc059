; The sprite multiplexer in fewer bytes. It is slower, and needs sprites further apart.
; Cycles: 7,140 a frame for 24 sprites

COMPACT = 1
.define PREFIX "cp_mux_compact_"

.include "sprites/mux-layout.inc"
.include "sprites/mux-build.inc"
.include "sprites/mux-show.inc"

.export cp_mux_compact_load_first = load_first, cp_mux_compact_load_group = load_group

.bss
index:  .res 1                          ; of the next entry
slot:   .res 1                          ; that it goes to
place_to_sort: .res 1

.code
.include "sprites/mux-rise.inc"

; cp_mux_compact_update: as cp_mux_update.
cp_mux_compact_update:
        ldx #1
@check: ldy cp_mux_order - 1,x
        lda cp_sprite_y,y
        ldy cp_mux_order,x
        cmp cp_sprite_y,y
        bcc @next
        stx place_to_sort
        jsr rise
        ldx place_to_sort
@next:  inx
        cpx cp_sprite_count
        bcc @check
        jmp build

load_first_group:
        lda cp_sprite_pointer_page
        sta page
        ldy #<RESERVED
        bpl load_entries

load_group:
        ldx index
        ldy slot
load_entries:
        set_modes_if_modal
        set_x_high
entry:  lda list_pointer,x
        sta $ff00 + <SPRITE_POINTERS,y
page = * - 1
        lda list_color,x
        sta VIC_SPRITE_COLOR,y
        sty slot
        tya
        asl
        tay
        lda list_x,x
        sta VIC_SPRITE_X,y
        lda list_y,x
        sta VIC_SPRITE_Y,y
        ldy slot
        iny
        cpy #8
        bcc :+
        ldy #<RESERVED
:       inx
        lda list_color - 1,x
        bpl entry
        stx index
        sty slot
        lda group_line,x
        rts
