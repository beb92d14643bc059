; The raster interrupt dispatcher, hooked at $0314 with the KERNAL banked in.
; Cycles: the KERNAL's entry more than raster

.include "hardware.inc"

.import cp_raster_hook, cp_raster_dispatch, cp_raster_vector, cp_raster_old_vector

.export cp_raster_install_kernal, cp_raster_install_chained

.code

; cp_raster_install_kernal: as cp_raster_install, but through $0314. The KERNAL's own interrupt
; work (keyboard, clock, cursor) stops.
cp_raster_install_kernal:
        sei
        ldy #$7f
        sty CIA1_INTERRUPT
        bit CIA1_INTERRUPT
        ; falls through

; cp_raster_install_chained: the same, but CIA 1's interrupts go on to the handler that was at
; $0314. While that one runs, raster handlers wait.
cp_raster_install_chained:
        sei
        ldy KERNAL_IRQ_VECTOR + 1
        cpy #>interrupt
        bne @keep
        ldy KERNAL_IRQ_VECTOR
        cpy #<interrupt
        beq @hook                       ; only a change of table
@keep:  ldy KERNAL_IRQ_VECTOR
        sty cp_raster_old_vector
        sty chain + 1
        ldy KERNAL_IRQ_VECTOR + 1
        sty cp_raster_old_vector + 1
        sty chain + 2
@hook:  ldy #<interrupt
        sty cp_raster_vector
        ldy #>interrupt
        sty cp_raster_vector + 1
        ldy #1
        jmp cp_raster_hook

; The KERNAL has pushed the registers.
interrupt:
        lda VIC_IRQ_STATUS
        bmi raster
chain:  jmp $ffff
raster: jsr cp_raster_dispatch
        pla
        tay
        pla
        tax
        pla
        rti
