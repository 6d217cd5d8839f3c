// ui/cards/lobby_cards.h: who is in a bay, and what they have said. The model must have a pod.
#pragma once

#include "ui/menu.h"

void lobby_draw_members(const PageCanvas *canvas);
void lobby_draw_chat(const PageCanvas *canvas);

// "Ace: hello", or the host's own news as it is.
typedef struct {
    char text[CALLSIGN_SIZE + CHAT_SIZE + 2];
} ChatLine;

ChatLine chat_line(const Chat *chat);

// When the next mission starts.
const char *lobby_describe_wait(const Pod *pod, Arena *arena);
