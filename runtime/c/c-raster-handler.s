; Lets a raster interrupt call a C function.

.include "zeropage.inc"

.export _cp_raster_call_c, _cp_raster_c_handler

STACK_SIZE = 128

.bss
_cp_raster_c_handler: .res 2
saved:                .res zpsavespace
stack:                .res STACK_SIZE

.code
_cp_raster_call_c:
        ldx #zpsavespace - 1
:       lda sp,x
        sta saved,x
        dex
        bpl :-
        lda #<(stack + STACK_SIZE)
        sta sp
        lda #>(stack + STACK_SIZE)
        sta sp + 1
        lda _cp_raster_c_handler
        sta @call + 1
        lda _cp_raster_c_handler + 1
        sta @call + 2
@call:  jsr $ffff
        ldx #zpsavespace - 1
:       lda saved,x
        sta sp,x
        dex
        bpl :-
        rts
