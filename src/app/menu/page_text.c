// The page on which a callsign, an address, a password or a line of chat is typed.
#include "app/shell/shell.h"

#include <string.h>

#include "base/str.h"
#include "desktop/console.h"

void page_text_open(Shell *shell, PageId page, Typing typing, const char *text) {
    shell->typing = typing;
    str_copy(shell->typing.text, typing.size, text);
    shell_open_page(shell, page);
}

static void add_text(Typing *typing, const char *text) {
    if (text && str_is_printable(text) && strlen(typing->text) + strlen(text) < typing->size)
        str_append(typing->text, typing->size, "%s", text);
}

bool page_text_takes(Shell *shell, const SDL_Event *event) {
    if (!page_is_for_text(shell->page))
        return false;
    if (event->type == SDL_TEXTINPUT)
        add_text(&shell->typing, event->text.text);
    if (event->type != SDL_KEYDOWN)
        return false;
    if (event->key.keysym.sym == SDLK_v && event->key.keysym.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        add_text(&shell->typing, pasted);
        SDL_free(pasted);
    }
    if (event->key.repeat && event->key.keysym.scancode == SDL_SCANCODE_BACKSPACE)
        menu_feed(&shell->menu, (Touch){DEVICE_KEYBOARD, SDL_SCANCODE_BACKSPACE, .value = 1});
    return key_character((int)event->key.keysym.scancode) >= ' '; // Not the menu's here.
}

// With a pad, up and down turn the last letter, right adds one and left takes one away.
static void edit(Typing *typing, MenuMove move) {
    static const char LETTERS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.: ";
    const int count = COUNT_OF(LETTERS) - 1;
    char *text = typing->text;
    size_t length = strlen(text);
    const char *letter = length ? strchr(LETTERS, text[length - 1]) : NULL;
    bool turns = move == MOVE_UP || move == MOVE_DOWN;
    if (turns && letter)
        text[length - 1] =
            LETTERS[(letter - LETTERS + count + (move == MOVE_DOWN ? 1 : -1)) % count];
    else if (turns || move == MOVE_RIGHT)
        add_text(typing, length ? "a" : "A");
    while ((move == MOVE_LEFT || move == MOVE_CLEAR) && length > 0) {
        bool is_within_letter = (text[--length] & 0xC0) == 0x80;
        text[length] = '\0';
        if (!is_within_letter)
            break;
    }
}

// Of a secret, only the last letter shows. Of a long text, only the end.
static void draw_text(Menu *menu, const Typing *typing) {
    char shown[sizeof typing->text + 1] = "";
    for (const char *next = typing->text; *next;) {
        const char *letter = next;
        utf8_next(&next);
        if (typing->is_secret && *next)
            str_append(shown, sizeof shown, "*");
        else
            str_append(shown, sizeof shown, "%.*s", (int)(next - letter), letter);
    }
    str_append(shown, sizeof shown, "_");
    float width = (MENU_WIDTH - 72) * menu->scale;
    const Font *fonts = menu->overlay->fonts;
    TextSize size = (float)font_width(&fonts[TEXT_LARGE], shown) > width ? TEXT_BIG : TEXT_LARGE;
    const char *tail = shown;
    while ((float)font_width(&fonts[size], tail) > width)
        utf8_next(&tail);
    overlay_text(menu->overlay, menu_at(menu, 36, 140),
                 (TextStyle){size, CONSOLE_AMBER, ALIGN_LEFT, false}, "%s", tail);
}

void page_text(Shell *shell, const DesktopFrame *frame) {
    Menu *menu = &shell->menu;
    Typing *typing = &shell->typing;
    menu_begin(menu, frame->layout, MENU_WIDTH, 200, typing->heading);
    edit(typing, menu->press.move);
    draw_text(menu, typing);
    bool is_done = menu_button(menu, "Done",
                               "Type it. On a pad, up and down turn the last letter, right adds "
                               "one, and left takes one away.");
    Error error;
    if (is_done && typing->check && !typing->check(typing->text, &error)) {
        shell_notify(shell, error.text);
        is_done = false;
    }
    if (menu_end(menu, shell_notice(shell)) || is_done)
        shell_go(shell, shell->parents[shell->page]);
    if (is_done)
        typing->use(shell, typing->text);
}
