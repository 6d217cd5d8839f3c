#include "reports/markup.h"

#include <string.h>

// Gives the rest, from the first of `stops` on.
static const char *write_until(Writer *page, const char *text, const char *stops) {
    size_t length = strcspn(text, stops);
    write_bytes(page, text, length);
    return text + length;
}

static void write_escaped(Writer *page, const char *text) {
    while (*(text = write_until(page, text, "<>&\"'")))
        write_text(page, arena_format(page->arena, "&#%d;", *text++));
}

void write_markup(Writer *page, const char *markup, const char *const *words, int count) {
    for (int i = 0; i < count && *(markup = write_until(page, markup, "%")); i++, markup++)
        write_escaped(page, words[i]);
    write_text(page, markup);
}

void write_page_head(Writer *page, const char *title, Bytes style) {
    MARKUP(page,
           "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
           "<meta name=viewport content=\"width=device-width,initial-scale=1\">\n"
           "<title>%</title>\n<style>\n",
           title);
    write_bytes(page, style.data, style.size);
    write_text(page, "</style>\n");
}
