// reports/results_figures.h: the score sheet's drawings, in SVG that prints well without
// colour.
#pragma once

#include "reports/results.h"

// Once, before any chart: the axes and everyone's line.
void figure_define_chart(const Results *results, Writer *page);
void figure_chart(int pilot, Writer *page);

void figure_damage(const Results *results, int pilot, Writer *page);
void figure_runs(const Results *results, int pilot, Writer *page);

// As 3:07.
const char *results_clock(const Results *results, int tick);
