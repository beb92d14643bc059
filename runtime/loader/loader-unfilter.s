; The record that undoes a filter.

        .export cp_op_filter
        .import cp_unfilter
        .importzp cp_src

        .code
cp_op_filter:
        tax
        lda cp_src
        pha
        lda cp_src + 1
        pha
        txa
        jsr cp_unfilter
        pla
        sta cp_src + 1
        pla
        sta cp_src
        rts
