// `podbay duels`: the balance tables.
#include "app/commands/race_tables.h"
#include "app/commands/tournament.h"
#include "base/str.h"

enum { PAIR_DUELS = 20, HEAT_DUELS = 200, CELL_DUELS = 40, MAP_DUELS = 128 };

typedef struct {
    Tournament tournament;
    const Options *options;
    const MechDefs *defs;
    int skill;
} Table;

static int duels_or(const Table *table, int usual) {
    return table->options->duels ? table->options->duels : usual;
}

static bool fight(Table *table, Error *error) {
    return tournament_fight(&table->tournament, table->options->map ? table->options->map : "range",
                            error);
}

// The rows are the mechs, and then all of them together.
static const char *row_name(const Table *table, int row) {
    return row < table->defs->mech_count ? table->defs->mechs[row].name : "all";
}

static bool is_in_row(const Table *table, int row, Duelist side) {
    return row == table->defs->mech_count || side.vehicle == row;
}

static bool make_roster(Table *table, Error *error) {
    int mechs = table->defs->mech_count;
    for (int first = 0; first < mechs; first++)
        for (int second = first + 1; second < mechs; second++)
            for (int i = 0; i < duels_or(table, PAIR_DUELS); i++)
                tournament_add(&table->tournament, i,
                               (Duelist){.vehicle = first, .skill = table->skill},
                               (Duelist){.vehicle = second, .skill = table->skill});
    if (mechs < 2)
        return FAIL(error, "a round-robin needs two vehicles");
    if (!fight(table, error))
        return false;
    printf("%-10s", "wins");
    for (int other = 0; other <= mechs; other++)
        printf(" %8s", row_name(table, other));
    for (int own = 0; own < mechs; own++) {
        printf("\n%-10s", row_name(table, own));
        for (int other = 0; other <= mechs; other++) {
            Tally tally = {0};
            FOR_EACH(const Duel, duel, table->tournament.duels, table->tournament.count)
                for (int side = 0; side < 2; side++)
                    if (duel->sides[side].vehicle == own &&
                        is_in_row(table, other, duel->sides[1 - side]))
                        tally_add(&tally, duel, side);
            tally_print(tally);
        }
    }
    putchar('\n');
    return true;
}

static bool make_heat(Table *table, Error *error) {
    for (int i = 0; i < duels_or(table, HEAT_DUELS); i++) {
        Duelist manager = {.vehicle = i / 2 % table->defs->mech_count, .skill = table->skill};
        Duelist other = manager;
        other.ignores_heat = true;
        tournament_add(&table->tournament, i, manager, other);
    }
    if (!fight(table, error))
        return false;
    printf("%-10s %8s %8s\n", "manager", "duels", "wins");
    for (int row = 0; row <= table->defs->mech_count; row++) {
        Tally tally = {0};
        FOR_EACH(const Duel, duel, table->tournament.duels, table->tournament.count)
            if (is_in_row(table, row, duel->sides[0]))
                tally_add(&tally, duel, 0);
        printf("%-10s %8d", row_name(table, row), tally.duels);
        tally_print(tally);
        putchar('\n');
    }
    return true;
}

// How often the first side wins. A column is for the duels against one kind of second side.
static void print_columns(const Table *table, const char *corner, Names columns,
                          int (*column_of)(Duelist second)) {
    printf("%-10s", corner);
    for (int column = 0; column < columns.count; column++)
        printf(" %8s", names_at(columns, column));
    for (int row = 0; row <= table->defs->mech_count; row++) {
        printf("\n%-10s", row_name(table, row));
        for (int column = 0; column < columns.count; column++) {
            Tally tally = {0};
            FOR_EACH(const Duel, duel, table->tournament.duels, table->tournament.count)
                if (is_in_row(table, row, duel->sides[0]) && column_of(duel->sides[1]) == column)
                    tally_add(&tally, duel, 0);
            tally_print(tally);
        }
    }
    putchar('\n');
}

static int skill_column(Duelist second) {
    return second.skill - 1;
}

static bool make_skill(Table *table, Error *error) {
    static const char *const COLUMNS[BOT_SKILLS - 1] = {"2_over_1", "3_over_2"};
    for (int vehicle = 0; vehicle < table->defs->mech_count; vehicle++)
        for (int lower = 1; lower < BOT_SKILLS; lower++)
            for (int i = 0; i < duels_or(table, CELL_DUELS); i++)
                tournament_add(&table->tournament, i,
                               (Duelist){.vehicle = vehicle, .skill = lower + 1},
                               (Duelist){.vehicle = vehicle, .skill = lower});
    if (!fight(table, error))
        return false;
    print_columns(table, "wins", NAMES(COLUMNS), skill_column);
    return true;
}

