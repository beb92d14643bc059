; The opcodes that code patches in, or chooses at link time. AND, EOR and ORA are immediate.

OPCODE_AND = $29
OPCODE_BNE = $d0
OPCODE_BPL = $10
OPCODE_BVC = $50
OPCODE_CLI = $58
OPCODE_DEC = $ce
OPCODE_DEX = $ca
OPCODE_DEY = $88
OPCODE_EOR = $49
OPCODE_INX = $e8
OPCODE_INY = $c8
OPCODE_NOP = $ea
OPCODE_ORA = $09
OPCODE_RTS = $60
OPCODE_SEI = $78
OPCODE_STX = $8e
