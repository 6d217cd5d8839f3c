// base/str.h: strings and numbers, free of the C locale. Text is UTF-8, and utf8proc reads it.
//
//     for (const char *next = text; *next;)
//         draw(utf8_next(&next));
#pragma once

#include "base/common.h"

// For keywords and file formats: these ignore the case of ASCII letters alone. str_after gives what
// follows a prefix, or NULL.
bool str_same(const char *a, const char *b);
const char *str_after(const char *text, const char *prefix);
bool str_ends_with(const char *text, const char *suffix);

// For names that users choose: it ignores the case of any letter, and how accents are encoded.
bool str_same_folded(const char *a, const char *b);

// Without its NUL.
Bytes str_bytes(const char *text);

// A byte that is not ASCII is left as it is.
char str_lower(char c);
char str_upper(char c);

// Always terminate, and cut at a whole character. False if the text did not fit.
bool str_copy(char *out, size_t size, const char *text);
bool str_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);

// Splits "head.tail" at its first `separator`. Gives the tail, or NULL if there is none.
const char *str_split(const char *text, char separator, char *head, size_t head_size);

// By their bytes.
void str_sort(const char **strings, int count);

// Decodes one character and steps over it. A malformed byte gives UTF8_INVALID.
enum { UTF8_INVALID = 0xFFFD };
uint32_t utf8_next(const char **text);

// Gives the number of bytes. It adds no NUL.
int utf8_encode(uint32_t character, char out[4]);

// Takes off the last character, as Backspace does.
void utf8_drop_last(char *text);

bool utf8_is_control(uint32_t character);

// Valid UTF-8, with no control characters.
bool str_is_printable(const char *text);

// The whole text must be one finite number: decimal with a point or a comma and an optional
// exponent, or 0x and hex digits.
bool str_to_number(const char *text, double *out);

// Three decimals, and never "-0.000".
void str_from_real(char *out, size_t size, double value);

// Minutes and seconds, as in "4:05".
typedef struct {
    char text[24];
} ClockText;

ClockText str_clock(int seconds);

// To the hundredth, as in "41.07" or "1:04.50".
ClockText str_time(float seconds);
