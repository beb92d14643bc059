; Keeps the game's interrupts running while the loader has $01 its own way. The vectors point at a
; trampoline, which puts the game's machine back, runs its handler, and hooks again.
; With ROM set, it also covers the time in which the KERNAL and a cartridge are visible.
;
; No instruction changes both bytes of a vector, and an NMI cannot be masked. So an NMI vector is
; changed only while the KERNAL's ROM decides that the other one counts, and an NMI that arrives
; while the machine is half one way and half the other is noted, and delivered straight after.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_guard_on, cp_guard_off, cp_vectors, cp_defer_nmi
        .exportzp cp_nmi_state
        .importzp cp_port

NMI             = 0             ; offsets from NMI_VECTOR, and into cp_vectors
IRQ             = IRQ_VECTOR - NMI_VECTOR
NMI_TRACE       = STACK - 2     ; from the stack pointer: an NMI writes here, a JSR does not
HANDLER_FLAGS   = $24           ; I set and B clear

        .zeropage
cp_nmi_state:                   ; NMI_DEFERRING, plus one if an NMI is waiting
        .res 1

        .segment "STARTUP"
cp_vectors:                     ; the game's, each followed by its hook
        .addr 0, nmi_hook, 0, irq_hook
hooks   = cp_vectors + 2

.macro give_back
        lda cp_vectors,x
        sta NMI_VECTOR,x
        lda cp_vectors + 1,x
        sta NMI_VECTOR + 1,x
.endmacro

.macro defer_nmis
        lda #NMI_DEFERRING
        sta cp_nmi_state
.endmacro

.macro deliver_nmi
        asl cp_nmi_state
        beq *+5
        jsr late_nmi
.endmacro

        .code
cp_defer_nmi:
        inc cp_nmi_state
        rti

.if ROM
kernal_irq_hook:                ; the KERNAL has pushed A, X and Y
        pla
        tay
        ldx #IRQ
        bne trampoline
.endif

nmi_hook:
.if ROM
        bit cp_nmi_state
        bmi cp_defer_nmi
.endif
        pha
        txa
        pha
        ldx #NMI
        beq trampoline
irq_hook:
        pha
        txa
        pha
        ldx #IRQ
trampoline:
        lda CPU_PORT
        pha
.if ROM
        lda rom_shown
        pha
        beq :+
        jsr hide
:       give_back
.else
        jsr unhook
.endif
        lda cp_port
        sta CPU_PORT
        lda #>handled
        pha
        lda #<handled
        pha
        lda #HANDLER_FLAGS
        pha
        txa
        beq to_nmi_handler
        jmp (IRQ_VECTOR)

handled:
        jsr rehook              ; the handler may have changed its vector
.if ROM
        pla
        beq @resume
        txa
        beq :+
        cli                     ; the next IRQ need not wait for the ROM to come back
:       jsr cp_rom_show
@resume:
.endif
        pla
        sta CPU_PORT
        pla
        tax
        pla
        rti

late_nmi:
        lda #>done
        pha
        lda #<done
        pha
        php
to_nmi_handler:
        jmp (NMI_VECTOR)

; cp_guard_on: hook the vectors, note the game's $01 in cp_port and set $01 to PORT_IO.
; Clobbers: A, X
cp_guard_on:
.if ROM
        jsr cp_rom_leave
.endif
        lda CPU_PORT
        sta cp_port
        sec
        jsr switch_nmi
        php
        sei
        ldx #IRQ
        jsr rehook
        plp
done:   rts

; cp_guard_off: put back the game's vectors and $01.
; Clobbers: A, X
cp_guard_off:
        php
        sei
        ldx #IRQ
        jsr unhook
        jsr game_port
        plp
        clc
switch_nmi:                     ; hooks if C is set, else unhooks
        php
        sei
        defer_nmis
        lda #PORT_KERNAL_BIT
        and cp_port
        beq @borrow_kernal
        jsr change_nmi
        bne @deliver            ; always
