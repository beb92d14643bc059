; What the modules of the game kit share.

.globalzp cp_kit_scratch

; Negates the word whose bytes are at `low` and `high`. Clobbers A.
.macro negate low, high
        sec
        lda #0
        sbc low
        sta low
        lda #0
        sbc high
        sta high
.endmacro

; The name of an actor array for an axis: actor_array "d", "x", "_low" is cp_actor_dx_low.
.define actor_array(before, axis, after) .ident(.concat("cp_actor_", before, axis, after))
