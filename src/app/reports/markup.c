#include "app/reports/markup.h"

#include <string.h>

static void write_escaped(Writer *page, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            write_text(page, arena_format(page->arena, "&#%d;", *text));
        else
            write_bytes(page, text, 1);
    }
}

void write_markup(Writer *page, const char *markup, const char *const *words) {
    for (; *markup; markup++) {
        if (*markup == '%')
            write_escaped(page, *words++);
        else
            write_bytes(page, markup, 1);
    }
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
