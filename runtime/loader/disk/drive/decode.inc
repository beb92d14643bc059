; The loop that decodes GCR as it passes the head. It lives in zero page to patch itself cheaply.
;
; Five bytes take 120 cycles, which keeps up with 325 rpm on the outer tracks. Only two of the
; five are waited for; the others are read blind, at the times in the comments, counted from the
; arrival of the first. Slower zones enter the row of NOPs earlier.

        .res 9, $ea
second_half:
        ldx #$0f
        lda HEAD                ; DDDDEEEE, at 66
        sax z:nibble_e + 1
        arr #$f0
        tay
nibble_c:
        lda z:TABLE_C
        eor TABLE_D,y
        pha
        ldx #$03
        lda HEAD                ; EFFFFFGG, at 89
        clv
        sax z:nibble_g + 1
        alr #$fc
        tay
nibble_e:
        lda z:TABLE_E
        eor TABLE_F,y
        pha
        ldx #$e0
        bvc *
        lda HEAD                ; GGGHHHHH
        clv
        axs #<-TABLE_G_OFFSET
        bvc *
        and #$1f
        tay
nibble_g:
        lda TABLE_G,x
        eor TABLE_H,y
        pha
        lda HEAD                ; AAAAABBB, at 21
        ldx #$07
        sax a:nibble_b + 1
        and #$f8
        tay
        ldx #$3e
        lda HEAD                ; BBCCCCCD, at 37
        sax z:nibble_c + 1
        alr #$c1                ; D's first bit waits in C
        tax
        lda TABLE_A,y
nibble_b:
        eor TABLE_B,x
        pha
        tsx
zone_branch:
        bne second_half
        jmp block_end

; By speed zone. The gap after a sector is in 256 cycles.
zone_gap_time:
        .byte 2, 1, 1, 0
zone_entry:
        .repeat 4, zone
        .byte <(second_half - 3 * (3 - zone) - (zone_branch + 2))
        .endrepeat
