// app/menu/tables.h: the tables that pages show over the view.
#pragma once

#include "desktop/desktop.h"
#include "sim/ranking.h"

typedef struct {
    Overlay *overlay;
    Box box;
    float scale;
} Page;

// Draws its frame, and begins the overlay, which the caller ends. Sizes and places are in the units
// of a 1280x720 window.
Page open_page(Overlay *overlay, const Layout *layout, int middle_x, float width, float height,
               const char *heading, const char *footer);

// From the page's top left.
static inline Point on_page(const Page *page, float x, float y) {
    return (Point){page->box.x + x * page->scale, page->box.y + y * page->scale};
}

// The standings, under a heading and above a footer. `winner` is NULL while the mission runs.
void page_standings(Overlay *overlay, const DesktopFrame *frame, int middle_x, const char *heading,
                    const char *footer, const Leader *winner);
