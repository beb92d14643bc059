; cp_get for a list with nothing that cp_open could open.

        .include "loader/loader.inc"

        .export cp_get_next

        .code
cp_get_next:
        lda #CP_ERROR_END
        sec
        rts
