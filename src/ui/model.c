#include "ui/model.h"

#include "base/str.h"
#include "game/scenario/scenario.h"

const Scenario *model_scenario(const UiModel *model) {
    const Scenario *scenario = model->defs->scenario;
    bool is_of_bay = model->bay.pod || model->is_from_bay;
    return scenario && (is_of_bay || str_same_folded(scenario->card.name, model->profile->mission))
               ? scenario
               : NULL;
}
