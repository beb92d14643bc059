/* opcodes.h: X(opcode, operation, addressing, cycles) for all stable opcodes but BRK and RTS.
 * An addressing that ends in _w takes its page-crossing cycle whether it crosses or not. */
#ifndef CP_OPCODES_H
#define CP_OPCODES_H

// clang-format off
#define CP_OPCODES(X) \
    X(0x01, ora, izx, 6)    X(0x03, slo, izx, 8)    X(0x04, nop, zp, 3)     X(0x05, ora, zp, 3)    \
    X(0x06, asl, zp, 5)     X(0x07, slo, zp, 5)     X(0x08, php, none, 3)   X(0x09, ora, imm, 2)   \
    X(0x0a, asl_a, none, 2) X(0x0b, anc, imm, 2)    X(0x0c, nop, abs, 4)    X(0x0d, ora, abs, 4)   \
    X(0x0e, asl, abs, 6)    X(0x0f, slo, abs, 6)    X(0x10, bpl, imm, 2)    X(0x11, ora, izy, 5)   \
    X(0x13, slo, izy_w, 8)  X(0x14, nop, zpx, 4)    X(0x15, ora, zpx, 4)    X(0x16, asl, zpx, 6)   \
    X(0x17, slo, zpx, 6)    X(0x18, clc, none, 2)   X(0x19, ora, aby, 4)    X(0x1a, nop, none, 2)  \
    X(0x1b, slo, aby_w, 7)  X(0x1c, nop, abx, 4)    X(0x1d, ora, abx, 4)    X(0x1e, asl, abx_w, 7) \
    X(0x1f, slo, abx_w, 7)  X(0x20, jsr, abs, 6)    X(0x21, and, izx, 6)    X(0x23, rla, izx, 8)   \
    X(0x24, bit, zp, 3)     X(0x25, and, zp, 3)     X(0x26, rol, zp, 5)     X(0x27, rla, zp, 5)    \
    X(0x28, plp, none, 4)   X(0x29, and, imm, 2)    X(0x2a, rol_a, none, 2) X(0x2b, anc, imm, 2)   \
    X(0x2c, bit, abs, 4)    X(0x2d, and, abs, 4)    X(0x2e, rol, abs, 6)    X(0x2f, rla, abs, 6)   \
    X(0x30, bmi, imm, 2)    X(0x31, and, izy, 5)    X(0x33, rla, izy_w, 8)  X(0x34, nop, zpx, 4)   \
    X(0x35, and, zpx, 4)    X(0x36, rol, zpx, 6)    X(0x37, rla, zpx, 6)    X(0x38, sec, none, 2)  \
    X(0x39, and, aby, 4)    X(0x3a, nop, none, 2)   X(0x3b, rla, aby_w, 7)  X(0x3c, nop, abx, 4)   \
    X(0x3d, and, abx, 4)    X(0x3e, rol, abx_w, 7)  X(0x3f, rla, abx_w, 7)  X(0x40, rti, none, 6)  \
    X(0x41, eor, izx, 6)    X(0x43, sre, izx, 8)    X(0x44, nop, zp, 3)     X(0x45, eor, zp, 3)    \
    X(0x46, lsr, zp, 5)     X(0x47, sre, zp, 5)     X(0x48, pha, none, 3)   X(0x49, eor, imm, 2)   \
    X(0x4a, lsr_a, none, 2) X(0x4b, alr, imm, 2)    X(0x4c, jmp, abs, 3)    X(0x4d, eor, abs, 4)   \
    X(0x4e, lsr, abs, 6)    X(0x4f, sre, abs, 6)    X(0x50, bvc, imm, 2)    X(0x51, eor, izy, 5)   \
    X(0x53, sre, izy_w, 8)  X(0x54, nop, zpx, 4)    X(0x55, eor, zpx, 4)    X(0x56, lsr, zpx, 6)   \
    X(0x57, sre, zpx, 6)    X(0x58, cli, none, 2)   X(0x59, eor, aby, 4)    X(0x5a, nop, none, 2)  \
    X(0x5b, sre, aby_w, 7)  X(0x5c, nop, abx, 4)    X(0x5d, eor, abx, 4)    X(0x5e, lsr, abx_w, 7) \
    X(0x5f, sre, abx_w, 7)  X(0x61, adc, izx, 6)    X(0x63, rra, izx, 8)    X(0x64, nop, zp, 3)    \
    X(0x65, adc, zp, 3)     X(0x66, ror, zp, 5)     X(0x67, rra, zp, 5)     X(0x68, pla, none, 4)  \
    X(0x69, adc, imm, 2)    X(0x6a, ror_a, none, 2) X(0x6b, arr, imm, 2)    X(0x6c, jmp, ind, 5)   \
    X(0x6d, adc, abs, 4)    X(0x6e, ror, abs, 6)    X(0x6f, rra, abs, 6)    X(0x70, bvs, imm, 2)   \
    X(0x71, adc, izy, 5)    X(0x73, rra, izy_w, 8)  X(0x74, nop, zpx, 4)    X(0x75, adc, zpx, 4)   \
    X(0x76, ror, zpx, 6)    X(0x77, rra, zpx, 6)    X(0x78, sei, none, 2)   X(0x79, adc, aby, 4)   \
    X(0x7a, nop, none, 2)   X(0x7b, rra, aby_w, 7)  X(0x7c, nop, abx, 4)    X(0x7d, adc, abx, 4)   \
    X(0x7e, ror, abx_w, 7)  X(0x7f, rra, abx_w, 7)  X(0x80, nop, imm, 2)    X(0x81, sta, izx, 6)   \
    X(0x82, nop, imm, 2)    X(0x83, sax, izx, 6)    X(0x84, sty, zp, 3)     X(0x85, sta, zp, 3)    \
    X(0x86, stx, zp, 3)     X(0x87, sax, zp, 3)     X(0x88, dey, none, 2)   X(0x89, nop, imm, 2)   \
    X(0x8a, txa, none, 2)   X(0x8c, sty, abs, 4)    X(0x8d, sta, abs, 4)    X(0x8e, stx, abs, 4)   \
    X(0x8f, sax, abs, 4)    X(0x90, bcc, imm, 2)    X(0x91, sta, izy_w, 6)  X(0x94, sty, zpx, 4)   \
    X(0x95, sta, zpx, 4)    X(0x96, stx, zpy, 4)    X(0x97, sax, zpy, 4)    X(0x98, tya, none, 2)  \
    X(0x99, sta, aby_w, 5)  X(0x9a, txs, none, 2)   X(0x9d, sta, abx_w, 5)  X(0xa0, ldy, imm, 2)   \
    X(0xa1, lda, izx, 6)    X(0xa2, ldx, imm, 2)    X(0xa3, lax, izx, 6)    X(0xa4, ldy, zp, 3)    \
    X(0xa5, lda, zp, 3)     X(0xa6, ldx, zp, 3)     X(0xa7, lax, zp, 3)     X(0xa8, tay, none, 2)  \
    X(0xa9, lda, imm, 2)    X(0xaa, tax, none, 2)   X(0xac, ldy, abs, 4)    X(0xad, lda, abs, 4)   \
    X(0xae, ldx, abs, 4)    X(0xaf, lax, abs, 4)    X(0xb0, bcs, imm, 2)    X(0xb1, lda, izy, 5)   \
    X(0xb3, lax, izy, 5)    X(0xb4, ldy, zpx, 4)    X(0xb5, lda, zpx, 4)    X(0xb6, ldx, zpy, 4)   \
    X(0xb7, lax, zpy, 4)    X(0xb8, clv, none, 2)   X(0xb9, lda, aby, 4)    X(0xba, tsx, none, 2)  \
    X(0xbb, las, aby, 4)    X(0xbc, ldy, abx, 4)    X(0xbd, lda, abx, 4)    X(0xbe, ldx, aby, 4)   \
    X(0xbf, lax, aby, 4)    X(0xc0, cpy, imm, 2)    X(0xc1, cmp, izx, 6)    X(0xc2, nop, imm, 2)   \
    X(0xc3, dcp, izx, 8)    X(0xc4, cpy, zp, 3)     X(0xc5, cmp, zp, 3)     X(0xc6, dec, zp, 5)    \
    X(0xc7, dcp, zp, 5)     X(0xc8, iny, none, 2)   X(0xc9, cmp, imm, 2)    X(0xca, dex, none, 2)  \
    X(0xcb, sbx, imm, 2)    X(0xcc, cpy, abs, 4)    X(0xcd, cmp, abs, 4)    X(0xce, dec, abs, 6)   \
    X(0xcf, dcp, abs, 6)    X(0xd0, bne, imm, 2)    X(0xd1, cmp, izy, 5)    X(0xd3, dcp, izy_w, 8) \
    X(0xd4, nop, zpx, 4)    X(0xd5, cmp, zpx, 4)    X(0xd6, dec, zpx, 6)    X(0xd7, dcp, zpx, 6)   \
    X(0xd8, cld, none, 2)   X(0xd9, cmp, aby, 4)    X(0xda, nop, none, 2)   X(0xdb, dcp, aby_w, 7) \
    X(0xdc, nop, abx, 4)    X(0xdd, cmp, abx, 4)    X(0xde, dec, abx_w, 7)  X(0xdf, dcp, abx_w, 7) \
    X(0xe0, cpx, imm, 2)    X(0xe1, sbc, izx, 6)    X(0xe2, nop, imm, 2)    X(0xe3, isc, izx, 8)   \
    X(0xe4, cpx, zp, 3)     X(0xe5, sbc, zp, 3)     X(0xe6, inc, zp, 5)     X(0xe7, isc, zp, 5)    \
    X(0xe8, inx, none, 2)   X(0xe9, sbc, imm, 2)    X(0xea, nop, none, 2)   X(0xeb, sbc, imm, 2)   \
    X(0xec, cpx, abs, 4)    X(0xed, sbc, abs, 4)    X(0xee, inc, abs, 6)    X(0xef, isc, abs, 6)   \
    X(0xf0, beq, imm, 2)    X(0xf1, sbc, izy, 5)    X(0xf3, isc, izy_w, 8)  X(0xf4, nop, zpx, 4)   \
    X(0xf5, sbc, zpx, 4)    X(0xf6, inc, zpx, 6)    X(0xf7, isc, zpx, 6)    X(0xf8, sed, none, 2)  \
    X(0xf9, sbc, aby, 4)    X(0xfa, nop, none, 2)   X(0xfb, isc, aby_w, 7)  X(0xfc, nop, abx, 4)   \
    X(0xfd, sbc, abx, 4)    X(0xfe, inc, abx_w, 7)  X(0xff, isc, abx_w, 7)
// clang-format on

#endif