@borrow_kernal:
        lda KERNAL_NMI_VECTOR
        pha
        lda KERNAL_NMI_VECTOR + 1
        pha
        lda #<cp_defer_nmi
        sta KERNAL_NMI_VECTOR
        lda #>cp_defer_nmi
        sta KERNAL_NMI_VECTOR + 1
        jsr change_nmi
        pla
        sta KERNAL_NMI_VECTOR + 1
        pla
        sta KERNAL_NMI_VECTOR
@deliver:
        deliver_nmi
        plp
        rts

; Writes the NMI vector under the KERNAL. Returns with A = cp_port and its flags.
; The vector can be read only while it counts, so a handler may change it meanwhile. That shows
; in the stack, and it is then read again.
change_nmi:
        tsx
        lda #NMI
        sta a:NMI_TRACE,x
        tax
        bcc :+
        lda cp_port
        and #<~PORT_KERNAL_BIT
        jsr note_vector
:       lda cp_port
        ora #PORT_KERNAL_BIT
        sta CPU_PORT
        tsx
        lda a:NMI_TRACE,x
        bne change_nmi
        tax
        jsr write_vector
game_port:
        lda cp_port
        sta CPU_PORT
        rts

; Sets $01 to A, and notes the game's vector X.
note_vector:
        sta CPU_PORT
        lda NMI_VECTOR,x
        sta cp_vectors,x
        lda NMI_VECTOR + 1,x
        sta cp_vectors + 1,x
        rts

rehook: lda #PORT_IO
        jsr note_vector
        sec
write_vector:
        bcc unhook
        lda hooks,x
        sta NMI_VECTOR,x
        lda hooks + 1,x
        sta NMI_VECTOR + 1,x
        rts

unhook: give_back
        rts

.if ROM
        .include "cart/switch.inc"

        .export cp_rom_show, cp_rom_hide, cp_rom_leave, cp_deliver_nmi

        .zeropage
cp_rom_bank:
        .res 1

        .code
rom_shown:
        .byte 0

; cp_rom_show: hook the KERNAL's vectors and switch in the bank cp_rom_bank, so that $01 may be
; set to show the ROMs. Once rom_shown is set, an interrupt undoes and redoes all of this.
; Inputs:   $01 = PORT_IO
; Clobbers: A
cp_rom_show:
        php
        sei
        defer_nmis
        .repeat 4, i
        lda KERNAL_IRQ_VECTOR + i / 2 * 4 + i .mod 2
        sta kernal_vectors + i * 5
        .endrepeat
        inc rom_shown
        deliver_nmi
        plp
        lda #<kernal_irq_hook
        sta KERNAL_IRQ_VECTOR
        lda #>kernal_irq_hook
        sta KERNAL_IRQ_VECTOR + 1
        lda #<nmi_hook
        sta KERNAL_NMI_VECTOR
        lda #>nmi_hook
        sta KERNAL_NMI_VECTOR + 1
        cart_on
        rts

; cp_rom_leave: if a bank is mapped for the game, go back to the game's machine.
; Clobbers: A, X
cp_rom_leave:
        lda rom_shown
        beq hidden
        jsr cp_rom_hide
        jmp cp_guard_off

; cp_rom_hide: undo cp_rom_show, and set $01 to PORT_IO.
; Clobbers: A
cp_rom_hide:
        php
        sei
        jsr hide
        plp
hidden: rts

hide:   defer_nmis
        lda #PORT_IO
        sta CPU_PORT
        cart_off
kernal_vectors = * + 1
        .repeat 4, i
        lda #0
        sta KERNAL_IRQ_VECTOR + i / 2 * 4 + i .mod 2
        .endrepeat
        dec rom_shown
; cp_deliver_nmi: end the deferring of NMIs, and deliver one that waits.
; Clobbers: A
cp_deliver_nmi:
        asl cp_nmi_state
        bne :+
        rts
:       jmp late_nmi
.endif
