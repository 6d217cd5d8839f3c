// replay/vet.h: makes what a file says safe to draw and to hear.
//
// replay/schema.h has already brought each value within its own range. These see to what depends on
// something else: an index into the catalog, a list that must match another, a divisor.
#pragma once

#include "view/view.h"

// Before its map is loaded.
bool vet_catalog(Catalog *catalog, Error *error);

void vet_shared(SharedView *shared, const Catalog *catalog);

// Once the View has its catalog and its shared part.
void vet_cockpit(View *view);

// False if it is to be left out.
bool vet_event(Event *event, const Catalog *catalog);
