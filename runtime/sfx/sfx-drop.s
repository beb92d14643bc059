; Copies a forward self-extractor's main area to where it runs, if that is below the program.

        .import sfx_image, sfx_size, __STARTUP_RUN__

skipped = <-sfx_size

        .segment "BOOT"
        ldy #<skipped
        ldx #>(sfx_size + $ff)
from:   lda sfx_image-skipped,y
to:     sta __STARTUP_RUN__-skipped,y
        iny
        bne from
        inc from+2
        inc to+2
        dex
        bne from
