// The gauges that know what a mech is.
#include "gauges/mech/gauges.h"

static const MechSubsystemView *system_of(const Gauge *gauge, const View *view) {
    return &view->cockpit.mech.subsystems[gauge->subsystem];
}

static const SubsystemSpec *part_of(const Gauge *gauge, const View *view) {
    return &view_own_vehicle(view)->subsystems[gauge->subsystem];
}

static int damage_ink(float level) {
    return level < 0.33f ? INK_GREEN : (level < 0.66f ? INK_AMBER : INK_RED);
}

void mech_draw_tag(Canvas *canvas, Rect area, Align align, bool is_lit, const char *text) {
    if (is_lit)
        canvas_fill(canvas, area, INK_GREEN);
    canvas_text(canvas, rect_inset(area, 2), align, is_lit ? INK_BLACK : INK_GREEN, "%s", text);
}

// The weapon that the keyboard's weapon keys act on has a pointer.
static GAUGE_DRAW(gauge_name) {
    Rect area = canvas_bounds(canvas);
    if (view->cockpit.mech.selected == gauge->subsystem) {
        int y = area.height / 2;
        canvas_polygon(canvas, (Pixel[]){{0, y - 12}, {16, y}, {0, y + 12}}, 3, gauge->ink);
        area = (Rect){20, 0, area.width - 20, area.height};
    }
    mech_draw_tag(canvas, area, (Align)gauge->align,
                  view->cockpit.mech.configuring == gauge->subsystem, part_of(gauge, view)->label);
}

static GAUGE_DRAW(gauge_ammo) {
    if (part_of(gauge, view)->has_ammo)
        canvas_text(canvas, canvas_bounds(canvas), (Align)gauge->align, gauge->ink, "\xC3\x97%d",
                    system_of(gauge, view)->ammo);
}

// A bar that is full at the temperature where the subsystem fails.
static GAUGE_DRAW(gauge_heat) {
    Gauge bar = *gauge;
    bar.range[0] = AMBIENT_K;
    bar.range[1] = part_of(gauge, view)->mech.heat_limit_k;
    gauge_draw_bar(canvas, &bar, system_of(gauge, view)->temperature_k);
}

// A launcher's ammunition, and how near it is to cooking off. A beam weapon shows its voltage.
static GAUGE_DRAW(gauge_bin) {
    int bin = part_of(gauge, view)->mech.bin;
    if (bin == NONE) {
        canvas_text(canvas, canvas_bounds(canvas), (Align)gauge->align, gauge->ink, "%d V",
                    real_round(system_of(gauge, view)->volts));
        return;
    }
    char text[24];
    snprintf(text, sizeof text, "BIN %dK",
             real_round(view->cockpit.mech.subsystems[bin].temperature_k));
    mech_draw_tag(canvas, canvas_bounds(canvas), (Align)gauge->align,
                  system_of(gauge, view)->is_ammo_hot && view->shared.tick / 10 % 2, text);
}

// Its name in the colour of its damage, over a bar of what is left of it.
static GAUGE_DRAW(gauge_health) {
    float level = system_of(gauge, view)->level;
    Rect bounds = canvas_bounds(canvas);
    canvas_text(canvas, (Rect){0, 0, bounds.width, bounds.height - STROKE - 1}, (Align)gauge->align,
                level < 1 ? damage_ink(level) : INK_GRID, "%s", part_of(gauge, view)->label);
    canvas_fill(
        canvas,
        (Rect){0, bounds.height - STROKE, real_round((1 - level) * (float)bounds.width), STROKE},
        damage_ink(level));
}

