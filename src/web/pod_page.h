// web/pod_page.h: `podbay host --web`: the browser build, the host's mods, and a way into its bay.
//
// It is a server of its own, with no secret, that has nothing of the console's. A browser pod makes
// the same handshake as any other, over the Transport that this gives the host.
#pragma once

#include "net/transport.h"
#include "res/mounts.h"

typedef struct PodPage PodPage;

typedef struct {
    const char *address; // [ADDRESS:]PORT
    const char *folder;  // Of the browser build.
    const Mounts *mounts;
    Transport *others; // By which the pods that are no browsers come.
} PodPageDesc;

// NULL on failure. Close it after the host; closing NULL does nothing.
PodPage *pod_page_open(const PodPageDesc *desc, Error *error);
void pod_page_close(PodPage *page);

Transport *pod_page_transport(PodPage *page);

// Of NULL, none.
Names pod_page_links(const PodPage *page, Arena *arena);
