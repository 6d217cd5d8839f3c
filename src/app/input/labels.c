#include "app/input/labels.h"

#include <SDL.h>
#include <utf8proc.h>

#include "base/str.h"

// The digits are printed on every layout's top row, even where they need Shift.
static bool may_differ(int code) {
    return (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z) ||
           (code >= SDL_SCANCODE_MINUS && code <= SDL_SCANCODE_SLASH) || code == KEY_ISO_LESS;
}

// A comma or a dot alone is hard to see, so a key that types what a US one does goes by its name.
static int us_key_for(SDL_Keycode character) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; code++)
        if (key_character(code) == (character == '=' ? '+' : character))
            return code;
    return NONE;
}

Label label_of_key(int code) {
    Label label = {""};
    SDL_Keycode key = may_differ(code) ? SDL_GetKeyFromScancode((SDL_Scancode)code) : 0;
    int namesake = key <= ' ' || key & SDLK_SCANCODE_MASK ? code : us_key_for(key);
    if (namesake != NONE)
        str_copy(label.text, sizeof label.text,
                 namesake == KEY_ISO_LESS ? "<" : key_name(namesake));
    else // The capital of a sharp s is on no key.
        utf8_encode((uint32_t)(key == 0xDF ? key : utf8proc_toupper(key)), label.text);
    return label;
}

Label label_of(const Binding *binding) {
    Label label;
    if (binding->device == DEVICE_KEYBOARD)
        return label_of_key(binding->code);
    binding_control_name(binding, label.text, sizeof label.text);
    return label;
}
