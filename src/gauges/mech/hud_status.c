// The foot of a mech's HUD: armour, heat and warnings; and in the full view, what the MFDs would
// tell of ammunition, coolant and the target.
#include "gauges/mech/gauges.h"

#include "gfx/color.h"

// In scaled pixels. The bars and the words above them stand to the right of the armour.
enum { MARGIN = 14, ARMOR_SIZE = 80, COLUMN = 106, BAR_WIDTH = 100, BAR_HEIGHT = 11, LINE = 17 };
enum { RADAR_ROOM = 215 }; // That the full view's radar takes, at the bottom right.

#define COOLANT_BLUE 0xFF68B8FFu

static void draw_armor(const Hud *hud, int pilot, OutlineSide side, Point corner) {
    int size = real_round(ARMOR_SIZE * hud->overlay->scale);
    OutlinePiece pieces[MECH_ZONES];
    outline_mech(view_vehicle(hud->view, pilot), side,
                 (Rect){(int)corner.x, (int)corner.y, size, size}, pieces);
    for (int i = 0; i < MECH_ZONES; i++) {
        float level = hud->view->shared.mech.mechs[pilot].zones[pieces[i].zone].level;
        Box box = box_of(pieces[i].area);
        overlay_fill(hud->overlay, (Box){box.x, box.y, box.width + 1, box.height + 1}, 0xFF0A1410);
        overlay_fill(hud->overlay, (Box){box.x + 1, box.y + 1, box.width - 1, box.height - 1},
                     level < 1 ? color_scale(hud_alarm_color(level), 0.85f) : 0xFF2C2424);
    }
}

// `row` counts up from the foot of the view.
static Point row_point(const Hud *hud, int row, float right) {
    return hud_point(hud, 0, 1, COLUMN + right, (float)(-18 - LINE * row));
}

static void draw_bar(const Hud *hud, int row, float share, uint32_t color, const char *text) {
    float scale = hud->overlay->scale;
    Point middle = row_point(hud, row, 0);
    Box bar = {middle.x, middle.y - BAR_HEIGHT * scale / 2, BAR_WIDTH * scale, BAR_HEIGHT * scale};
    Box filled = box_inset(bar, 2 * scale);
    filled.width *= share;
    overlay_fill(hud->overlay, box_inset(bar, -scale), HUD_SHADE);
    overlay_frame(hud->overlay, bar, scale, color);
    overlay_fill(hud->overlay, filled, color);
    overlay_text(hud->overlay, row_point(hud, row, BAR_WIDTH + 8),
                 hud_text(TEXT_SMALL, color, ALIGN_LEFT), "%s", text);
}

// The heat bar is the hottest subsystem's. Once that is warm, it is named with its loop.
static void draw_heat(const Hud *hud, int row) {
    const MechCockpitView *mech = &hud->view->cockpit.mech;
    char text[SPEC_TEXT_SIZE + 16] = "HEAT";
    for (int loop = LOOP_COUNT - 1; loop >= 0 && mech->strain > RED_STRAIN / 2; loop--) {
        int hottest = mech->hottest[loop];
        if (hottest != NONE && mech->subsystems[hottest].strain == mech->strain)
            snprintf(text, sizeof text, "%s, LOOP %d",
                     view_own_vehicle(hud->view)->subsystems[hottest].label, loop + 1);
    }
    draw_bar(hud, row, mech->strain,
             mech->strain >= RED_STRAIN ? HUD_RED : hud_alarm_color(mech->strain), text);
}

// Gives the next row that is free.
static int draw_bars(const Hud *hud) {
    const View *view = hud->view;
    const MechCockpitView *mech = &view->cockpit.mech;
    int row = 0;
    draw_heat(hud, row++);
    if (view_pilot(view)->experience == EXPERT)
        draw_bar(hud, row++, mech->reactor_heat, hud_alarm_color(mech->reactor_heat), "REACTOR");
    if (hud->stands_alone)
        draw_bar(hud, row++, mech->subsystems[view_own_vehicle(view)->mech.reservoir].charge,
                 COOLANT_BLUE, "COOLANT");
    return row;
}

// What is switched on, and what needs seeing to.
static void draw_flags(const Hud *hud, int row) {
    const View *view = hud->view;
    const MechCockpitView *mech = &view->cockpit.mech;
    const MechSpec *spec = &view_own_vehicle(view)->mech;
    bool is_ammo_hot = false;
    for (int i = 0; i < spec->weapon_count; i++)
        is_ammo_hot |= mech->subsystems[spec->weapons[i]].is_ammo_hot;
    bool has_tripped = false;
    for (int i = 0; i < GENERATOR_COUNT; i++)
        has_tripped |= mech->subsystems[spec->generators[i]].status == STATUS_HOT;
    const struct {
        bool is_on;
        const char *text;
        uint32_t color;
    } FLAGS[] = {
        {mech->has_overheated, "OVERHEATED", HUD_RED},
        {is_ammo_hot, "AMMO HOT", HUD_RED},
        {has_tripped, "GENERATOR TRIPPED", HUD_RED},
        {mech->is_overridden, "OVERRIDE", HUD_RED},
        {mech->is_hobbled, "HOBBLED", HUD_AMBER},
        {mech->subsystems[spec->myomers].is_active, "SUPERCHARGE", HUD_AMBER},
        {mech->subsystems[spec->reservoir].is_active, "FLUSH", HUD_WHITE},
        {mech->gait == GAIT_CROUCH, "CROUCHED", HUD_AMBER},
        {mech->subsystems[spec->thermal].is_active, "THERMAL", HUD_GREEN},
        {view_own_mech(view)->has_searchlight_on, "LIGHT", HUD_GREEN},
    };
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        if (FLAGS[i].is_on)
            overlay_text(hud->overlay, row_point(hud, row++, 3),
                         hud_text(TEXT_SMALL, FLAGS[i].color, ALIGN_LEFT), "%s", FLAGS[i].text);
}

