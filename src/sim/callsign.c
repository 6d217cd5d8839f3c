#include "sim/callsign.h"

#include <string.h>
#include <uchar.h>
#include <utf8proc.h>

#include "base/random.h"
#include "base/str.h"

enum { MOST_PARTS = 8 * CALLSIGN_SIZE }; // A ligature of three bytes may stand for 18 letters.
enum { BRAILLE_BLANK = 0x2800 };

// What is seen of a callsign: one character for each that a reader can tell apart.
typedef struct {
    int32_t characters[MOST_PARTS];
    int count;
} Skeleton;

// Each Latin letter, and then what passes for it in either case.
static const char32_t *const LOOK_ALIKES[] = {
    U"aАаΑαɑᴀ", U"bВвΒЬьʙ", U"cСсϹϲᴄ",   U"dԁᴅ",    U"eЕеΕᴇ",
    U"gɡɢԌ",    U"hНнΗҺһʜ", U"jЈјϳȷᴊ",   U"kКкΚκᴋ", U"lIi1|ІіΙιӀӏıɩɪǀʟ",
    U"mМмΜᴍ",   U"nΝɴ",     U"o0ОоΟοօᴏ", U"pРрΡρᴘ", U"qԚԛ",
    U"rʀ",      U"sЅѕꜱ",    U"tТтΤτᴛ",   U"uυսᴜ",   U"vνѴѵᴠ",
    U"wԜԝᴡ",    U"xХхΧχ",   U"yУуΥγҮүʏ", U"zΖᴢ"};

static int32_t plain_form(int32_t character) {
    for (int i = 0; i < COUNT_OF(LOOK_ALIKES); i++)
        for (const char32_t *alike = LOOK_ALIKES[i]; *alike; alike++)
            if ((int32_t)*alike == character)
                return (int32_t)LOOK_ALIKES[i][0];
    return utf8proc_tolower(character);
}

static bool is_invisible(int32_t character) {
    utf8proc_category_t kind = utf8proc_category(character);
    return kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_CF ||
           kind == UTF8PROC_CATEGORY_CC || character == BRAILLE_BLANK;
}

static Skeleton skeleton_of(const char *callsign) {
    Skeleton skeleton = {0};
    int32_t parts[MOST_PARTS];
    utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)callsign, (utf8proc_ssize_t)strlen(callsign), parts, MOST_PARTS,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE |
            UTF8PROC_LUMP);
    for (int i = 0; i < count && count <= MOST_PARTS; i++)
        if (!is_invisible(parts[i]))
            skeleton.characters[skeleton.count++] = plain_form(parts[i]);
    return skeleton;
}

CallsignShape callsign_shape(const char *callsign) {
    Skeleton skeleton = skeleton_of(callsign);
    return hash_bytes(HASH_START, skeleton.characters, (size_t)skeleton.count * sizeof(int32_t));
}

bool callsign_is_among(const char *callsign, const CallsignShape *shapes, int count) {
    CallsignShape shape = callsign_shape(callsign);
    for (int i = 0; i < count; i++)
        if (shapes[i] == shape)
            return true;
    return false;
}

bool callsign_check(const char *callsign, Error *error) {
    return (*callsign && strlen(callsign) < CALLSIGN_SIZE && str_is_printable(callsign) &&
            !strchr(callsign, '.') && !str_same(callsign, "world") &&
            !str_same(callsign, "none")) ||
           FAIL(error, "a pilot's name is 1 to %d bytes of text with no dot, and not world or none",
                CALLSIGN_SIZE - 1);
}

// Punctuation is passed over, so "[Operator]" does too.
static bool begins_with_word(const Skeleton *skeleton, const char *word) {
    for (int i = 0; i < skeleton->count && *word; i++) {
        utf8proc_category_t kind = utf8proc_category(skeleton->characters[i]);
        bool is_punctuation = kind >= UTF8PROC_CATEGORY_PC && kind <= UTF8PROC_CATEGORY_SO;
        if (!is_punctuation && skeleton->characters[i] != *word++)
            return false;
    }
    return !*word;
}

// These would turn round, or break, the line that the callsign stands in.
static bool steers_text(const char *callsign) {
    static const int STEERING[] = {
        UTF8PROC_BIDI_CLASS_LRE, UTF8PROC_BIDI_CLASS_RLE, UTF8PROC_BIDI_CLASS_LRO,
        UTF8PROC_BIDI_CLASS_RLO, UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI,
        UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI, UTF8PROC_BIDI_CLASS_PDI};
    while (*callsign) {
        const utf8proc_property_t *it = utf8proc_get_property((int32_t)utf8_next(&callsign));
        if (it->category == UTF8PROC_CATEGORY_ZL || it->category == UTF8PROC_CATEGORY_ZP)
            return true;
        for (int i = 0; i < COUNT_OF(STEERING); i++)
            if (it->bidi_class == STEERING[i])
                return true;
    }
    return false;
}

bool callsign_check_public(const char *callsign, Error *error) {
    if (!callsign_check(callsign, error))
        return false;
    Skeleton skeleton = skeleton_of(callsign);
    if (skeleton.count == 0)
        return FAIL(error, "a callsign cannot be blank");
    if (steers_text(callsign))
        return FAIL(error, "a callsign cannot hold marks that turn text round or break a line");
    return !begins_with_word(&skeleton, "operator") ||
           FAIL(error, "a callsign cannot begin with 'Operator': only the host speaks so");
}
