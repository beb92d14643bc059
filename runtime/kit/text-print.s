; Prints strings on a character screen.
; Cycles: 1,604 for 20 characters

.include "kit/text.inc"

LINE_FEED = $0a
RETURN    = $0d
LETTERS   = $40
CAPITALS  = $c0                         ; of PETSCII

.data
cp_text_capitals: .byte 0               ; added to the codes of PETSCII's capitals

.code

; cp_text_print: print ASCII or PETSCII at the cursor. A new line starts under the first.
; Inputs:   A, X = low and high address of a string that ends with 0
; Clobbers: A, X, Y
cp_text_print:
        sta string
        stx string + 1
        ldx #0
line:   jsr cp_text_locate
next:   lda $ffff,x
string = * - 2
        beq done
        inx
        bne :+
        inc string + 1
:       cmp #LETTERS
        bcs letter
        cmp #RETURN
        beq new_line
        cmp #LINE_FEED
        beq new_line
store:  clc
        adc cp_text_font
        jsr cp_text_store
        jmp next
letter: cmp #CAPITALS
        and #$1f
        bcc store
        clc
        adc cp_text_capitals
        jmp store
new_line:
        inc cp_text_row
        bne line
        dec cp_text_row
        bne line
done:   sty cp_text_column
        rts
