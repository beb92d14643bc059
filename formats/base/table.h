/* table.h: a hash table from byte strings to numbers, for names and for merging repeats. */
#ifndef CP_TABLE_H
#define CP_TABLE_H

#include "formats/base/bytes.h"

/* All zeros is an empty table. Keys are not copied and must stay where they are. */
typedef struct {
    struct cp_table_slot *slots;
    size_t count, capacity;
} cp_table;

/* Returns the number stored for `key`, after storing `number` if the key is new. */
size_t cp_table_add(cp_ctx *ctx, cp_table *table, cp_span key, size_t number);
bool cp_table_find(const cp_table *table, cp_span key, size_t *number);

#endif
