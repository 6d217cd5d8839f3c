#include "app/input/labels.h"

#include <SDL.h>
#include <utf8proc.h>

#include "base/str.h"

// The digits are printed on every layout's top row, even where they need Shift.
static bool may_differ(int code) {
    return (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z) ||
           (code >= SDL_SCANCODE_MINUS && code <= SDL_SCANCODE_SLASH) || code == KEY_ISO_LESS;
}

Label label_of_key(int code) {
    Label label = {""};
    SDL_Keycode key = may_differ(code) ? SDL_GetKeyFromScancode((SDL_Scancode)code) : 0;
    bool is_as_in_us = key == (code == SDL_SCANCODE_EQUALS ? '=' : key_character(code));
    if (key <= ' ' || key & SDLK_SCANCODE_MASK || is_as_in_us)
        str_copy(label.text, sizeof label.text, code == KEY_ISO_LESS ? "<" : key_name(code));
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
