/* ctx.h: the context of one job. It owns the job's memory and collects its messages and files.
 *
 * Whatever a function allocates belongs to the context that it was given and goes with it, so
 * error paths need no clean-up. A context serves one thread at a time. */
#ifndef CP_CTX_H
#define CP_CTX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CP_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define CP_NEVER_NULL __attribute__((returns_nonnull))

#define CP_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define CP_MIN(a, b) ((a) < (b) ? (a) : (b))
#define CP_MAX(a, b) ((a) > (b) ? (a) : (b))

/* A growing array; all zeros is an empty one. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names
#define CP_VEC(type)                                                                               \
    struct {                                                                                       \
        type *at;                                                                                  \
        size_t count, capacity;                                                                    \
    }
#define CP_EACH(item, vec)                                                                         \
    for (__typeof__(*(vec).at) *item = (vec).at; item && item < (vec).at + (vec).count; item++)
#define CP_NEW(ctx, type, count) ((type *)cp_alloc(ctx, count, sizeof(type)))
// NOLINTEND(bugprone-macro-parentheses)

/* Appends a value, which may be a compound literal. Pointers into the array go stale. */
#define CP_PUSH(ctx, vec, ...)                                                                     \
    do {                                                                                           \
        __typeof__(*(vec).at) pushed_ = __VA_ARGS__;                                               \
        (vec).at = cp_reserve(ctx, (vec).at, &(vec).capacity, (vec).count + 1,                     \
                              sizeof(__typeof__(pushed_)));                                        \
        (vec).at[(vec).count++] = pushed_;                                                         \
    } while (0)

typedef struct {
    const uint8_t *data;
    size_t size;
} cp_span;

typedef struct {
    const char *path;
    cp_span content;
} cp_file;

/* Where a message points. `file` may be NULL, and line 0 means the whole file. */
typedef struct {
    const char *file;
    uint32_t line;
} cp_place;

typedef enum { CP_ERROR, CP_WARNING, CP_INFO, CP_NOTE, CP_HELP } cp_severity;

typedef struct {
    cp_severity severity;
    cp_place place;
    const char *text;
} cp_message;

typedef CP_VEC(const char *) cp_strings;

typedef struct {
    struct cp_block *blocks;
    CP_VEC(cp_message) messages;
    size_t error_count;
    CP_VEC(cp_file) inputs;  /* every file read, for depfiles and the cache */
    CP_VEC(cp_file) outputs; /* waiting for cp_commit */
} cp_ctx;

CP_NEVER_NULL cp_ctx *cp_ctx_new(void);
void cp_ctx_free(cp_ctx *ctx);
/* Hands the memory, messages and files of `child` over to `ctx`, and frees `child`. */
void cp_ctx_merge(cp_ctx *ctx, cp_ctx *child);

/* Returns zeroed memory. Callers bound every size by a stated limit, so there is no failure to
 * handle: a machine that has no memory left aborts the process. */
CP_NEVER_NULL void *cp_alloc(cp_ctx *ctx, size_t count, size_t size);
/* Grows `array` (or NULL) to hold `wanted` elements. New elements are not zeroed. */
CP_NEVER_NULL void *cp_reserve(cp_ctx *ctx, void *array, size_t *capacity, size_t wanted,
                               size_t size);
/* Gives a large block, or NULL, back before its context ends. */
void cp_free(void *memory);
/* Calls release(object) when the context ends: for what other libraries allocate. */
void cp_defer(cp_ctx *ctx, void (*release)(void *), void *object);

CP_NEVER_NULL char *cp_format(cp_ctx *ctx, const char *format, ...) CP_PRINTF(2);

void cp_say(cp_ctx *ctx, cp_severity severity, cp_place place, const char *format, ...)
    CP_PRINTF(4);

static inline bool cp_failure(void)
{
    return false;
}

static inline cp_place cp_in(const char *file)
{
    return (cp_place){file, 0};
}

static inline cp_place cp_at(const char *file, uint32_t line)
{
    return (cp_place){file, line};
}

/* cp_error, cp_note and cp_help yield false, so a function can end in `return cp_error(...)`.
 * Notes and help belong to the message before them. Information is what --quiet hides. */
#define cp_error(ctx, place, ...) (cp_say(ctx, CP_ERROR, place, __VA_ARGS__), cp_failure())
#define cp_note(ctx, ...) (cp_say(ctx, CP_NOTE, cp_in(NULL), __VA_ARGS__), cp_failure())
#define cp_help(ctx, ...) (cp_say(ctx, CP_HELP, cp_in(NULL), __VA_ARGS__), cp_failure())
#define cp_warning(ctx, place, ...) cp_say(ctx, CP_WARNING, place, __VA_ARGS__)
#define cp_info(ctx, place, ...) cp_say(ctx, CP_INFO, place, __VA_ARGS__)

#endif