static int habit_column(Duelist second) {
    return (int)second.habit;
}

static bool make_lazy(Table *table, Error *error) {
    for (int vehicle = 0; vehicle < table->defs->mech_count; vehicle++) {
        const MechDef *def = &table->defs->mechs[vehicle];
        const char *aim = table->options->aim;
        int zone = NONE;
        if (aim && !names_choose(mech_zone_names(def), "zone", aim, &zone, error))
            return false;
        for (int habit = 0; habit < LAZY_HABITS; habit++) {
            bool is_possible = habit != LAZY_CIRCLE || def->twist_limit_deg > 0;
            for (int i = 0; is_possible && i < duels_or(table, CELL_DUELS); i++)
                tournament_add(
                    &table->tournament, i, (Duelist){.vehicle = vehicle, .skill = table->skill},
                    (Duelist){.vehicle = vehicle, .habit = (LazyHabit)habit, .aim_zone = zone});
        }
    }
    if (!fight(table, error))
        return false;
    print_columns(table, "bot_wins", NAMES(LAZY_HABIT_NAMES), habit_column);
    return true;
}

static void print_map(const char *name, const Duel *duels, int count) {
    Duel sum = {0};
    int hits = 0;
    FOR_EACH(const Duel, duel, duels, count) {
        sum.deaths += duel->deaths;
        sum.knockdowns += duel->knockdowns;
        for (int band = 0; band < RANGE_BANDS; band++) {
            sum.hits[band] += duel->hits[band];
            hits += duel->hits[band];
        }
    }
    int median = 0;
    for (int nearer = sum.hits[0]; 2 * nearer < hits; nearer += sum.hits[median])
        median++;
    printf("%-10s %8d %8d %10d\n", name, median * RANGE_BAND_M + RANGE_BAND_M / 2, sum.deaths,
           sum.knockdowns);
}

// Each pair of mechs in turn.
static bool make_maps(Table *table, Error *error) {
    const Program *program = table->tournament.program;
    Names maps = table->options->map ? NAMES_IN(&table->options->map, 1)
                                     : mounts_list(&program->mounts, "map", program->arena);
    int mechs = table->defs->mech_count;
    int count = duels_or(table, MAP_DUELS);
    for (int map = 0; map < maps.count; map++) {
        for (int i = 0; i < count; i++)
            tournament_add(
                &table->tournament, i, (Duelist){.vehicle = i / 2 % mechs, .skill = table->skill},
                (Duelist){.vehicle = (i / 2 + i / 2 / mechs) % mechs, .skill = table->skill});
        if (!tournament_fight(&table->tournament, names_at(maps, map), error))
            return false;
    }
    printf("%-10s %8s %8s %10s\n", "map", "range_m", "deaths", "knockdowns");
    for (int map = 0; map < maps.count; map++)
        print_map(names_at(maps, map), &table->tournament.duels[map * count], count);
    return true;
}

static const struct {
    const char *name;
    bool (*make)(Table *table, Error *error);
    Experience experience;                        // The lazy pilot is spared an expert's shutdowns.
    bool (*race)(Program *program, Error *error); // In place of those, for the hover game.
} TABLES[] = {
    {.name = "roster", .make = make_roster, .experience = EXPERT},
    {.name = "heat", .make = make_heat, .experience = EXPERT},
    {.name = "skill", .make = make_skill, .experience = EXPERT},
    {.name = "lazy", .make = make_lazy, .experience = STANDARD},
    {.name = "maps", .make = make_maps, .experience = EXPERT},
    {.name = "racing", .race = race_table_racing},
    {.name = "trials", .race = race_table_trials},
    {.name = "football", .race = race_table_football},
};

Names duels_table_names(void) {
    return NAMES_OF(TABLES);
}

bool command_duels(Program *program, Error *error) {
    const Options *options = program->options;
    Content content = {.cache = cache_open(&program->mounts, program->arena),
                       .arena = program->arena};
    MechDefs defs;
    int kind = names_find(duels_table_names(), options->operands[0]);
    if (TABLES[kind].race)
        return TABLES[kind].race(program, error);
    if (!mech_defs_load(&content, &defs, error))
        return false;
    int experience = options->has_experience ? options->experience : (int)TABLES[kind].experience;
    Table table = {.tournament = {.program = program, .experience = experience},
                   .options = options,
                   .defs = &defs,
                   .skill = options->skill ? options->skill : BOT_SKILLS};
    if (!TABLES[kind].make(&table, error))
        return false;
    tournament_print_lengths(&table.tournament);
    return true;
}
