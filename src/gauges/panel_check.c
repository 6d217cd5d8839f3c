#include "gauges/panel_check.h"

#include "controls/census.h"

static bool is_ever_live(const MappingStream *stream, int button, uint32_t modes) {
    for (int i = 0; i < stream->mapping_count; i++)
        if (stream->mappings[i].source == button && mask_is_live(stream->mappings[i].mask, modes))
            return true;
    return false;
}

void panel_check(const Panel *panel, const VehicleSpec *vehicle, const MappingStream *stream,
                 DefectReport *report, void *context) {
    uint32_t modes = census_reachable_modes(stream);
    bool is_shown[MAX_SUBSYSTEMS] = {0};
    Error defect;
    FOR_EACH(const Gauge, gauge, panel->gauges, panel->count) {
        bool can_appear = mask_is_live(gauge->mask, modes);
        if (can_appear && gauge->shows != NONE)
            is_shown[gauge->shows] = true;
        if (!can_appear && !gauge->is_dormant)
            error_set(&defect,
                      "this %s gauge can never appear: nothing sets its mask, 0x%X; mark it "
                      "'dormant' if that is meant",
                      gauge->type->name, (unsigned)gauge->mask);
        else if (can_appear && gauge->button != NONE &&
                 !is_ever_live(stream, gauge->button, gauge->mask & modes))
            error_set(&defect,
                      "the legend '%s' has no live button: 0x%02X does nothing while it shows",
                      gauge->text, (unsigned)gauge->button);
        else
            continue;
        report(gauge->where, defect.text, context);
    }
    for (int i = 0; i < stream->mapping_count; i++) {
        const Mapping *mapping = &stream->mappings[i];
        if (!*mapping->legend || mask_is_live(mapping->mask, modes))
            continue;
        error_set(&defect, "the legend '%s' has no live button: nothing sets its mask, 0x%X",
                  mapping->legend, (unsigned)mapping->mask);
        report(mapping->where, defect.text, context);
    }
    for (int i = 0; i < vehicle->subsystem_count; i++) {
        if (is_shown[i] || vehicle->subsystems[i].is_unused)
            continue;
        error_set(&defect, "the subsystem '%s' has no gauge", vehicle->subsystems[i].name);
        report((Where){0}, defect.text, context);
    }
}