// A column for each seek voltage. The chosen one is solid, and the recommended one is underlined.
static GAUGE_DRAW(gauge_voltages) {
    const MechSubsystemSpec *part = &part_of(gauge, view)->mech;
    int floor = canvas->place.height - 12;
    for (int i = 0; i < part->seek_count; i++) {
        int pitch = canvas->place.width / part->seek_count;
        int height =
            real_round(part->seek_volts[i] / part->seek_volts[part->seek_count - 1] * (float)floor);
        Rect column = {i * pitch + 3, floor - height, pitch - 6, height};
        (i == system_of(gauge, view)->seek ? canvas_fill : canvas_frame)(canvas, column,
                                                                         gauge->ink);
        if (i == part->recommended_seek)
            canvas_fill(canvas, (Rect){column.x, floor + 6, column.width, 6}, gauge->ink);
    }
}

// A spirit level: the bubble is the eye on its spring, and the ring is the end of its travel.
static GAUGE_DRAW(gauge_gyro) {
    const MechPose *stance = &view_own_mech(view)->pose;
    int radius = int_min(canvas->place.width, canvas->place.height) / 2;
    Pixel center = {canvas->place.width / 2, canvas->place.height / 2};
    Vec3 sway = vec3_scale(vec3_into_frame(stance->sway, vec3_from_heading(stance->heading_deg)),
                           0.5f * (float)radius /
                               real_max(view_own_vehicle(view)->mech.gyro_travel_m, 0.01f));
    canvas_arc(canvas, center, radius - STROKE, radius, 0, 360, gauge->ink);
    for (int degrees = 0; degrees < 360; degrees += 90)
        canvas_line(canvas, pixel_around(center, radius / 2, (float)degrees),
                    pixel_around(center, radius, (float)degrees), STROKE, gauge->ink);
    canvas_arc(canvas,
               (Pixel){center.x + real_round(sway.x), center.y - real_round(sway.y + sway.z)}, 0,
               radius / 5, 0, 360, gauge->ink);
}

static GAUGE_DRAW(gauge_status) {
    static const char *const WORDS[STATUS_COUNT] = {"ONLINE", "CHARGE", "STRAIN", "TOO HOT",
                                                    "NO PWR", "OFF",    "EMPTY",  "LOST"};
    const MechSubsystemView *system = system_of(gauge, view);
    bool blinks_on = view->shared.tick / 20 % 2;
    bool is_ready = system->is_ready && system->status == STATUS_OK;
    mech_draw_tag(canvas, canvas_bounds(canvas), (Align)gauge->align,
                  system->status >= STATUS_DEGRADED && system->status <= STATUS_NO_POWER &&
                      blinks_on,
                  is_ready ? "READY" : WORDS[system->status]);
}

// For pinky, thumb low, trigger and thumb high: lit if it fires this weapon. While configuring, a
// bar shows that it fires others too.
static GAUGE_DRAW(gauge_groups) {
    static const char *const LETTERS[GROUP_COUNT] = {"PK", "LO", "TR", "HI"};
    int pitch = canvas->place.width / GROUP_COUNT;
    for (int i = 0; i < GROUP_COUNT; i++) {
        uint64_t weapons = subsystem_set(view->cockpit.groups[i]);
        bool has_this = weapons >> gauge->subsystem & 1;
        bool is_editing = view->cockpit.mech.configuring == gauge->subsystem;
        Rect cell = {i * pitch, 0, pitch - 6, canvas->place.height};
        if (is_editing && weapons & ~((uint64_t)1 << gauge->subsystem))
            canvas_fill(canvas, (Rect){cell.x, 0, 6, cell.height}, gauge->ink);
        cell = (Rect){cell.x + 9, 0, cell.width - 9, cell.height};
        if (has_this || is_editing)
            mech_draw_tag(canvas, cell, ALIGN_CENTER, has_this, LETTERS[i]);
        else
            canvas_fill(canvas, (Rect){cell.x + cell.width / 2 - 8, cell.height / 2 - 2, 16, 4},
                        gauge->ink);
    }
}

