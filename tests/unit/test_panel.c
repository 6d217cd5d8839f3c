// Every button of every mech on every page, against the layout as it is published.
#include "support.h"

#include "base/str.h"
#include "controls/census.h"
#include "mech/panel.h"

static const int MFD_BUTTONS[PAGED_MFDS] = {0x08, 0x20, 0x00};
static const int OUTER[4] = {0, 3, 4, 7};
static const int INNER[4] = {1, 2, 5, 6};

// One press: the world before it, and the mission with the button still down.
typedef struct {
    Mission *mission;
    const MechDef *def;
    const Mech *was, *now;
    uint32_t old_mask, mask;
    int button;
} Press;

// The subsystem of a quadrant, NONE for the overview of the generators, or EMPTY.
enum { EMPTY = -2 };
static int quadrant_of(const MechDef *def, int mfd, int quadrant) {
    int slot = mfd * 2 + quadrant;
    if (mfd == 1)
        return (int[]){def->sensors, def->myomers, def->gyro, NONE}[quadrant];
    return slot < def->weapon_count ? def->weapons[slot] : EMPTY;
}

static int page_of(uint32_t mask, int mfd) {
    int page = 0;
    while (!(mask >> (mfd * MFD_PAGES + page) & 1))
        page++;
    return page;
}

// These give whether the button should be live, having asserted its effect if so.
static bool check_quad_page(const Press *p, int mfd, int offset) {
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        int system = quadrant_of(p->def, mfd, quadrant);
        if (offset == OUTER[quadrant] && system != EMPTY) {
            assert_int_equal(page_of(p->mask, mfd), 1 + quadrant);
            return true;
        }
        if (offset == INNER[quadrant] && system != EMPTY && mfd != 1) {
            assert_int_equal(p->now->cockpit.configuring, system);
            assert_int_equal(p->mask & 0x18000, 0x8000);
            return true;
        }
    }
    return false;
}

static bool check_generator_switch(const Press *p, int generator) {
    for (int i = 0; i < GENERATOR_COUNT; i++)
        assert_int_equal(p->now->subsystems[p->def->generators[i]].is_online, i != generator);
    return true;
}

static bool check_engineering_page(const Press *p, int mfd, int offset) {
    int index = quadrant_of(p->def, mfd, page_of(p->old_mask, mfd) - 1);
    if (offset == 0) {
        assert_int_equal(page_of(p->mask, mfd), 0);
        return true;
    }
    if (index == NONE)
        return offset >= 4 && check_generator_switch(p, offset - 4);
    if (index == p->def->gyro || (index == p->def->sensors && offset == 3))
        return false;
    const MechSubsystem *was = &p->was->subsystems[index];
    const MechSubsystem *now = &p->now->subsystems[index];
    if (offset == 1)
        assert_true(was->is_cooled && !now->is_cooled);
    else if (offset == 2)
        assert_true(!was->is_auto && now->is_auto);
    else if (offset == 3 && was->ammo > 0)
        assert_int_equal(now->ammo, 0);
    else if (offset == 3)
        assert_int_equal(now->seek, was->seek + 1);
    else
        assert_true(was->generator != offset - 4 && now->generator == offset - 4);
    return true;
}

static bool check_fire_button(const Press *p) {
    Battle battle = mission_battle(p->mission);
    SystemSet group = mech_panel_fired_by(&battle, 0, p->button);
    for (int i = 0; i < p->def->subsystem_count; i++)
        assert_int_equal(p->now->subsystems[i].shots, group >> i & 1);
    return true;
}

static bool check_coolant_button(const Press *p) {
    static const int VALVES[LOOP_COUNT] = {0x2F, 0x2E, 0x2D, 0x2B, 0x2A, 0x29};
    assert_int_equal(p->now->subsystems[p->def->reservoir].is_active, p->button == 0x2C);
    for (int i = 0; i < LOOP_COUNT; i++)
        assert_int_equal(p->now->subsystems[p->def->condensers[i]].valve,
                         p->button == 0x28 ? VALVE_EVEN : 3 + (p->button == VALVES[i]));
    return true;
}

