// gfx/world.h: the 3D view as a list: meshes, where their parts are, and lights.
//
// 1. gfx_list_clear. For each thing in view, gfx_list_place gives room for a placement of each of
//    its parts, and gfx_list_add puts a mesh at those in a layer.
// 2. gfx_world_begin.
// 3. gfx_world_draw for each layer, and gfx_draw for what goes between them, such as the sky.
// 4. gfx_world_end.
//
// Every device draws a *plain* world: light at each vertex, fog, and flat shadows. One with shaders
// also draws a *fine* one: light at each pixel, shadow maps, mist, bloom and smooth edges. All uses
// of a mesh in a layer are drawn at once, where the device can.
#pragma once

#include "gfx/camera.h"
#include "gfx/mesh.h"

// One part of one use of a mesh. Zeroed, the part is hidden. Shaders read it as five vec4.
typedef struct {
    Vec3 x_axis;
    float sunshine; // From 0 to 1.
    Vec3 y_axis;
    float damage; // From 0 to 1. A fine world shows it as soot and embers.
    Vec3 z_axis;
    float shift_u; // This and `shift_v` move its textures.
    Vec3 origin;
    float shift_v;
    Vec3 tint;   // Multiplies its colours.
    float alpha; // 1, but in the layers that have alphas.
} GfxPlacement;

typedef enum {
    LAYER_CABIN, // Round the eye, and in front of all else.
    LAYER_SOLID,
    LAYER_TINTED,       // In their tints alone, lit from the eye.
    LAYER_FLAT_SHADOWS, // A plain world's, in their tints and alphas. No pixel gets two.
    LAYER_GHOSTS,       // In their tints and alphas.
    LAYER_NEAR_CASTERS, // These two are not drawn, but shade a fine world: see gfx_shadow_zones.
    LAYER_FAR_CASTERS,
    LAYER_COUNT,
} GfxLayer;

// All uses of one mesh in one layer.
typedef struct {
    GfxMesh mesh;
    GfxLayer layer;
    int parts, uses;
    int first; // Of its placements, once they are sorted.
} GfxGroup;

typedef struct {
    int group, first;
} GfxUse;

// What is past these is left out.
enum { GFX_MAX_PLACEMENTS = 32768, GFX_MAX_GROUPS = 4096, GFX_MAX_MESHES = 8192 };

// It begins zeroed, and is large.
typedef struct {
    GfxPlacement placements[GFX_MAX_PLACEMENTS], sorted[GFX_MAX_PLACEMENTS];
    GfxUse uses[GFX_MAX_PLACEMENTS];
    GfxGroup groups[GFX_MAX_GROUPS]; // In the order of their first uses.
    int placement_count, sorted_count, use_count, group_count;
    uint16_t group_of[GFX_MAX_MESHES][LAYER_COUNT]; // Plus 1.
} GfxList;

void gfx_list_clear(GfxList *list);

// NULL if the list is full.
GfxPlacement *gfx_list_place(GfxList *list, int parts);

// A mesh has the same number of parts in all its uses. Add the nearest first.
void gfx_list_add(GfxList *list, GfxLayer layer, GfxMesh mesh, const GfxPlacement *placements,
                  int parts);

// Colours are red, green and blue. Lights may be brighter than 1.
typedef struct {
    Vec3 sun, fill; // Toward each.
    Vec3 sun_color, fill_color, ambient;
    Vec3 fog;
    float fog_start_m, fog_end_m;

    // Only a fine world has these.
    Vec3 zenith, horizon, ground; // What shiny things reflect.
    Vec3 lamp;                    // See GfxMeshVertex.
    float mist_top_m;             // At this height
    float mist_depth_m;           // it hides two thirds of what is so far off; 0 is no mist.
} GfxAtmosphere;

enum { GFX_MAX_LIGHTS = 16, GFX_MAX_SPOTLIGHTS = 4, GFX_MAX_SHIMMERS = 6 };
#define GFX_SPOT_DEG 17.0f // From its axis to its edge. It is at full strength within half that.

// A glowing line, which may have no length; or a spotlight at `from`, aimed along the unit `span`.
// A plain world has only spotlights.
typedef struct {
    Vec3 from, span;
    Vec3 color;
    float reach_m;
    bool is_spot;
} GfxLight;

// Hot air.
typedef struct {
    Vec3 center;
    float radius_m, strength;
} GfxShimmer;

typedef struct {
    Rect area;
    Camera camera;
    float cabin_zoom; // How much larger the cabin is drawn than the camera would have it.
    float near_m, far_m;
    Vec3 cabin_light; // Of its own lamps, all round.
    GfxAtmosphere atmosphere;
    GfxLight lights[GFX_MAX_LIGHTS]; // Any spotlights come first.
    int light_count;
    GfxList *list;

    bool is_fine;     // Only if gfx_can_shade. The rest is for that.
    int shadow_size;  // Of each shadow map, in texels.
    float shadow_m;   // How far shadows reach.
    GfxTexture noise; // It repeats, and has smooth noise in each channel.
    float time_s;
    GfxShimmer shimmers[GFX_MAX_SHIMMERS];
    int shimmer_count;
    float rush; // From 0 to 1: blurs the picture's edges outward.
} GfxWorld;

// A ball that has a shadow map.
typedef struct {
    Vec3 center;
    float radius_m;
} GfxShadowZone;

// The near one, the far one, and the cabin's.
enum { GFX_SHADOW_ZONES = 3 };
void gfx_shadow_zones(const GfxWorld *world, GfxShadowZone out[GFX_SHADOW_ZONES]);

// Whether a ball could shade a zone.
bool gfx_can_shade_zone(const GfxShadowZone *zone, Vec3 sun, Vec3 center, float radius_m);

// The area's depth and stencil must be clear, and the world must last until its end.
void gfx_world_begin(Gfx *gfx, const GfxWorld *world);

// It leaves the world's own camera set.
void gfx_world_draw(Gfx *gfx, GfxLayer layer);
void gfx_world_end(Gfx *gfx);
