#include "formats/fields.h"

#include <math.h>

#include "formats/base/text.h"

static json_t *unless_null(json_t *value)
{
    return json_is_null(value) ? NULL : value;
}

bool cp_field_root(cp_ctx *ctx, cp_file file, cp_field *root)
{
    *root = (cp_field){ctx, cp_in(file.path), cp_json_parse(ctx, file)};
    if (!root->value) return false;
    return json_is_object(root->value) || cp_field_error(root, "the file must hold a JSON object");
}

cp_field cp_member(const cp_field *object, const char *key)
{
    json_t *value = unless_null(json_object_get(object->value, key));
    return (cp_field){object->ctx, object->place, value, object, key};
}

cp_field cp_item(const cp_field *array, size_t index)
{
    json_t *value = unless_null(json_array_get(array->value, index));
    return (cp_field){array->ctx, array->place, value, array, NULL, index};
}

static void print_path(const cp_field *field, cp_buf *out)
{
    if (!field->parent) return;
    print_path(field->parent, out);
    if (field->key)
        cp_print(field->ctx, out, "%s%s", out->size ? "." : "", field->key);
    else
        cp_print(field->ctx, out, "[%zu]", field->index);
}

void cp_field_say(const cp_field *field, const char *format, ...)
{
    cp_buf text = {0};
    print_path(field, &text);
    if (text.size) cp_print(field->ctx, &text, ": ");
    va_list arguments;
    va_start(arguments, format);
    cp_vprint(field->ctx, &text, format, arguments);
    va_end(arguments);
    cp_say(field->ctx, CP_ERROR, field->place, "%s", cp_buf_text(field->ctx, &text));
}

bool cp_field_keys(const cp_field *object, const char *const *known)
{
    if (!json_is_object(object->value)) return cp_field_error(object, "must be an object");
    const char *key;
    json_t *value;
    json_object_foreach (object->value, key, value) {
        const char *const *name = known;
        while (*name && !cp_equal(*name, key)) name++;
        if (*name || cp_equal(key, "comment") || cp_equal(key, "$schema")) continue;
        cp_field_say(object, "unknown key '%s'", key);
        if (cp_suggest(object->ctx, key, known)) return false;
        return cp_help(object->ctx, "use %s", cp_join_choices(object->ctx, known));
    }
    return true;
}

bool cp_field_required(const cp_field *object, const char *key)
{
    return cp_member(object, key).value || cp_field_error(object, "'%s' is missing", key);
}

bool cp_field_array(const cp_field *field, size_t min, size_t max)
{
    const size_t size = json_array_size(field->value);
    if (json_is_array(field->value) && size >= min && size <= max) return true;
    if (min == max) return cp_field_error(field, "must be a list of %zu items", min);
    return cp_field_error(field, "must be a list of %zu to %zu items", min, max);
}

bool cp_field_int(const cp_field *field, int32_t min, int32_t max, int32_t *value)
{
    if (!field->value) return true;
    double number = json_is_number(field->value) ? json_number_value(field->value) : (double)NAN;
    int64_t parsed;
    if (json_is_string(field->value) && cp_parse_number(json_string_value(field->value), &parsed))
        number = (double)parsed;
    if (!(number >= min && number <= max && number == floor(number)))
        return cp_field_error(field, "must be a whole number from %d to %d", min, max);
    *value = (int32_t)number;
    return true;
}

bool cp_field_real(const cp_field *field, double min, double max, double *value)
{
    if (!field->value) return true;
    const double number = json_number_value(field->value);
    if (!json_is_number(field->value) || number < min || number > max)
        return cp_field_error(field, "must be a number from %g to %g", min, max);
    *value = number;
    return true;
}

bool cp_member_int(const cp_field *object, const char *key, int32_t min, int32_t max,
                   int32_t *value)
{
    const cp_field field = cp_member(object, key);
    return cp_field_int(&field, min, max, value);
}

bool cp_member_real(const cp_field *object, const char *key, double min, double max, double *value)
{
    const cp_field field = cp_member(object, key);
    return cp_field_real(&field, min, max, value);
}

bool cp_member_flag(const cp_field *object, const char *key, bool *value)
{
    const cp_field field = cp_member(object, key);
    if (!field.value) return true;
    *value = json_is_true(field.value);
    return json_is_boolean(field.value) || cp_field_error(&field, "must be true or false");
}

bool cp_member_text(const cp_field *object, const char *key, const char **value)
{
    const cp_field field = cp_member(object, key);
    if (!field.value) return true;
    if (!json_is_string(field.value)) return cp_field_error(&field, "must be a string");
    *value = json_string_value(field.value);
    return true;
}
