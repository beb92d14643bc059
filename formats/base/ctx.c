#include "formats/base/ctx.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "formats/base/bytes.h"

/* Every allocation is its own malloc block, so that sanitizers still see its end. The blocks of
 * a context form a ring. */
typedef struct cp_block {
    alignas(max_align_t) struct cp_block *previous;
    struct cp_block *next;
    void (*release)(void *);
    void *object;
} cp_block;

static void *or_abort(void *memory)
{
    if (memory) return memory;
    fputs("c64pack: out of memory\n", stderr);
    abort();
}

static size_t block_size(size_t count, size_t size)
{
    if (size && count > (SIZE_MAX - sizeof(cp_block)) / size) or_abort(NULL);
    return sizeof(cp_block) + count * size;
}

static void link_block(cp_block *block)
{
    block->previous->next = block;
    block->next->previous = block;
}

cp_ctx *cp_ctx_new(void)
{
    cp_ctx *ctx = or_abort(calloc(1, sizeof *ctx));
    ctx->blocks = or_abort(calloc(1, sizeof(cp_block)));
    ctx->blocks->previous = ctx->blocks->next = ctx->blocks;
    return ctx;
}

void cp_ctx_free(cp_ctx *ctx)
{
    for (cp_block *block = ctx->blocks->next; block != ctx->blocks;) {
        cp_block *next = block->next;
        if (block->release) block->release(block->object);
        free(block);
        block = next;
    }
    free(ctx->blocks);
    free(ctx);
}

void cp_ctx_merge(cp_ctx *ctx, cp_ctx *child)
{
    CP_EACH (message, child->messages) CP_PUSH(ctx, ctx->messages, *message);
    CP_EACH (file, child->inputs) CP_PUSH(ctx, ctx->inputs, *file);
    CP_EACH (file, child->outputs) CP_PUSH(ctx, ctx->outputs, *file);
    ctx->error_count += child->error_count;

    /* The child's ring head joins as an ordinary, empty block. */
    cp_block *first = child->blocks, *last = first->previous;
    last->next = ctx->blocks->next;
    last->next->previous = last;
    first->previous = ctx->blocks;
    ctx->blocks->next = first;
    free(child);
}

void *cp_alloc(cp_ctx *ctx, size_t count, size_t size)
{
    cp_block *block = or_abort(calloc(1, block_size(count, size)));
    block->previous = ctx->blocks;
    block->next = ctx->blocks->next;
    link_block(block);
    return block + 1;
}

void *cp_reserve(cp_ctx *ctx, void *array, size_t *capacity, size_t wanted, size_t size)
{
    if (array && wanted <= *capacity) return array;
    *capacity = CP_MAX(wanted, *capacity * 2 + 4);
    if (!array) return cp_alloc(ctx, *capacity, size);
    cp_block *block = or_abort(realloc((cp_block *)array - 1, block_size(*capacity, size)));
    link_block(block);
    return block + 1;
}

void cp_free(void *memory)
{
    if (!memory) return;
    cp_block *block = (cp_block *)memory - 1;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    free(block);
}

void cp_defer(cp_ctx *ctx, void (*release)(void *), void *object)
{
    cp_block *block = (cp_block *)cp_alloc(ctx, 0, 0) - 1;
    block->release = release;
    block->object = object;
}

char *cp_format(cp_ctx *ctx, const char *format, ...)
{
    cp_buf text = {0};
    va_list arguments;
    va_start(arguments, format);
    cp_vprint(ctx, &text, format, arguments);
    va_end(arguments);
    return cp_buf_text(ctx, &text);
}

void cp_say(cp_ctx *ctx, cp_severity severity, cp_place place, const char *format, ...)
{
    cp_buf text = {0};
    va_list arguments;
    va_start(arguments, format);
    cp_vprint(ctx, &text, format, arguments);
    va_end(arguments);
    CP_PUSH(ctx, ctx->messages, (cp_message){severity, place, cp_buf_text(ctx, &text)});
    ctx->error_count += severity == CP_ERROR;
}
