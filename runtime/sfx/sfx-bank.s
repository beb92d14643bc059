; Gives a forward self-extractor all of the RAM.

        .include "hardware.inc"

        .segment "LINE"
        sei
        inc CPU_PORT                    ; from $37
