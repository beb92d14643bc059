; Shows a plot of the paths, with a sprite going along each of the first eight.

.include "view/display.inc"
.include "cp_traj.inc"

.import view_poll
.import asset_velocities, asset_starts, asset_view_count
.import asset_screen, asset_dot_pointer, asset_d018, asset_dd00
.export view_start

; The plane `starts` has a row of eight bytes for each of these.
PATH_LOW        = asset_starts
PATH_HIGH       = asset_starts + 8
X_LOW           = asset_starts + 16
X_HIGH          = asset_starts + 24
Y_LOW           = asset_starts + 32
Y_HIGH          = asset_starts + 40
OPTIONS         = asset_starts + 48
YELLOW          = 7
UPDATE_LINE     = 251

.code

view_start:
        lda #<asset_view_count
        jsr cp_traj_init
        lda #0
        sta VIC_BORDER
        sta VIC_SPRITE_MULTI
        sta VIC_SPRITE_BEHIND
        sta VIC_SPRITE_EXPAND_X
        sta VIC_SPRITE_EXPAND_Y
        display asset_dd00 & 3, asset_d018, FORTY_WIDE, SHOW_BITMAP

@frame: lda #UPDATE_LINE
@wait:  cmp VIC_RASTER
        bne @wait
        jsr cp_traj_update
        ldx #<(asset_view_count - 1)
@sprite:
        lda cp_traj_moving,x
        bne @show
        jsr start_again
@show:  jsr show
        dex
        bpl @sprite
        lda high_bits
        sta VIC_SPRITE_X_HIGH
        lda visible
        sta VIC_SPRITE_ENABLE
        jsr view_poll
        jmp @frame

; X = the follower, and is kept.
start_again:
        lda X_LOW,x
        sta cp_traj_x_low,x
        lda X_HIGH,x
        sta cp_traj_x_high,x
        lda Y_LOW,x
        sta cp_traj_y_low,x
        lda Y_HIGH,x
        sta cp_traj_y_high,x
        lda OPTIONS,x
        sta cp_traj_options,x
        lda #<asset_dot_pointer
        sta asset_screen + SPRITE_POINTERS,x
        lda #YELLOW
        sta VIC_SPRITE_COLOR,x
        txa
        tay
        lda PATH_HIGH,y
        clc
        adc #>asset_velocities
        tax
        lda PATH_LOW,y
        jmp cp_traj_start

; X = the follower, and is kept.
show:   txa
        asl
        tay
        lda cp_traj_x_low,x
        sta VIC_SPRITE_X,y
        lda cp_traj_y_low,x
        sta VIC_SPRITE_Y,y
        lda cp_traj_x_high,x
        lsr
        rol high_bits
        ora cp_traj_y_high,x
        eor #$ff
        cmp #$ff                        ; carry is set if both fit the registers
        rol visible
        lda visible
        and #<((1 << asset_view_count) - 1)
        sta visible
        rts

.data
high_bits:      .byte 0
visible:        .byte 0
