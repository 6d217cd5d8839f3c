#include "desktop/labels.h"

#include <utf8proc.h>

#include "base/str.h"

enum { SHARP_S = 0xDF };

static KeyboardLayout *keyboard_layout;

void labels_use_layout(KeyboardLayout *layout) {
    keyboard_layout = layout;
}

// The digits are printed on every layout's top row, even where they need Shift.
static bool may_differ(int code) {
    return (code >= KEY_A && code <= KEY_Z) || (code >= KEY_MINUS && code <= KEY_SLASH) ||
           code == KEY_ISO_LESS;
}

// A comma or a dot alone is hard to see, so a key that types what a US one does goes by its name.
static int us_key_for(int32_t character) {
    for (int code = KEY_A; code <= KEY_SLASH; code++)
        if (key_character(code) == (character == '=' ? '+' : character))
            return code;
    return NONE;
}

Label label_of_key(int code) {
    Label label = {.text = ""};
    int32_t key = keyboard_layout && may_differ(code) ? keyboard_layout(code) : 0;
    int namesake = key <= ' ' ? code : us_key_for(key);
    if (namesake != NONE)
        str_copy(label.text, sizeof label.text,
                 namesake == KEY_ISO_LESS ? "<" : key_name(namesake));
    else // The capital of a sharp s is on no key.
        utf8_encode((uint32_t)(key == SHARP_S ? key : utf8proc_toupper(key)), label.text);
    return label;
}

Label label_of(const Binding *binding) {
    Label label;
    if (binding->device == DEVICE_KEYBOARD)
        return label_of_key(binding->code);
    binding_control_name(binding, label.text, sizeof label.text);
    return label;
}
