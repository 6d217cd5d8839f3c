#include "app/cli/terminal.h"

#include <string.h>

#include "os/system.h"

bool terminal_take_line(Terminal *terminal, Bytes *out) {
    for (int i = 0; i < TEXT_MAX_LINE && !terminal->has_ended; i++) {
        uint8_t byte = '\n';
        int size = os_poll_standard_input(&byte, 1);
        terminal->has_ended = size == NONE;
        if (size == 0)
            return false;
        if (byte == '\n') {
            *out = (Bytes){terminal->text, terminal->size};
            terminal->size = 0;
            return true;
        }
        if (terminal->size < sizeof terminal->text)
            terminal->text[terminal->size++] = byte;
    }
    return false;
}

void terminal_complain(const Error *error) {
    const char *cause = strstr(error->text, ": ");
    log_line("podbay: %s", cause ? cause + 2 : error->text);
}
