; One step of the built-in viewer: quiets the machine and starts the asset's own viewer.
; With STEPS set, it first loads the asset, and view_poll goes on to the next step.

        .include "hardware.inc"
        .import view_start
        .export view_poll

        .segment "STARTUP"
        jsr quiet
.if STEPS
        .import cp_load, cp_run, asset_id, next_step_id
        lda #<asset_id
        ldx #>asset_id
        jsr cp_load
        bcc :+
        jmp failed
:       jsr quiet                       ; a KERNAL load enables interrupts
.endif
        ldx #$ff
        txs
        jmp view_start

        .code
; quiet: interrupts, display, sprites and sound off, and $01 = $35.
; Clobbers: A, X
quiet:  sei
        lda #<return
        sta NMI_VECTOR
        lda #>return
        sta NMI_VECTOR+1
        lda #PORT_IO
        sta CPU_PORT
        lda #$7f
        sta CIA1_INTERRUPT
        lda CIA1_INTERRUPT
        lda #$0b
        sta VIC_CONTROL_Y
        lda #$08
        sta VIC_CONTROL_X
        lda #0
        sta VIC_IRQ_ENABLE
        sta VIC_SPRITE_ENABLE
        sta VIC_BORDER
        sta CIA1_DIRECTION_B
        ldx #SID_VOLUME-SID
:       sta SID,x
        dex
        bpl :-
        stx VIC_IRQ_STATUS
        stx CIA1_DIRECTION_A
        stx CIA1_PORT_A
.if !STEPS
view_poll:
.endif
        rts
return: rti

.if STEPS
FIRE = $10

; view_poll: goes on to the next step when a key or a fire button goes down.
; Clobbers: A
view_poll:
        lda #0
        sta CIA1_PORT_A                 ; all rows of keys
        lda CIA1_PORT_B
        sta keys
        lda #$ff
        sta CIA1_PORT_A
        lda CIA1_PORT_B                 ; joystick 1 looks like keys
        cmp keys
        bne @pressed
        and CIA1_PORT_A
        and #FIRE
        beq @pressed
        sta released
@done:  rts
@pressed:
        lda released
        beq @done
        jsr quiet
        lda #<next_step_id
        ldx #>next_step_id
        jsr cp_run
failed: lda #2                          ; red
        sta VIC_BORDER
:       bne :-

        .data
released: .byte 0
keys:   .byte 0
.endif
