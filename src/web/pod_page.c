#include "web/pod_page.h"

#include "base/str.h"
#include "reports/json.h"
#include "res/mod_tree.h"
#include "res/zip_writer.h"
#include "web/pod_lines.h"
#include "web/server.h"

// A page mounts them, and holds them in memory.
enum { MOST_MOD_LAYERS = 32, MOST_MOD_BYTES = 64 << 20 };

typedef struct {
    const char *name;
    Bytes zip;
} ModLayer;

struct PodPage {
    Arena arena;
    const char *folder;
    Names files;                    // In that folder. Nothing else of the disk is served.
    ModLayer mods[MOST_MOD_LAYERS]; // From the lowest up.
    int mod_count;
    const char *bay_json;
    PodLines *lines;
    WebServer *server;
};

// Only what the game could load is passed on: not a mod's notes, and not what is broken.
static bool is_shared(const Place *place) {
    return place->origin != ORIGIN_GAME && !place->file->is_left_out &&
           content_type(place->key.type);
}

static bool pack_layer(const Places *places, int rank, size_t *room, ZipWriter *zip, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < places->count; i++) {
        const Place *place = &places->items[i];
        Arena scratch = {0};
        Bytes bytes;
        if (place->rank != rank || !is_shared(place))
            continue;
        ok = mounted_file_read(place->file, MOST_MOD_BYTES, &scratch, &bytes, error) &&
             (bytes.size <= *room ||
              FAIL(error, "the mods are larger than the %d MiB that a browser is sent",
                   MOST_MOD_BYTES >> 20));
        if (ok) {
            *room -= bytes.size;
            zip_writer_add(zip, arena_format(&scratch, "%s/%s", place->key.type, place->key.name),
                           bytes, 0);
        }
        arena_free(&scratch);
    }
    return ok;
}

// A zip for each place that there is to look, since a file may extend the copy below it.
static bool pack_mods(PodPage *page, const Mounts *mounts, Arena *scratch, Error *error) {
    Places places = mounts_places(mounts, NULL, scratch);
    size_t room = MOST_MOD_BYTES;
    for (int rank = places.count ? places.items[places.count - 1].rank : NONE; rank >= 0; rank--) {
        ZipWriter zip = zip_writer_start(&page->arena);
        if (!pack_layer(&places, rank, &room, &zip, error))
            return false;
        if (zip.count == 0)
            continue;
        if (page->mod_count == MOST_MOD_LAYERS)
            return FAIL(error, "there are more than the %d mods that a browser is sent",
                        MOST_MOD_LAYERS);
        page->mods[page->mod_count] =
            (ModLayer){.name = arena_format(&page->arena, "mod-%d.zip", page->mod_count + 1),
                       .zip = zip_writer_finish(&zip)};
        page->mod_count++;
    }
    return true;
}

// As the page's download.js reads a part.
static const char *describe_bay(PodPage *page) {
    cJSON *json = cJSON_CreateObject();
    cJSON *mods = cJSON_AddArrayToObject(json, "mods");
    FOR_EACH(const ModLayer, mod, page->mods, page->mod_count) {
        cJSON *part = cJSON_CreateObject();
        json_add_text(part, "name", mod->name);
        cJSON_AddNumberToObject(part, "size", (double)mod->zip.size);
        cJSON_AddNumberToObject(part, "version", zip_crc(mod->zip));
        cJSON_AddItemToArray(mods, part);
    }
    return json_finish_line(json, &page->arena);
}

static void handle(void *context, const WebRequest *request) {
    const PodPage *page = context;
    const char *name = *request->path ? request->path : "index.html";
    int mod = names_find(NAMES_IN(page->mods, page->mod_count), name);
    int file = names_find(page->files, name);
    if (!str_same(request->method, "GET"))
        web_refuse(request, 405, "there are only files to GET here");
    else if (str_same(name, "bay.json"))
        web_reply(request, 200, name, str_bytes(page->bay_json));
    else if (mod != NONE)
        web_reply(request, 200, name, page->mods[mod].zip);
    else if (file != NONE)
        web_reply_file(request, arena_format(request->arena, "%s/%s", page->folder,
                                             names_at(page->files, file)));
    else
        web_refuse(request, 404, "there is no such file");
}

static void take_stream(void *context, const OsSocket *stream, Address peer) {
    pod_lines_serve(((PodPage *)context)->lines, stream, peer);
}

PodPage *pod_page_open(const PodPageDesc *desc, Error *error) {
    Arena arena = {0};
    Arena scratch = {0};
    PodPage *page = ARENA_NEW(&arena, PodPage, 1);
    page->arena = arena;
    page->folder = arena_string(&page->arena, desc->folder);
    page->lines = pod_lines_open(desc->others, &page->arena);
    if (mod_tree_list(page->folder, (Names){0}, &page->arena, &page->files, error) &&
        pack_mods(page, desc->mounts, &scratch, error)) {
        page->bay_json = describe_bay(page);
        page->server = web_open(&(WebDesc){.address = desc->address,
                                           .is_public = true,
                                           .more_threads = POD_LINES,
                                           .handle = handle,
                                           .gives_way = true,
                                           .take_stream = take_stream,
                                           .context = page},
                                error);
    }
    arena_free(&scratch);
    if (page->server)
        return page;
    pod_page_close(page);
    return NULL;
}

void pod_page_close(PodPage *page) {
    if (!page)
        return;
    pod_lines_hang_up(page->lines);
    web_close(page->server);
    pod_lines_close(page->lines);
    Arena arena = page->arena;
    arena_free(&arena);
}

Transport *pod_page_transport(PodPage *page) {
    return pod_lines_transport(page->lines);
}

Names pod_page_links(const PodPage *page, Arena *arena) {
    return page ? web_links(page->server, arena) : (Names){0};
}
