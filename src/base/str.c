#include "base/str.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char str_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

char str_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

const char *str_after(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (str_lower(*text) != str_lower(*prefix))
            return NULL;
    return text;
}

bool str_same(const char *a, const char *b) {
    const char *rest = str_after(a, b);
    return rest && !*rest;
}

static bool is_continuation(char c) {
    return ((unsigned char)c & 0xC0) == 0x80;
}

static bool copy_part(char *out, size_t size, const char *text, size_t length) {
    bool fits = length < size;
    if (!fits)
        for (length = size - 1; length > 0 && is_continuation(text[length]);)
            length--;
    memcpy(out, text, length);
    out[length] = '\0';
    return fits;
}

bool str_copy(char *out, size_t size, const char *text) {
    return copy_part(out, size, text, strlen(text));
}

bool str_append(char *out, size_t size, const char *format, ...) {
    char tail[4352]; // More than the longest line or path.
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(tail, sizeof tail, format, arguments);
    va_end(arguments);
    size_t used = strlen(out);
    return str_copy(out + used, size - used, tail) && (size_t)length < sizeof tail;
}

const char *str_split(const char *text, char separator, char *head, size_t head_size) {
    const char *mark = strchr(text, separator);
    copy_part(head, head_size, text, mark ? (size_t)(mark - text) : strlen(text));
    return mark ? mark + 1 : NULL;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void str_sort(const char **strings, int count) {
    if (count > 1)
        qsort(strings, (size_t)count, sizeof *strings, compare_strings);
}

uint32_t utf8_next(const char **text) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead > 0xF4)
        return UTF8_INVALID;
    int extra = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3Fu >> extra);
    for (int i = 0; i < extra; i++) {
        if (!is_continuation(**text))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3Fu);
    }
    bool is_surrogate = character >= 0xD800 && character < 0xE000;
    bool is_valid = character >= SMALLEST[extra] && character <= 0x10FFFF && !is_surrogate;
    return is_valid ? character : UTF8_INVALID;
}

int utf8_encode(uint32_t character, char out[4]) {
    static const uint32_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    out[0] = (char)(LEADS[extra] | character >> (6 * extra));
    for (int i = 1; i <= extra; i++)
        out[i] = (char)(0x80 | (character >> (6 * (extra - i)) & 0x3F));
    return extra + 1;
}

bool str_is_printable(const char *text) {
    while (*text) {
        uint32_t c = utf8_next(&text);
        if (c < ' ' || (c >= 0x7F && c < 0xA0) || c == UTF8_INVALID)
            return false;
    }
    return true;
}

// Adds the digits at *text to *value, and counts them.
static int take_digits(const char **text, int base, double *value) {
    static const char DIGITS[] = "0123456789abcdef";
    for (int count = 0;; count++, (*text)++) {
        const char *digit = memchr(DIGITS, str_lower(**text), (size_t)base);
        if (!digit)
            return count;
        *value = *value * base + (double)(digit - DIGITS);
    }
}

static double take_sign(const char **text) {
    const char *after_minus_sign = str_after(*text, "\xE2\x88\x92"); // As word processors write it.
    if (after_minus_sign) {
        *text = after_minus_sign;
        return -1;
    }
    if (**text != '-' && **text != '+')
        return 1;
    return *(*text)++ == '-' ? -1 : 1;
}

static bool take_decimal(const char **text, double *value) {
    int digits = take_digits(text, 10, value);
    double exponent = 0;
    if (**text == '.' || **text == ',') {
        (*text)++;
        int decimals = take_digits(text, 10, value);
        digits += decimals;
        exponent = -decimals;
    }
    if (str_lower(**text) == 'e') {
        (*text)++;
        double sign = take_sign(text);
        double written = 0;
        if (!take_digits(text, 10, &written))
            return false;
        exponent += sign * written;
    }
    if (digits == 0 || digits > 100 || exponent < -200 || exponent > 200)
        return false;
    double power = 1;
    for (int i = (int)(exponent < 0 ? -exponent : exponent); i > 0; i--)
        power *= 10;
    *value = exponent < 0 ? *value / power : *value * power;
    return true;
}

bool str_to_number(const char *text, double *out) {
    double sign = take_sign(&text);
    double value = 0;
    const char *hex = str_after(text, "0x");
    if (hex) {
        text = hex;
        int digits = take_digits(&text, 16, &value);
        if (digits == 0 || digits > 16)
            return false;
    } else if (!take_decimal(&text, &value)) {
        return false;
    }
    *out = value == 0 ? 0 : sign * value;
    return !*text;
}

void str_from_real(char *out, size_t size, double value) {
    snprintf(out, size, "%.3f", value > -0.0005 && value <= 0 ? 0 : value);
}

bool str_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    return length >= strlen(suffix) && str_same(text + length - strlen(suffix), suffix);
}

Bytes str_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}
