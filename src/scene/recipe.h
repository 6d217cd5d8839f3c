// scene/recipe.h: a model from a text file of simple shapes. Use model_load.
#pragma once

#include "scene/model.h"

bool recipe_load(Content *content, const char *name, Names zones, Model *out, Error *error);
