// scene/mech/wreckage.h: what a mech's parts look like once their zones are destroyed.
#pragma once

#include "scene/model.h"
#include "view/catalog.h"

// Fills the model's wrecked faces: each part is crumpled, shrunk toward the body, and burnt.
void wreckage_build(Model *model, const VehicleSpec *spec, Arena *arena);
