// The roster as a web page. Its cards are plain HTML, and its script only filters and compares.
#include "reports/roster.h"

#include <string.h>

#include "reports/markup.h"
#include "scene/portrait.h"

extern const Bytes EMBEDDED_ROSTER_CSS, EMBEDDED_ROSTER_JS;

enum { PICTURE_WIDTH = 400, PICTURE_HEIGHT = 230 };
#define PICTURE_BACKGROUND 0xFFC89068u
#define PICTURE_TEAM 0xFF2F7FE0u

static void write_base64(Writer *page, Bytes bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < bytes.size ? bytes.data[i] : 0);
        for (size_t i = 0; i < 4; i++)
            write_bytes(page, at + i <= bytes.size ? &DIGITS[bits >> (18 - 6 * i) & 63] : "=", 1);
    }
}

static bool write_picture(Writer *page, Content *content, const VehicleCard *card, Error *error) {
    Model model;
    if (!model_load(content, card->model, card->zones, &model, error))
        return false;
    Arena scratch = {0};
    Image image = portrait_draw(&model, PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_TEAM,
                                PICTURE_BACKGROUND, &scratch);
    MARKUP(page, "<img alt=\"%\" src=\"data:image/png;base64,", card->title);
    write_base64(page, image_encode_png(image, &scratch));
    write_text(page, "\">\n");
    arena_free(&scratch);
    return true;
}

// Each bar is against the best of all the vehicles.
static void write_facts(Writer *page, const VtvDef *def, const RosterFact best[ROSTER_FACTS]) {
    RosterFact facts[ROSTER_FACTS];
    roster_facts(def, facts);
    write_text(page, "<dl>\n");
    for (int i = 0; i < ROSTER_FACTS; i++) {
        const char *value = arena_format(page->arena, "%d", facts[i].value);
        MARKUP(page,
               "<div><dt>%</dt><dd data-fact=\"%\">% %</dd><dd class=bar><i "
               "style=\"--share:%\"></i></dd></div>\n",
               facts[i].words, facts[i].key, value, facts[i].unit,
               arena_format(page->arena, "%d", 100 * facts[i].value / int_max(best[i].value, 1)));
    }
    write_text(page, "</dl>\n<ul class=systems>");
    for (int i = 0; i < def->gear_count; i++) {
        const VtvSubsystemDef *gear = &def->gear[i];
        MARKUP(page, "<li class=\"%\">%%</li>", GEAR_NAMES[gear->kind], gear->name,
               gear->ammo > 1 ? arena_format(page->arena, " ×%d", gear->ammo) : "");
    }
    write_text(page, "</ul>\n");
}

static void write_presets(Writer *page, const VtvDef *def, StreamKind kind, const char *caption) {
    MARKUP(page,
           "<table><caption>%</caption><thead><tr><th>#<th>Trigger<th>Thumb high<th>Thumb "
           "low<th>Pinky<tbody>\n",
           caption);
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        MARKUP(page, "<tr><th>%", arena_format(page->arena, "%d", preset + 1));
        for (int column = 0; column < GROUP_COUNT; column++) {
            write_text(page, "<td>");
            uint32_t cell = def->streams[kind].presets.cells[preset][PRESET_COLUMNS[column]];
            for (int i = 0, count = 0; i < def->gear_count; i++)
                if (cell >> i & 1)
                    MARKUP(page, "%<span class=\"%\">%</span>", count++ ? " + " : "",
                           GEAR_NAMES[def->gear[i].kind], def->gear[i].name);
        }
        write_text(page, "\n");
    }
    write_text(page, "</table>\n");
}

static void write_top(Writer *page) {
    write_page_head(page, "Podbay: the VTV roster", EMBEDDED_ROSTER_CSS);
    write_text(page, "<header>\n<h1>Podbay VTV roster</h1>\n"
                     "<input id=search type=search aria-label=Search placeholder=\"Search by name, "
                     "hull or system\">\n"
                     "<output id=count></output>\n"
                     "<button id=compare aria-pressed=false disabled>Compare</button>\n"
                     "<button id=clear disabled>Clear</button>\n</header>\n<main>\n");
}

bool roster_write_page(Content *content, const Defs *defs, Writer *page, Error *error) {
    RosterFact best[ROSTER_FACTS] = {0};
    for (int i = 0; i < defs->vtv.count; i++) {
        RosterFact facts[ROSTER_FACTS];
        roster_facts(&defs->vtv.vtvs[i], facts);
        for (int k = 0; k < ROSTER_FACTS; k++)
            best[k].value = int_max(best[k].value, facts[k].value);
    }
    write_top(page);
    for (int i = 0; i < defs->vtv.count; i++) {
        const VtvDef *def = &defs->vtv.vtvs[i];
        MARKUP(page, "<article data-id=\"%\">\n", def->name);
        if (!write_picture(page, content, &defs->vehicles[i], error))
            return false;
        MARKUP(page,
               "<div class=name><h2>%</h2><label><input type=checkbox> Compare</label></div>\n"
               "<p><span><code>%</code> · hull: %</span> %</p>\n",
               def->title, def->name, def->family, def->about);
        write_facts(page, def, best);
        write_presets(page, def, STREAM_RIO, "Stick presets");
        if (memcmp(&def->streams[STREAM_RIO].presets, &def->streams[STREAM_STICK].presets,
                   sizeof(Presets)) != 0)
            write_presets(page, def, STREAM_STICK, "With a plain joystick");
        write_text(page, "</article>\n");
    }
    write_text(page, "</main>\n<script>\n");
    write_bytes(page, EMBEDDED_ROSTER_JS.data, EMBEDDED_ROSTER_JS.size);
    write_text(page, "</script>\n</html>\n");
    return true;
}