// The charging curve on the present generator, the seek voltages, and where the charge has got to.
static GAUGE_DRAW(gauge_seek) {
    enum { SEGMENTS = 16, LEFT = 22 };
    const MechSubsystemView *system = system_of(gauge, view);
    const MechSubsystemSpec *part = &part_of(gauge, view)->mech;
    const MechWeaponSpec *weapon = &view->catalog->weapons[part->weapon].mech;
    int width = canvas->place.width - LEFT;
    int floor = canvas->place.height - 10;
    float px_per_s = (float)width / (1.8f * weapon->recharge_s);
    float px_per_volt = (float)floor / RATED_VOLTS;

    canvas_fill(canvas, (Rect){LEFT, 0, STROKE, floor}, gauge->ink);
    canvas_fill(canvas, (Rect){LEFT, floor, width, STROKE}, gauge->ink);
    for (int i = 0; i < part->seek_count; i++) {
        int y = floor - real_round(part->seek_volts[i] * px_per_volt);
        canvas_fill(canvas, (Rect){i == part->recommended_seek ? 0 : 12, y - 2, LEFT, 4},
                    gauge->ink);
        for (int x = LEFT; i == system->seek && x < LEFT + width; x += 20)
            canvas_fill(canvas, (Rect){x, y - 1, 11, STROKE}, gauge->ink);
    }
    Pixel last = {LEFT, floor};
    for (int i = 1; i <= SEGMENTS; i++) {
        int x = width * i / SEGMENTS;
        float volts = RATED_VOLTS * (1 - real_exp(-(float)x / px_per_s / system->tau_s));
        Pixel next = {LEFT + x, floor - real_round(volts * px_per_volt)};
        canvas_line(canvas, last, next, STROKE + 1, gauge->ink);
        last = next;
    }
    float now_s = -system->tau_s * real_log(real_max(1 - system->volts / RATED_VOLTS, 0.01f));
    Pixel now = {LEFT + int_min(real_round(now_s * px_per_s), width - 10),
                 floor - real_round(system->volts * px_per_volt)};
    canvas_arc(canvas, now, 0, 10, 0, 360, gauge->ink);
}

// The four generators, each above its own button, and a feed from the one in use.
static GAUGE_DRAW(gauge_routing) {
    int pitch = canvas->place.width / GENERATOR_COUNT;
    int height = canvas->place.height;
    for (int i = 0; i < GENERATOR_COUNT; i++) {
        const MechSubsystemView *generator =
            &view->cockpit.mech.subsystems[view_own_vehicle(view)->mech.generators[i]];
        Rect box = {i * pitch + 10, height - 46, pitch - 20, 46};
        char text[16] = "OFF";
        if (generator->is_online)
            snprintf(text, sizeof text, "%dK", real_round(generator->temperature_k));
        bool is_source = system_of(gauge, view)->generator == i;
        canvas_frame(canvas, box, gauge->ink);
        mech_draw_tag(canvas, box, ALIGN_CENTER, is_source, text);
        int x = box.x + box.width / 2;
        canvas_fill(canvas, (Rect){x - 4, 8, 8, is_source ? box.y - 8 : 8}, gauge->ink);
    }
    canvas_fill(canvas, (Rect){pitch / 2 - 4, 0, 3 * pitch + 8, 8}, gauge->ink);
}

// From above: the legs point up the screen, and the wedge is where the torso looks.
static GAUGE_DRAW(gauge_torso) {
    int radius = int_min(canvas->place.width, canvas->place.height) / 2;
    Pixel center = {canvas->place.width / 2, canvas->place.height / 2};
    int limit = int_max(real_round(view_own_vehicle(view)->mech.twist_limit_deg), 30);
    int twist = -real_round(view_own_mech(view)->pose.twist_deg);
    canvas_arc(canvas, center, radius - STROKE, radius, 0, 360, gauge->ink);
    canvas_arc(canvas, center, radius - 9, radius, -limit, limit, gauge->ink);
    canvas_arc(canvas, center, radius / 3, radius - 14, twist - 30, twist + 30, gauge->ink);
    canvas_fill(canvas, (Rect){center.x - 14, center.y - 8, 10, radius / 2}, gauge->ink);
    canvas_fill(canvas, (Rect){center.x + 4, center.y - 8, 10, radius / 2}, gauge->ink);
}

