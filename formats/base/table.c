#include "formats/base/table.h"

typedef struct cp_table_slot {
    cp_span key;
    size_t number;
    uint32_t hash;
    bool used;
} slot;

/* FNV-1a, with the high half folded in because the index takes the low bits. */
static uint32_t hash_of(cp_span key)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < key.size; i++) hash = (hash ^ key.data[i]) * 0x100000001b3;
    return (uint32_t)(hash ^ hash >> 32);
}

static slot *slot_for(const cp_table *table, cp_span key, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        slot *found = &table->slots[i & (table->capacity - 1)];
        if (!found->used || (found->hash == hash && cp_span_equal(found->key, key))) return found;
    }
}

static void grow(cp_ctx *ctx, cp_table *table)
{
    const cp_table old = *table;
    table->capacity = CP_MAX(old.capacity * 2, 16);
    table->slots = CP_NEW(ctx, slot, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].used) *slot_for(table, old.slots[i].key, old.slots[i].hash) = old.slots[i];
    cp_free(old.slots);
}

size_t cp_table_add(cp_ctx *ctx, cp_table *table, cp_span key, size_t number)
{
    if (table->count * 2 >= table->capacity) grow(ctx, table);
    const uint32_t hash = hash_of(key);
    slot *found = slot_for(table, key, hash);
    if (!found->used) {
        *found = (slot){key, number, hash, true};
        table->count++;
    }
    return found->number;
}

bool cp_table_find(const cp_table *table, cp_span key, size_t *number)
{
    if (!table->count) return false;
    const slot *found = slot_for(table, key, hash_of(key));
    if (found->used) *number = found->number;
    return found->used;
}