static bool check_fixed_button(const Press *p) {
    const MechCockpit *was = &p->was->cockpit;
    const MechCockpit *now = &p->now->cockpit;
    const struct {
        int button;
        bool has_worked;
    } EFFECTS[] = {
        {0x10, now->radar_zoom == was->radar_zoom + 1},
        {0x11, now->radar_zoom == was->radar_zoom - 1},
        {0x12, p->now->subsystems[p->def->thermal].is_active},
        {0x13, p->now->gait == GAIT_CROUCH},
        {0x14, p->now->subsystems[p->def->searchlight].is_active},
        {0x15, p->mask / MECH_MASK_RADAR == p->old_mask / MECH_MASK_RADAR * 2 % 7},
        {0x18, now->mode == (was->mode + 1) % MECH_MODE_COUNT},
        {0x19, p->now->is_overridden},
        {0x37, p->now->target == 7},
        {0x3D, p->now->is_ejecting},
        {0x3F, now->reverse > 0},
        {0x41, now->glance_up > 0},
        {0x42, now->glance_back > 0},
        {0x43, now->glance_left > 0},
        {0x44, now->glance_right > 0},
    };
    for (int i = 0; i < COUNT_OF(EFFECTS); i++) {
        if (EFFECTS[i].button == p->button) {
            assert_true(EFFECTS[i].has_worked);
            return true;
        }
    }
    return false;
}

static bool check_button(const Press *p) {
    int button = p->button;
    for (int mfd = 0; mfd < PAGED_MFDS; mfd++)
        if (button / 8 == MFD_BUTTONS[mfd] / 8)
            return (page_of(p->old_mask, mfd) ? check_engineering_page
                                              : check_quad_page)(p, mfd, button % 8);
    if (button >= 0x1A && button <= 0x1D)
        return check_generator_switch(p, button - 0x1A);
    if (button >= 0x28 && button <= 0x2F)
        return check_coolant_button(p);
    if (button >= 0x30 && button <= 0x36) {
        assert_int_equal(p->now->cockpit.picked, 1 + button - 0x30);
        return true;
    }
    return button == 0x40 || button >= 0x45 ? check_fire_button(p) : check_fixed_button(p);
}

// Seven others, the last the nearest; uneven valves; and every MFD that can be on the given page.
static void set_up(Mission *mission, int vehicle, int page) {
    const MechDef *def = &mission->defs.mech.mechs[vehicle];
    mission_restart(mission, &(WorldSetup){0});
    Mech *mech = join_at(mission, vehicle, 0, 0, 0);
    for (int i = 1; i <= 7; i++)
        join_at(mission, vehicle, 400 - 40 * (float)i, 0, 0);
    for (int i = 0; i < LOOP_COUNT; i++)
        mech->subsystems[def->condensers[i]].valve = 3;
    for (int mfd = 0; page > 0 && mfd < PAGED_MFDS; mfd++)
        tap(mission, MFD_BUTTONS[mfd] + OUTER[page - 1]);
    for (int i = 0; i <= page; i++)
        tap(mission, 0x15);
}

// Whether the census gives a button some use under this mask.
static bool census_says_live(const char *census, int button, uint32_t mask) {
    const char *line = census;
    for (int i = 0; i < button; i++)
        line = strchr(line, '\n') + 1;
    assert_int_equal(strtol(line, NULL, 16), button);
    for (const char *use = line; *(use += strcspn(use, "\t\n")) == '\t';) {
        char modes[256];
        uint32_t own = 0;
        if (str_after(++use, "inert\n"))
            return false;
        str_split(use, ':', modes, sizeof modes);
        assert_ok(mask_parse(modes, NAMES(MECH_MODE_BIT_NAMES), &own, &error));
        if (mask_is_live(own, mask) && !str_after(use + strlen(modes), ": intercom "))
            return true;
    }
    return false;
}

