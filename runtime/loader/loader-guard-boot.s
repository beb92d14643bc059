; Stands in for the interrupt guard in a loader that only boots, with interrupts off.
; Import: cp_later_nmi, the cp_defer_nmi of a loader that stays, or 0.

        .include "hardware.inc"

        .export cp_guard_on, cp_guard_off, cp_vectors, cp_defer_nmi
        .import cp_later_nmi
        .importzp cp_port

        .segment "STARTUP"
cp_vectors:                     ; what a load has for the NMI vector, and four bytes on, the IRQ's
        .addr cp_later_nmi + (cp_later_nmi = 0) * cp_defer_nmi
cp_defer_nmi:
        rti
        .res 3

        .code
cp_guard_on:
        lda CPU_PORT
        sta cp_port
        lda #PORT_IO
        bne set_port
cp_guard_off:
        ldx #1
:       lda cp_vectors,x
        sta NMI_VECTOR,x
        lda cp_vectors + 4,x
        sta IRQ_VECTOR,x
        dex
        bpl :-
        lda cp_port
set_port:
        sta CPU_PORT
        rts
