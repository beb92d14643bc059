; Copies a forward self-extractor's main area to where it runs, if that is below the program.

        .include "copy.inc"
        .import sfx_image, sfx_size, __STARTUP_RUN__

skipped = <-sfx_size

        .segment "BOOT"
        ldy #<skipped
        ldx #>(sfx_size + $ff)
        copy_pages sfx_image-skipped, __STARTUP_RUN__-skipped, inc
