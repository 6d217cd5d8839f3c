#include "app/menu/spec_card.h"

#include <string.h>

#include "base/str.h"
#include "desktop/console.h"

enum { BARS = 4, WIDTH = 740, HEIGHT = 168 };

typedef struct {
    const char *words, *unit;
    float value;
} Bar;

static void measure(const Defs *defs, int vehicle, Bar out[BARS]) {
    if (defs->game == GAME_VTV) {
        const VtvDef *def = &defs->vtv.vtvs[vehicle];
        const Bar bars[BARS] = {{"Top speed", " km/h", def->top_m_s * 3.6f},
                                {"Thrust", " m/s\xC2\xB2", def->thrust_m_s2},
                                {"Grip", " m/s\xC2\xB2", def->grip_m_s2},
                                {"Armour", "", def->armor}};
        memcpy(out, bars, sizeof bars);
        return;
    }
    const MechDef *def = &defs->mech.mechs[vehicle];
    Bar bars[BARS] = {{"Mass", " t", (float)def->tons},
                      {"Top speed", " km/h", def->top_kmh},
                      {"Armour", "", 0},
                      {"Firepower", "/s", 0}};
    for (int i = 0; i < MECH_ZONES; i++)
        bars[2].value += def->zones[i].armor;
    for (int i = 0; i < def->weapon_count; i++) {
        const WeaponDef *weapon = &defs->mech.weapons[def->subsystems[def->weapons[i]].weapon];
        bars[3].value += weapon->damage / weapon->recharge_s;
    }
    memcpy(out, bars, sizeof bars);
}

// Such as "3 x LASER, 2 x PPC", from labels such as "LASER 1".
static void list_equipment(const View *view, char *out, size_t size) {
    char words[MECH_MAX_WEAPONS + PRESET_MAX_SYSTEMS][32];
    const char *names[COUNT_OF(words)];
    int count = 0;
    for (int i = 0; i < view_own_vehicle(view)->mech.weapon_count; i++)
        names[count++] =
            view_own_vehicle(view)->subsystems[view_own_vehicle(view)->mech.weapons[i]].label;
    for (int i = 0; view->catalog->course && i < view_own_vehicle(view)->subsystem_count; i++)
        if (view_own_vehicle(view)->subsystems[i].vtv.kind < GEAR_LIFT_CUT ||
            view_own_vehicle(view)->subsystems[i].vtv.kind == GEAR_EJECT)
            names[count++] = view_own_vehicle(view)->subsystems[i].label;
    for (int i = 0; i < count; i++) {
        size_t length = strlen(names[i]);
        bool is_numbered = length > 2 && names[i][length - 2] == ' ' && length < sizeof words[i];
        str_copy(words[i], is_numbered ? length - 1 : sizeof words[i], names[i]);
        names[i] = words[i];
    }
    str_sort(names, count);
    out[0] = '\0';
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcmp(names[end], names[first]) == 0)
            end++;
        str_append(out, size, "%s%d \xC3\x97 %s", first ? ",  " : "", end - first, names[first]);
    }
}

void spec_card_draw(Menu *menu, const Layout *layout, const Defs *defs, const View *view) {
    const VehicleCard *card = &defs->vehicles[view_pilot(view)->vehicle];
    float scale = menu->scale;
    float edge = menu->column.x + menu->column.width;
    float left = (edge + (float)layout->window.width) / 2 - WIDTH / 2.0f * scale;
    Point origin = {left, menu_at(menu, 0, 720 - 16 - HEIGHT).y};
    overlay_fill(menu->overlay, (Box){origin.x, origin.y, WIDTH * scale, HEIGHT * scale},
                 0xE00A0E12);
    char equipment[200];
    list_equipment(view, equipment, sizeof equipment);
    float x = left + 20 * scale;
    overlay_text_within(menu->overlay, (Point){x, origin.y + 34 * scale},
                        (TextStyle){TEXT_LARGE, CONSOLE_BRIGHT, ALIGN_LEFT, false}, 340 * scale,
                        card->title);
    menu_paragraph(menu, (Point){x, origin.y + 72 * scale},
                   (TextStyle){TEXT_MEDIUM, CONSOLE_TEXT, ALIGN_LEFT, false}, 330 * scale, 3,
                   card->about);
    overlay_text_within(menu->overlay, (Point){x, origin.y + 146 * scale},
                        (TextStyle){TEXT_MEDIUM, CONSOLE_AMBER, ALIGN_LEFT, false},
                        (WIDTH - 40) * scale, equipment);

    Bar own[BARS];
    measure(defs, view_pilot(view)->vehicle, own);
    for (int i = 0; i < BARS; i++) {
        float best = 1e-3f;
        for (int vehicle = 0; vehicle < defs->vehicle_count; vehicle++) {
            Bar other[BARS];
            measure(defs, vehicle, other);
            best = real_max(best, other[i].value);
        }
        float y = origin.y + (float)(28 + 28 * i) * scale;
        overlay_text(menu->overlay, (Point){left + 372 * scale, y},
                     (TextStyle){TEXT_MEDIUM, CONSOLE_TEXT, ALIGN_LEFT, false}, "%s", own[i].words);
        menu_bar(menu, (Box){left + 466 * scale, y - 5 * scale, 150 * scale, 10 * scale},
                 own[i].value / best);
        overlay_text(menu->overlay, (Point){left + (WIDTH - 16) * scale, y},
                     (TextStyle){TEXT_MEDIUM, CONSOLE_BRIGHT, ALIGN_RIGHT, false}, "%d%s",
                     real_round(own[i].value), own[i].unit);
    }
}
