; Random numbers in a range, all equally likely.
; Cycles: up to 576 seen; the draws vary

.include "cp_random.inc"

.code

; cp_random_below: A = the bound; 0 means 256. Returns a number below it in A. Keeps X, Y.
; It draws as many bits as the bound needs until they are in range: under two draws on average.
cp_random_below:
        sec
        sbc #1
        sta greatest
        lda #0
widen:  cmp greatest
        bcs wide
        sec
        rol
        bne widen
wide:   sta mask
draw:   jsr cp_random
        and #0
mask = * - 1
        cmp #0
greatest = * - 1
        beq drawn
        bcs draw
drawn:  rts
