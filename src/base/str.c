#include "base/str.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/arena.h"

char str_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

char str_upper(char c) {
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

const char *str_after(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (*text != *prefix && str_lower(*text) != str_lower(*prefix))
            return NULL;
    return text;
}

bool str_same(const char *a, const char *b) {
    const char *rest = str_after(a, b);
    return rest && !*rest;
}

bool str_same_folded(const char *a, const char *b) {
    Arena scratch = {0};
    bool is_same = strcmp(arena_fold(&scratch, a), arena_fold(&scratch, b)) == 0;
    arena_free(&scratch);
    return is_same;
}

// Of the character that begins with this byte; 0 if none can.
static int character_size(char first) {
    return utf8proc_utf8class[(unsigned char)first];
}

// The most bytes of a longer text, up to `length`, that end with a whole character.
static size_t whole_length(const char *text, size_t length) {
    while (length > 0 && character_size(text[length]) == 0)
        length--;
    return length;
}

static bool copy_part(char *out, size_t size, const char *text, size_t length) {
    bool fits = length < size;
    if (!fits)
        length = whole_length(text, size - 1);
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
    if ((unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;
    utf8proc_int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    if (size > 0) {
        *text += size;
        return (uint32_t)character;
    }
    // All that there is of a broken character counts as one.
    int left = character_size(*(*text)++) - 1;
    while (left-- > 0 && character_size(**text) == 0)
        (*text)++;
    return UTF8_INVALID;
}

int utf8_encode(uint32_t character, char out[4]) {
    return (int)utf8proc_encode_char((utf8proc_int32_t)character, (uint8_t *)out);
}

void utf8_drop_last(char *text) {
    if (*text)
        text[whole_length(text, strlen(text) - 1)] = '\0';
}

bool utf8_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0); // Unicode will add none.
}

bool str_is_printable(const char *text) {
    while (*text) {
        uint32_t c = utf8_next(&text);
        if (utf8_is_control(c) || c == UTF8_INVALID)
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

ClockText str_clock(int seconds) {
    ClockText clock = {""};
    str_append(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

ClockText str_time(float seconds) {
    int hundredths = (int)(100 * seconds + 0.5f);
    ClockText time = str_clock(hundredths / 100);
    if (hundredths < 6000)
        snprintf(time.text, sizeof time.text, "%d", hundredths / 100);
    str_append(time.text, sizeof time.text, ".%02d", hundredths % 100);
    return time;
}