// With no lance, these must do nothing. test_mission_files.py gives the orders to one.
static bool is_lance_order(int button, uint32_t mask) {
    return page_of(mask, 1) == 0 && (button == 0x21 || button == 0x22 || button == 0x25);
}

static void press_every_button(Mission *mission, const MechDef *def, const char *census) {
    static World start;
    start = mission->world;
    Mech *mech = &mission->world.mech.mechs[0];
    const ControlState *controls = &mission->world.sim.pilots[0].controls;
    run_ticks(mission, 2);
    uint64_t untouched = world_hash(&mission->world);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        mission->world = start;
        for (int i = 0; button < 0x28 && button % 8 >= 4 && i < def->subsystem_count; i++)
            if (mech->subsystems[i].generator == button % 8 - 4) // So that routing there shows.
                mech->subsystems[i].generator = (button + 1) % 4;
        Mech was = *mech;
        uint32_t old_mask = controls->mode_mask;
        if (mapper_intercom_function(controls, def->streams, button, old_mask) ==
            INTERCOM_STATION) {
            assert_true(button == BUTTON_STATION || button == 0x26); // test_intercom.c opens it.
            continue;
        }
        push(mission, button, true);
        bool is_live = check_button(&(Press){.mission = mission,
                                             .def = def,
                                             .was = &was,
                                             .now = mech,
                                             .old_mask = old_mask,
                                             .mask = controls->mode_mask,
                                             .button = button});
        Battle battle = mission_battle(mission);
        is_live &= button < 0x45 || mech_panel_fired_by(&battle, 0, button);
        assert_int_equal(census_says_live(census, button, old_mask),
                         is_live || is_lance_order(button, old_mask));
        push(mission, button, false);
        for (int i = 0; !is_live && i < def->subsystem_count; i++) {
            assert_int_equal(mech->subsystems[i].generator, was.subsystems[i].generator);
            mech->subsystems[i].generator = start.mech.mechs[0].subsystems[i].generator;
        }
        if (!is_live && world_hash(&mission->world) != untouched)
            fail_msg("0x%02X of %s should be inert under 0x%X", button, def->name, old_mask);
    }
}

TEST(each_button_does_what_the_census_and_the_layout_say_on_each_page) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        const MechDef *def = &mission->defs.mech.mechs[vehicle];
        char *census = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&census, &size);
        census_print(&def->streams[STREAM_RIO], out);
        fclose(out);
        for (int page = 0; page < MFD_PAGES; page++) {
            set_up(mission, vehicle, page);
            press_every_button(mission, def, census);
        }
        for (int i = 0; i < GROUP_COUNT; i++)
            assert_true(census_says_live(census, GROUP_BUTTONS[i], MECH_MASK_CONFIGURE));
        free(census);
    }
    mission_close(mission);
}

TEST(any_weapon_goes_on_and_off_any_stick_button) {
    Mission *mission = open_mission("range");
    for (int vehicle = 0; vehicle < mission->defs.mech.mech_count; vehicle++) {
        const MechDef *def = &mission->defs.mech.mechs[vehicle];
        set_up(mission, vehicle, 0);
        Battle battle = mission_battle(mission);
        for (int i = 0; i < 4 * def->weapon_count; i++) {
            int slot = i / 4;
            int configure = MFD_BUTTONS[slot / 4 * 2] + INNER[slot % 4];
            SystemSet before = mech_panel_fired_by(&battle, 0, GROUP_BUTTONS[i % 4]);
            push(mission, configure, true);
            tap(mission, GROUP_BUTTONS[i % 4]);
            push(mission, configure, false);
            assert_int_equal(mech_panel_fired_by(&battle, 0, GROUP_BUTTONS[i % 4]),
                             before ^ system_bit(def->weapons[slot]));
        }
        assert_int_equal(count_events(mission, EVENT_SHOT), 0);
    }
    mission_close(mission);
}

