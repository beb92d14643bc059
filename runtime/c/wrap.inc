; What cc65 wrappers share.

.import popa, popax
.importzp tmp1

; Gives up to eight names to C as they are.
.macro as_they_are name, n2, n3, n4, n5, n6, n7, n8
.ifnblank name
        .export .ident(.concat("_", .string(name))) := name
        as_they_are n2, n3, n4, n5, n6, n7, n8
.endif
.endmacro

; Starts the C function for a routine.
.macro function name
        .export .ident(.concat("_", .string(name))) := *
.endmacro

; The C function for a routine whose argument, if it has one, and byte result are in A.
.macro byte_function name
        function name
        jsr name
        ldx #0
        rts
.endmacro

; Takes the arguments (x, a) into those registers.
.macro take_x_a
        pha
        jsr popa
        tax
        pla
.endmacro
