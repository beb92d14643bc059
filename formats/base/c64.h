/* c64.h: the machine's memory map and clock. */
#ifndef CP_C64_H
#define CP_C64_H

enum {
    CP_PAGE = 0x100,
    CP_STACK = 0x0100,
    CP_STACK_END = 0x0200,
    CP_KERNAL_VARIABLES_END = 0x0334,
    CP_BASIC_START = 0x0801, /* of a program */
    CP_ROM_START = 0x8000,   /* of a cartridge */
    CP_BASIC_ROM = 0xa000,
    CP_BASIC_ROM_END = 0xc000,
    CP_IO_START = 0xd000,
    CP_COLOR_RAM = 0xd800,
    CP_KERNAL_ROM = 0xe000,
    CP_VECTORS = 0xfffa,
    CP_MEMORY_SIZE = 0x10000,
};

enum { CP_PAL_HERTZ = 985248 };

#endif
