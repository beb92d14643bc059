#include "packer/stage/table.h"

#include <inttypes.h>
#include <math.h>

typedef enum { BYTE, LOW, HIGH, WORD, SPLIT } value_format;

#define VALUE .min = -0x8000, .max = 0xffff

static const cp_option options[] = {
    {"count", CP_NUMBER, "how many values; else 256", .min = 1, .max = 0x10000},
    {"min", CP_NUMBER, "sine: the lowest value; else 0", VALUE},
    {"max", CP_NUMBER, "sine: the highest value; else 255", VALUE},
    {"period", CP_NUMBER, "sine: values in a full turn; else count", .min = 1, .max = 0x40000},
    {"phase", CP_NUMBER, "sine: start this many values into the turn", VALUE},
    {"from", CP_NUMBER, "ramp, multiply: the first value; else 0", VALUE},
    {"to", CP_NUMBER, "ramp: the last value; else it rises by 1", VALUE},
    {"by", CP_NUMBER, "multiply: the factor", VALUE},
    {"divide", CP_NUMBER, "multiply, squares: divide by this, rounding down", .min = 1,
     .max = 0x10000},
    {"format", CP_CHOICE,
     "bytes, one half of each value, words, or all low and then all high bytes",
     .choices = (const char *const[]){"byte", "low", "high", "word", "split", NULL}},
    {0},
};

/* The options, with their defaults. */
typedef struct {
    int64_t min, max, period, phase, from, to, steps, by, divide;
} terms;

static terms terms_of(const cp_settings *s, int64_t count)
{
    const int64_t from = cp_get_number(s, "from", 0), steps = CP_MAX(count - 1, 1);
    return (terms){
        .min = cp_get_number(s, "min", 0),
        .max = cp_get_number(s, "max", 255),
        .period = cp_get_number(s, "period", count),
        .phase = cp_get_number(s, "phase", 0),
        .from = from,
        .to = cp_get_number(s, "to", from + steps),
        .steps = steps,
        .by = cp_get_number(s, "by", 1),
        .divide = cp_get_number(s, "divide", 1),
    };
}

/* Halves round away from the middle, so that the two half-waves mirror each other. */
static int64_t sine(const terms *t, int64_t index)
{
    const double turn = (double)((index + t->phase) % t->period) / (double)t->period;
    const double swing = (double)(t->max - t->min) / 2 * sin(2 * M_PI * turn);
    /* Libraries differ in sin's last bit, which must not decide a tie. */
    const double nudge = swing < -1e-7 ? -1e-7 : 1e-7;
    return (int64_t)floor((double)(t->min + t->max) / 2 + swing + nudge + 0.5);
}

static int64_t divide_down(int64_t a, int64_t b)
{
    return a / b - (a % b < 0);
}

static int64_t ramp(const terms *t, int64_t index)
{
    return t->from + divide_down(2 * (t->to - t->from) * index + t->steps, 2 * t->steps);
}

static int64_t multiply(const terms *t, int64_t index)
{
    return t->from + divide_down(index * t->by, t->divide);
}

static int64_t squares(const terms *t, int64_t index)
{
    return index * index / t->divide;
}

static const char *const sources[] = {"sine", "ramp", "multiply", "squares", NULL};

static const struct {
    int64_t (*value)(const terms *t, int64_t index);
    const char *options;
} kinds[] = {
    {sine, "count, format, min, max, period, phase"},
    {ramp, "count, format, from, to"},
    {multiply, "count, format, from, by, divide"},
    {squares, "count, format, divide"},
};

static bool check_options(cp_ctx *ctx, const cp_request *request, const char *allowed)
{
    const cp_strings names = cp_split(ctx, allowed, ',');
    for (const cp_option *option = options; option->name; option++) {
        bool ok = !cp_get(&request->settings, option->name);
        CP_EACH (name, names) ok |= cp_equal(*name, option->name);
        if (!ok)
            return cp_error(ctx, request->place, "a %s table has no '%s'; it takes %s",
                            request->source.path, option->name, allowed);
    }
    return true;
}

static bool convert(cp_ctx *ctx, cp_batch *batch)
{
    cp_request *request = batch->requests.at[0];
    size_t kind = 0;
    while (kind + 1 < CP_COUNT(kinds) && !cp_equal(sources[kind], request->source.path)) kind++;
    if (!check_options(ctx, request, kinds[kind].options)) return false;
    const value_format format = (value_format)cp_get_number(&request->settings, "format", BYTE);
    const int64_t count = cp_get_number(&request->settings, "count", 256);
    const int64_t span = format == BYTE ? 0x100 : 0x10000;
    const terms given = terms_of(&request->settings, count);
    cp_buf bytes = {0}, high_bytes = {0};
    for (int64_t i = 0; i < count; i++) {
        const int64_t value = kinds[kind].value(&given, i);
        if (value < -span / 2 || value >= span) {
            cp_error(ctx, request->place,
                     "value number %" PRId64 " is %" PRId64 ", too large for %s", i, value,
                     format == BYTE ? "a byte" : "two bytes");
            return format == BYTE && cp_help(ctx, "give it the format split, word, low or high");
        }
        cp_put_le(ctx, &bytes, (uint64_t)value >> (format == HIGH ? 8 : 0), format == WORD ? 2 : 1);
        if (format == SPLIT) cp_put_byte(ctx, &high_bytes, (uint32_t)value >> 8);
    }
    cp_put_span(ctx, &bytes, cp_buf_span(high_bytes));
    cp_asset *asset = cp_asset_add(ctx, request);
    CP_PUSH(ctx, asset->planes, (cp_plane){.name = "data", .bytes = cp_buf_span(bytes)});
    cp_asset_figure(ctx, asset, "count", (int32_t)count);
    return true;
}

const cp_stage cp_table_stage = {
    .name = "table",
    .summary = "compute a sine, ramp, multiply or squares table",
    .examples =
        (const char *const[]){
            "c64pack table sine --min 50 --max 229 -o bounce",
            "c64pack table multiply --from 0x400 --by 40 --count 25 --format split", NULL},
    .options = options,
    .planes = (const char *const[]){"data", NULL},
    .sources = sources,
    .is_quick = true,
    .convert = convert,
};
