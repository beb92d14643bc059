/* cp_decrunch.h: the decoders for what `c64pack crunch` writes, for cc65. See docs/compression.md.
 */
#ifndef CP_DECRUNCH_H
#define CP_DECRUNCH_H

/* Each returns the address just after the stream. */
const void *__fastcall__ cp_decrunch_raw(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_rle(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_fast(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_lz(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_lz_small(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_max(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_dense(void *destination, const void *stream);
const void *__fastcall__ cp_decrunch_dense_small(void *destination, const void *stream);

#endif