static void assert_nothing_is_on(const Mission *mission, int pilot) {
    const Mech *mech = &mission->world.mech.mechs[pilot];
    const MechCockpit *c = &mech->cockpit;
    assert_true(c->reverse <= 0 && c->flush <= 0 && c->eject <= 0 && c->glance_up <= 0 &&
                c->glance_back <= 0 && c->glance_left <= 0 && c->glance_right <= 0 &&
                c->configuring == NONE && !mech->is_ejecting);
    assert_int_equal(mission->world.sim.pilots[pilot].controls.mode_mask & 0x18000, 0x10000);
    assert_false(mech->subsystems[mission->defs.mech.mechs[mission->world.sim.pilots[pilot].vehicle]
                                      .reservoir]
                     .is_active);
    for (int i = 0; i < mech->subsystem_count; i++)
        assert_int_equal(mech->subsystems[i].triggers_held, 0);
}

TEST(a_button_held_across_a_page_change_or_into_configuration_leaves_nothing_on) {
    Mission *mission = open_mission("range");
    const Mech *mech = join_at(mission, vehicle_named(mission, "bhk1"), 0, 0, 0);
    const Mech fresh = *mech;
    const Pilot pilot = mission->world.sim.pilots[0];
    for (int turn = 0; turn < 2 * BUTTON_COUNT * BUTTON_COUNT; turn++) {
        int buttons[] = {turn / 2 % BUTTON_COUNT, turn / 2 / BUTTON_COUNT};
        mission->world.mech.mechs[0] = fresh;
        mission->world.sim.pilots[0] = pilot;
        mission->world.mech.projectile_count = 0;
        for (int i = 0; i < 4; i++) // Both go down, and then up in either order.
            push(mission, buttons[i < 2 ? i : (i + turn) % 2], i < 2);
        assert_nothing_is_on(mission, 0);
    }
    mission_close(mission);
}

// Reading a world back checks the range of every value, which no NaN is in.
static void assert_world_is_sound(const Mission *mission) {
    static World copy;
    Arena arena = {0};
    Writer writer = {.arena = &arena};
    fields_write(MECH_GAME.world_fields, &mission->world, &writer);
    assert_ok(world_read(&copy, &mission->defs, &(Reader){.bytes = writer_bytes(&writer)}, &error));
    arena_free(&arena);
}

TEST(ten_minutes_of_random_buttons_on_every_mech_leave_nothing_on) {
    Mission *mission = open_mission("basin");
    int count = mission->defs.mech.mech_count;
    for (int vehicle = 0; vehicle < count; vehicle++)
        join_at(mission, vehicle, 9 * (float)vehicle - 40, -30, 45 * (float)vehicle);
    mission_add_bots(mission, 2, 3);
    Random random = random_stream(4, 4);
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
        PilotInput *input = &mission->input.pilots[tick % count];
        int source = random_below(&random, tick % 5 ? SOURCE_HELD_COUNT : SOURCE_COUNT);
        input_add_event(input, source, random_below(&random, 3) == 0);
        input->axes[tick % AXIS_COUNT] = (int16_t)(random_below(&random, 3000) - 1500);
        mission_step(mission);
        if (tick % 50 == 0)
            assert_world_is_sound(mission);
    }
    for (int source = 0; source < SOURCE_HELD_COUNT; source++) {
        for (int pilot = 0; pilot < count; pilot++)
            input_add_event(&mission->input.pilots[pilot], source, false);
        mission_step(mission);
    }
    run_ticks(mission, TICKS_PER_SECOND);
    for (int pilot = 0; pilot < count; pilot++) {
        const MechDef *def = &mission->defs.mech.mechs[pilot];
        assert_nothing_is_on(mission, pilot);
        for (int i = 0; i < def->weapon_count; i++)
            assert_false(mission->world.mech.mechs[pilot].subsystems[def->weapons[i]].is_active);
    }
    mission_close(mission);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_button_does_what_the_census_and_the_layout_say_on_each_page),
        cmocka_unit_test(any_weapon_goes_on_and_off_any_stick_button),
        cmocka_unit_test(
            a_button_held_across_a_page_change_or_into_configuration_leaves_nothing_on),
        cmocka_unit_test(ten_minutes_of_random_buttons_on_every_mech_leave_nothing_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
