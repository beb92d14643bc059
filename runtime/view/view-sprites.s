; Shows a sprites entry page by page: first its frames, then its animations.

.include "view/display.inc"
.include "cp_sprites.inc"
.include "cp_anim.inc"
.include "cp_raster.inc"

.import view_poll, cp_anim_begin
.importzp cp_anim_at
.import asset_gallery, asset_screen, asset_d018, asset_dd00, asset_background
.import asset_d025, asset_d026
.export view_start

PAGE_FRAMES = 200

; The gallery is a run of pages, each a count and its items, and ends with a count of 0. An item
; is its X (a word), its Y, and the offset of its steps from the gallery's start.
.zeropage
item:   .res 2

.bss
left:   .res 1
frames: .res 1

.code
view_start:
        lda #<asset_background
        sta VIC_BACKGROUND
        sta VIC_BORDER
        ldx #0
        fill_color_ram                  ; whatever the characters are, they do not show
        lda #<asset_d025
        sta VIC_SPRITE_SHARED
        lda #<asset_d026
        sta VIC_SPRITE_SHARED + 1
        display asset_dd00, asset_d018, FORTY_WIDE, SHOW_TEXT
        lda #>(asset_screen + SPRITE_POINTERS)
        sta cp_sprite_pointer_page
        lda #CP_SPRITES
        ldx #0
        jsr cp_mux_init
        jsr cp_mux_install

first_page:
        lda #<asset_gallery
        sta item
        lda #>asset_gallery
        sta item + 1
next_page:
        jsr next_byte
        beq first_page
        sta left
        ldx #CP_SPRITES - 1
@sprite:
        lda #CP_SPRITE_HIDDEN
        sta cp_sprite_y,x
        jsr cp_anim_use
        cpx left
        bcs :+
        jsr read_item
:       dex
        bpl @sprite
        lda #PAGE_FRAMES
        sta frames
@frame: jsr cp_mux_update
        jsr cp_raster_wait
        jsr view_poll
        jsr cp_anim_update
        dec frames
        bne @frame
        beq next_page

read_item:
        jsr next_byte
        sta cp_sprite_x,x
        jsr next_byte
        sta cp_sprite_flags,x
        jsr next_byte
        sta cp_sprite_y,x
        jsr next_byte
        clc
        adc #<(asset_gallery - CP_ANIM_HEAD_SIZE)
        sta cp_anim_at
        jsr next_byte
        adc #>(asset_gallery - CP_ANIM_HEAD_SIZE)
        sta cp_anim_at + 1
        jmp cp_anim_begin

next_byte:
        ldy #0
        lda (item),y
        inc item
        bne :+
        inc item + 1
:       ora #0
        rts
