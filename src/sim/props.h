// sim/props.h: putting props on a map while it loads.
#pragma once

#include "sim/map.h"

bool prop_def_load(Content *content, const char *name, PropDef *out, Error *error);

// prop NAME at X Y [heading H] [scale S] [lift Z]
bool props_place(Line *line, Content *content, Map *map);

// The same for a prop that is named already, which is not lifted or scaled.
bool props_add(Line *line, Content *content, Map *map, const char *name, Spawn place);

// scatter NAME COUNT SMALLEST LARGEST <patch>
bool props_scatter(Line *line, Content *content, Map *map);
