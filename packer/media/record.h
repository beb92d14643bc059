/* record.h: the records that a load is made of, as runtime/loader/loader.inc has them too.
 *
 * A record is its calls, a control byte, an address, an argument and a payload. For a codec, the
 * argument and the payload are the stream. */
#ifndef CP_RECORD_H
#define CP_RECORD_H

#include "packer/codec/codec.h"

enum {
    CP_CALL_LOAD_TO = 0x80,
    CP_CALL_OPEN = 0x40,
    CP_CALL_LOAD = 0x20,
    CP_CALL_RUN = 0x10,
    CP_CALL_SAVE = 0x08,
    CP_CALL_BOOT = 0x04,
};

/* In the calls: the end that a load from here runs to. In the control byte: what ends here. */
enum { CP_END_OF_ENTRY = 0x01, CP_END_OF_GROUP = 0x02 };

enum {
    CP_CONTROL_OPERATION_SHIFT = 2,
    CP_OPERATION_MASK = 0x0f,
    CP_CONTROL_DATA = 0x40, /* part of a `data` entry */
    CP_CONTROL_COLOR_RAM = 0x80,
    CP_RECORD_HEAD = 4, /* bytes before the argument */
};

typedef enum {
    CP_OP_START, /* the address is where cp_run jumps, the argument its $01 or 0 */
    CP_OP_OPEN,  /* in no record: cp_open runs it in place of a codec */
    CP_OP_CODEC, /* plus a cp_codec_id */
    CP_OP_FILTER = CP_OP_CODEC + 6, /* the argument is a cp_filter_id */
    CP_OP_SAVE,   /* the argument is the size of the payload, which starts with the save's size */
    CP_OP_FORGET, /* the argument tells a program which packed copies are now gone */
    CP_OP_ROM,    /* never run: the argument is a bank, the payload a size */
    CP_OP_COUNT
} cp_operation;

_Static_assert(CP_OP_CODEC + CP_CODEC_COUNT <= CP_OP_FILTER,
               "stored operations keep their numbers");

#endif
