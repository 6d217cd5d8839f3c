// reports/markup.h: writing HTML in which words from users and content stay text.
#pragma once

#include "base/bytes.h"

// Each % stands for the next of the words, escaped for an element or a quoted attribute.
void write_markup(Writer *page, const char *markup, const char *const *words, int count);

#define MARKUP(page, markup, ...)                                                                  \
    write_markup(page, markup, (const char *[]){__VA_ARGS__},                                      \
                 COUNT_OF(((const char *[]){__VA_ARGS__})))

// The doctype, the title and the style sheet.
void write_page_head(Writer *page, const char *title, Bytes style);