void mech_draw_outline(Canvas *canvas, const View *view, int pilot, OutlineSide side, Rect area) {
    OutlinePiece pieces[MECH_ZONES];
    outline_mech(view_vehicle(view, pilot), side, area, pieces);
    for (int i = 0; i < MECH_ZONES; i++) {
        float level = view->shared.mech.mechs[pilot].zones[pieces[i].zone].level;
        Rect box = rect_inset(pieces[i].area, 2);
        canvas_fill(canvas, rect_inset(box, -4), INK_BLACK);
        if (level >= 1) {
            int right = box.x + box.width;
            int bottom = box.y + box.height;
            canvas_line(canvas, (Pixel){box.x, box.y}, (Pixel){right, bottom}, STROKE, INK_RED);
            canvas_line(canvas, (Pixel){right, box.y}, (Pixel){box.x, bottom}, STROKE, INK_RED);
            continue;
        }
        int ink = damage_ink(level);
        int lost = real_round(level * (float)box.height);
        canvas_frame(canvas, box, ink);
        canvas_fill(canvas, (Rect){box.x, box.y + lost, box.width, box.height - lost}, ink);
    }
}

static GAUGE_DRAW(gauge_damage) {
    mech_draw_outline(canvas, view, view->cockpit.pilot, OUTLINE_OWN, canvas_bounds(canvas));
}

static GAUGE_DRAW(gauge_rear_damage) {
    mech_draw_outline(canvas, view, view->cockpit.pilot, OUTLINE_REAR, canvas_bounds(canvas));
}

static int find_bin(const VehicleSpec *vehicle, int subsystem) {
    return subsystem == NONE ? NONE : vehicle->subsystems[subsystem].mech.bin;
}

static bool is_destroyed(const View *view, int subsystem) {
    return view->cockpit.mech.subsystems[subsystem].level >= 1;
}

static const GaugeType TYPES[] = {
    {.name = "name", .draw = gauge_name, .needs = NEEDS_SUBSYSTEM},
    {.name = "ammo", .draw = gauge_ammo, .needs = NEEDS_WEAPON},
    {.name = "status", .draw = gauge_status, .needs = NEEDS_SUBSYSTEM, .is_lit_by_others = true},
    {.name = "health", .draw = gauge_health, .needs = NEEDS_SUBSYSTEM, .is_lit_by_others = true},
    {.name = "heat", .draw = gauge_heat, .needs = NEEDS_SUBSYSTEM},
    {.name = "bin", .draw = gauge_bin, .needs = NEEDS_WEAPON, .find_shown = find_bin},
    {.name = "voltages", .draw = gauge_voltages, .needs = NEEDS_SUBSYSTEM},
    {.name = "gyro", .draw = gauge_gyro},
    {.name = "groups", .draw = gauge_groups, .needs = NEEDS_WEAPON},
    {.name = "seek", .draw = gauge_seek, .needs = NEEDS_WEAPON},
    {.name = "routing", .draw = gauge_routing, .needs = NEEDS_SUBSYSTEM},
    {.name = "torso", .draw = gauge_torso},
    {.name = "damage", .draw = gauge_damage},
    {.name = "rear_damage", .draw = gauge_rear_damage},
    {.name = "selector", .draw = mech_selector_draw},
    {.name = "target", .draw = mech_target_draw},
    {.name = "loop", .draw = mech_loop_draw, .needs = NEEDS_SUBSYSTEM, .is_lit_by_others = true},
    {.name = "reactor", .draw = mech_reactor_draw},
    {.name = "radar", .draw = mech_radar_draw},
};

const GameGauges MECH_GAUGES = {
    .types = TYPES,
    .type_count = COUNT_OF(TYPES),
    .make_chart = mech_radar_chart,
    .is_destroyed = is_destroyed,
    .draw_hud = mech_hud_draw,
    .draw_banner = mech_hud_draw_banner,
    .lone_death = "was destroyed",
};
