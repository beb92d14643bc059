; Makes the C function for a decoder.

.include "cp_decrunch.inc"

.import popax

.macro c_decoder routine
.export .ident(.concat("_", .string(routine))) := *
        sta cp_src
        stx cp_src+1
        jsr popax
        sta cp_dst
        stx cp_dst+1
        jsr routine
        lda cp_src
        ldx cp_src+1
        rts
.endmacro
