// scene/race_art.h: what moves on a course: VTVs and their flames, shots, doors and ornaments.
#pragma once

#include "game/moment.h"
#include "scene/figures.h"
#include "scene/particles.h"

typedef struct RaceArt RaceArt;

// NULL on failure.
RaceArt *race_art_load(Content *content, const Defs *defs, Error *error);

// From inside a VTV, `is_inside` leaves it out.
void race_art_add(RaceArt *art, const Moment *moment, bool is_inside, Figures *figures,
                  Particles *particles);

// Where a VTV's model is.
Transform race_art_place(const VtvPose *attitude);
