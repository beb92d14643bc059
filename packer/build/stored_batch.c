/* Each type is described once, by a function that writes or reads as its archive says. The cache
 * vouches for the bytes, and for their coming from this very program. */
#include "packer/build/stored_batch.h"

#include <string.h>

#include "formats/base/file.h"

typedef struct {
    cp_ctx *ctx;
    bool reading;
    cp_reader in;
    cp_buf out;
} archive;

static void pass_bytes(archive *a, void *data, size_t size)
{
    if (a->reading)
        memcpy(data, cp_take(&a->in, size).data, size);
    else
        cp_put(a->ctx, &a->out, data, size);
}

#define PASS(a, field) pass_bytes(a, &(field), sizeof(field))

#define PASS_EACH(a, vec, pass_element)                                                            \
    do {                                                                                           \
        PASS(a, (vec).count);                                                                      \
        if ((a)->reading) {                                                                        \
            (vec).at = CP_NEW((a)->ctx, __typeof__(*(vec).at), (vec).count);                       \
            (vec).capacity = (vec).count;                                                          \
        }                                                                                          \
        CP_EACH (element, vec) pass_element(a, element);                                           \
    } while (0)

static void pass_span(archive *a, cp_span *span)
{
    PASS(a, span->size);
    if (a->reading)
        *span = cp_take(&a->in, span->size);
    else
        cp_put_span(a->ctx, &a->out, *span);
}

static void pass_text(archive *a, const char **text)
{
    cp_span span = {(const uint8_t *)*text, *text ? strlen(*text) + 1 : 0};
    pass_span(a, &span);
    *text = span.size ? (const char *)span.data : NULL;
}

static void pass_plane(archive *a, cp_plane *plane)
{
    pass_text(a, &plane->name);
    pass_text(a, &plane->owner);
    pass_span(a, &plane->bytes);
    PASS(a, plane->role), PASS(a, plane->lead), PASS(a, plane->room), PASS(a, plane->alignment);
    PASS(a, plane->filter), PASS(a, plane->fixed), PASS(a, plane->is_patched),
        PASS(a, plane->address);
}

static void pass_symbol(archive *a, cp_symbol *symbol)
{
    pass_text(a, &symbol->name);
    PASS(a, symbol->value);
}

static void pass_fixup(archive *a, cp_fixup *fixup)
{
    pass_text(a, &fixup->plane), pass_text(a, &fixup->entry);
    pass_text(a, &fixup->suffix), pass_text(a, &fixup->what);
    PASS(a, fixup->kind), PASS(a, fixup->offset), PASS(a, fixup->addend);
}

static void pass_claim(archive *a, cp_claim *claim)
{
    pass_text(a, &claim->what);
    PASS(a, claim->range);
}

static void pass_demand(archive *a, cp_demand *demand)
{
    pass_text(a, &demand->what), pass_text(a, &demand->help);
    PASS(a, demand->value), PASS(a, demand->is_choice);
}

/* The meta file and the preview are not stored: what wants them bypasses the cache. */
static void pass_asset(archive *a, cp_asset **at)
{
    if (a->reading) *at = cp_asset_new(a->ctx, NULL);
    cp_asset *asset = *at;
    pass_text(a, &asset->name), pass_text(a, &asset->viewer);
    PASS_EACH(a, asset->planes, pass_plane);
    PASS_EACH(a, asset->constants, pass_symbol);
    PASS_EACH(a, asset->fixups, pass_fixup);
    PASS_EACH(a, asset->claims, pass_claim);
    PASS_EACH(a, asset->demands, pass_demand);
    PASS_EACH(a, asset->remarks, pass_text);
}

static void pass_file(archive *a, cp_file *file)
{
    pass_text(a, &file->path);
    pass_span(a, &file->content);
}

static void pass_message(archive *a, cp_message *message)
{
    pass_text(a, &message->place.file), pass_text(a, &message->text);
    PASS(a, message->place.line), PASS(a, message->severity);
}

static void pass_results(archive *a, cp_batch *batch)
{
    bool shares = batch->shared;
    PASS(a, shares);
    if (shares) pass_asset(a, &batch->shared);
    CP_EACH (request, batch->requests) PASS_EACH(a, (*request)->assets, pass_asset);
}

cp_span cp_batch_key(cp_ctx *ctx, const cp_stage *stage, const cp_batch *batch)
{
    archive a = {ctx};
    cp_print(ctx, &a.out, "%s\n", stage->name);
    CP_EACH (at, batch->requests) {
        cp_request *request = *at;
        pass_text(&a, &request->name);
        pass_file(&a, &request->source);
        PASS(&a, request->purpose), PASS(&a, request->settings.count);
        CP_EACH (setting, request->settings) {
            cp_print(ctx, &a.out, "%s=", setting->option->name);
            pass_text(&a, &setting->text);
        }
    }
    return cp_buf_span(a.out);
}

cp_span cp_store_batch(cp_ctx *ctx, cp_batch *batch)
{
    archive a = {ctx};
    PASS_EACH(&a, ctx->inputs, pass_file);
    PASS_EACH(&a, ctx->messages, pass_message);
    CP_EACH (request, batch->requests) PASS(&a, (*request)->place.line);
    pass_results(&a, batch);
    return cp_buf_span(a.out);
}

bool cp_restore_batch(cp_ctx *ctx, cp_span stored, cp_batch *batch)
{
    archive a = {ctx, true, {stored}};
    cp_ctx then = {0};
    PASS_EACH(&a, then.inputs, pass_file);
    PASS_EACH(&a, then.messages, pass_message);
    CP_EACH (input, then.inputs) {
        cp_span now = {0};
        if (!cp_peek(ctx, input->path, &now) || !cp_span_equal(now, input->content)) return false;
    }
    /* A message about a line of the list moves with that line. */
    uint32_t *lines = CP_NEW(ctx, uint32_t, batch->requests.count);
    pass_bytes(&a, lines, batch->requests.count * sizeof *lines);
    CP_EACH (message, then.messages) {
        cp_place place = message->place;
        for (size_t i = 0; i < batch->requests.count; i++)
            if (message->place.line == lines[i] &&
                cp_equal(place.file, batch->requests.at[i]->place.file))
                place = batch->requests.at[i]->place;
        if (message->severity != CP_INFO)
            cp_say(ctx, message->severity, place, "%s", message->text);
    }
    CP_EACH (input, then.inputs) CP_PUSH(ctx, ctx->inputs, *input);
    pass_results(&a, batch);
    return true;
}
