// scene/imported.h: a model from a modelling program's file, OBJ or glTF. Use model_load.
//
// What is missing, damaged or not supported is told to content_warn, and the rest is drawn.
#pragma once

#include "scene/model.h"
#include "sim/mesh.h"

bool imported_load(Content *content, const Place *place, Names zones, Model *out, Error *error);