// For each loop, a column that is as high as its strain, over its number and its valve's setting.
static void draw_loops(const Hud *hud) {
    enum { PITCH = 22, HEIGHT = 40, TOP = -262 };
    const MechCockpitView *mech = &hud->view->cockpit.mech;
    float scale = hud->overlay->scale;
    Point corner = hud_point(hud, 0, 1, MARGIN - 2, TOP);
    overlay_fill(hud->overlay,
                 (Box){corner.x, corner.y, (PITCH * LOOP_COUNT + 4) * scale, (HEIGHT + 34) * scale},
                 HUD_SHADE);
    for (int loop = 0; loop < LOOP_COUNT; loop++) {
        const MechSubsystemView *condenser =
            &mech->subsystems[view_own_vehicle(hud->view)->mech.condensers[loop]];
        float left = corner.x + (float)(4 + PITCH * loop) * scale;
        float foot = corner.y + (HEIGHT + 4) * scale;
        float height = real_max(condenser->strain * HEIGHT, 1) * scale;
        overlay_fill(hud->overlay, (Box){left, foot - height, (PITCH - 4) * scale, height},
                     condenser->strain >= RED_STRAIN ? HUD_RED
                                                     : hud_alarm_color(condenser->strain));
        for (int step = 0; step < condenser->valve; step++)
            overlay_fill(
                hud->overlay,
                (Box){left + 4.6f * (float)step * scale, foot + 3 * scale, 3.4f * scale, 6 * scale},
                COOLANT_BLUE);
        overlay_text(hud->overlay, (Point){left + 9 * scale, foot + 20 * scale},
                     (TextStyle){.size = TEXT_SMALL,
                                 .color = mech->selected_loop == loop + 1 ? HUD_AMBER : HUD_GREEN,
                                 .align = ALIGN_CENTER},
                     "%d", loop + 1);
    }
}

// Each weapon with its generator and its ammunition. The selected one has a mark.
static void draw_weapons(const Hud *hud) {
    const MechCockpitView *mech = &hud->view->cockpit.mech;
    const VehicleSpec *spec = view_own_vehicle(hud->view);
    for (int i = 0; i < spec->mech.weapon_count; i++) {
        int index = spec->mech.weapons[i];
        const MechSubsystemView *system = &mech->subsystems[index];
        uint32_t color = system->status >= STATUS_EMPTY
                             ? 0xFF909090
                             : (system->status >= STATUS_HOT ? HUD_RED : HUD_GREEN);
        char ammo[16] = "";
        if (spec->subsystems[index].has_ammo)
            snprintf(ammo, sizeof ammo, "\xC3\x97%d  ", system->ammo);
        overlay_text(
            hud->overlay,
            hud_point(hud, 1, 1, -RADAR_ROOM, (float)(-1 - LINE * (spec->mech.weapon_count - i))),
            hud_text(TEXT_SMALL, color, ALIGN_RIGHT), "%s%s%s  %c",
            index == mech->selected ? "> " : "", ammo, spec->subsystems[index].label,
            'A' + system->generator);
    }
}

static void draw_target(const Hud *hud) {
    enum { TOP = -400, MIDDLE = -106 };
    const View *view = hud->view;
    int target = view->cockpit.target;
    if (target == NONE)
        return;
    draw_armor(hud, target, OUTLINE_FACING, hud_point(hud, 1, 1, MIDDLE - ARMOR_SIZE / 2.0f, TOP));
    TextStyle style =
        hud_text(TEXT_SMALL, view->cockpit.is_enemy[target] ? HUD_AMBER : HUD_FRIEND, ALIGN_CENTER);
    overlay_text(hud->overlay, hud_point(hud, 1, 1, MIDDLE, TOP + ARMOR_SIZE + 14), style, "%s",
                 view_callsign(view, target));
    overlay_text(hud->overlay, hud_point(hud, 1, 1, MIDDLE, TOP + ARMOR_SIZE + 14 + LINE), style,
                 "%s, %d m", view_vehicle(view, target)->title,
                 real_round(view->cockpit.mech.target_m));
}

void mech_hud_draw_status(const Hud *hud) {
    draw_armor(hud, hud->view->cockpit.pilot, OUTLINE_OWN,
               hud_point(hud, 0, 1, MARGIN, -ARMOR_SIZE - 12));
    draw_flags(hud, draw_bars(hud));
    if (!hud->stands_alone)
        return;
    draw_loops(hud);
    draw_weapons(hud);
    draw_target(hud);
}
