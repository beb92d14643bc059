; The loader's entry points, and the loop that runs a load's records. It is the same on every medium.
; Without RESIDENT, it has only the call that the boot makes.
; Import: cp_operations, each operation's routine less one.

        .include "hardware.inc"
        .include "loader/loader.inc"

        .export cp_load_dst, cp_enter_call, cp_begin, cp_finish, cp_fail, cp_byte, cp_refill, cp_op_start
        .exportzp cp_call, cp_control, cp_port
        .import cp_operations, cp_guard_on, cp_guard_off
        .import cp_medium_seek, cp_medium_next, cp_medium_leave
        .importzp cp_src, cp_dst

        .zeropage
cp_call:        .res 1          ; the CP_CALL_ bit of the call in progress
cp_port:        .res 1          ; the game's $01
calls:          .res 1          ; the first byte of the load's first record
cp_control:     .res 1          ; the second byte of the current one

        .segment "STARTUP"
cp_load_dst:
        .res 2

.if RESIDENT
        .export cp_load, cp_run, cp_load_to, cp_open, cp_get, cp_save
        .import cp_get_next

cp_get: jmp cp_get_next

; cp_load, cp_run, cp_load_to, cp_open, cp_save: see docs/loader.md.
; Inputs:   A/X = id
; Outputs:  C clear, or C set and A = CP_ERROR_ code
; Clobbers: A, X, Y. Keeps $01, I and D. Not re-entrant.
cp_load:
        ldy #CP_CALL_LOAD
        skip_two
cp_run: ldy #CP_CALL_RUN
        skip_two
cp_load_to:
        ldy #CP_CALL_LOAD_TO
        skip_two
cp_open:
        ldy #CP_CALL_OPEN
        skip_two
cp_save:
        ldy #CP_CALL_SAVE
.endif
cp_enter_call:
        sty cp_call
        sta cp_dst
        stx cp_dst + 1
        php
        jsr cp_begin
        lda cp_dst
        ldx cp_dst + 1
        jsr cp_medium_seek
        jsr cp_byte
        sta calls
        and cp_call
        bne first_record
wrong_kind:
        lda #CP_ERROR_KIND

; cp_fail: end the call, from any depth, with the error in A.
cp_fail:
        ldx #0
stack_mark = * - 1
        txs
        sta cp_call             ; which also closes an open entry
        jsr leave
        lda cp_call
        plp
        sec
        rts

next_record:
        jsr cp_byte
first_record:
        jsr run_record
        lda cp_control
        and calls
        and #RECORD_ENDS
        beq next_record

; cp_finish: end a call that began with `php` and `jsr cp_begin`.
cp_finish:
        jsr leave
        plp
.if RESIDENT
        lda cp_call
        cmp #CP_CALL_RUN
        clc
        bne done
        lda #0
start_port = * - 1
        beq :++
        tax
        eor CPU_PORT
        and #PORT_KERNAL_BIT
        beq :+
        sei                     ; the game's handlers hang on the other vectors
:       stx CPU_PORT
:       jmp (cp_dst)

cp_op_start:
        sta start_port
.else
        clc
cp_op_start:
.endif
done:   rts

leave:  lda #PORT_IO
        sta CPU_PORT
        jsr cp_medium_leave
        jmp cp_guard_off

cp_begin:
        cld
        tsx
        inx
        inx
        stx stack_mark
        jmp cp_guard_on

run_record:
        jsr cp_byte
        sta cp_control
        and #RECORD_OPERATION
        lsr
        tax
        jsr cp_byte
        sta cp_dst
        jsr cp_byte
.if RESIDENT
        bit cp_call
        .assert CP_CALL_LOAD_TO = $80 && CP_CALL_OPEN = $40, error
        bvc :+
        ldx #OPERATION_OPEN * 2
:       bpl @placed
        tay
        lda calls
        and #CP_CALL_LOAD
        bne :+
        lda cp_dst              ; an entry with no address has its highest one here
        cmp cp_load_dst
        tya
        sbc cp_load_dst + 1
        bcc wrong_kind
:       lda cp_load_dst
        sta cp_dst
        lda cp_load_dst + 1
@placed:
.endif
        sta cp_dst + 1
        lda cp_control
        asl
        lda #PORT_RAM / 2
        rol
        sta CPU_PORT
        lda cp_operations + 1,x
        pha
        lda cp_operations,x
        pha                     ; cp_byte returns into the routine

; cp_byte: read the load's next byte into A.
; Clobbers: N, Z; Y = 0
cp_byte:
        ldy #0
        lda (cp_src),y
        inc cp_src
        bne done

; cp_refill: point cp_src at the next piece. Keeps A, X, Y, the flags and $01.
cp_refill:
        php
        pha
        txa
        pha
        tya
        pha
        lda CPU_PORT
        pha
        lda #PORT_IO
        sta CPU_PORT
        jsr cp_medium_next
        pla
        sta CPU_PORT
        pla
        tay
        pla
        tax
        pla
        plp
        rts
