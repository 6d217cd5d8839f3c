// ui/cards/cup_card.h: a cup's courses, its standings and its podium. They are for a page's `draw`.
#pragma once

#include "ui/menu.h"

// "Novice", "Pro" or "Elite", and what its rivals are like.
ChoiceWords cup_class_words(int class_index);

// The title of one of its races' courses.
const char *cup_course_title(const UiModel *model, const Cup *cup, int race);

// Its courses, and the pilot's best in each class.
void cup_card_draw_summary(const PageCanvas *canvas, const Cup *cup);

// Before the first race it introduces the rivals. After the last it has the podium above it.
void cup_card_draw_standings(const PageCanvas *canvas, const Cup *cup, const CupRun *run);
