; The files that saves are kept in, as disk-fast-files and disk-kernal-files offer them.
; All calls need $01 = $35, keep it, and clobber A, X, Y and cp_src.

        .global cp_file_name    ; NAME_SIZE bytes, after the three of a DOS scratch command
        .global cp_file_read    ; opens that file; if it is missing, the first cp_file_get fails
        .global cp_file_get     ; A = its next byte, or C is set
        .global cp_file_close   ; ends reading
        .global cp_file_write   ; starts to replace that file by one of A/X bytes
        .global cp_file_put     ; writes the byte A
        .global cp_file_finish  ; ends writing; C is set if that is known to have failed
