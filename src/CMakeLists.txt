podbay_layer(base USES m
    SOURCES arena.c bytes.c error.c line.c names.c random.c scalar.c str.c text.c)

podbay_layer(os USES base SOURCES posix.c)
target_compile_definitions(os PRIVATE _POSIX_C_SOURCE=200809L _FILE_OFFSET_BITS=64)

podbay_layer(res USES os SOURCES content.c mounts.c)

podbay_layer(controls USES res SOURCES binder.c bindings.c devices.c input.c mapper.c mapping.c)
podbay_embed(controls EMBEDDED_WASD "${PROJECT_SOURCE_DIR}/content/controls/wasd.map")
podbay_embed(controls EMBEDDED_NUMPAD "${PROJECT_SOURCE_DIR}/content/controls/numpad.map")

podbay_layer(sim USES controls SOURCES collide.c fields.c map.c nav.c pilots.c props.c terrain.c)

podbay_layer(mech USES sim
    SOURCES bot.c damage.c defs.c drive.c heat.c load_mech.c load_weapon.c messages.c panel.c
        power.c sensors.c spawn.c state.c step.c trace.c weapons.c)

podbay_layer(game USES mech
    SOURCES expect.c mission.c moment.c script.c script_memory.c snapshot.c values.c world.c)

podbay_layer(gfx USES os SOURCES batch.c camera.c font.c gfx.c gl.c image.c overlay.c stb.c)
podbay_embed(gfx EMBEDDED_FONT "${PODBAY_FONT}")
# stb's PNG writer shifts into the sign bit on purpose, and is too slow unoptimised.
set_source_files_properties(gfx/stb.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=undefined")

podbay_layer(gauges USES game gfx
    SOURCES canvas.c dials.c hud.c hud_board.c hud_sight.c instruments.c mech_gauges.c outline.c
        panel_load.c planes.c radar.c screens.c)

# Their loops over pixels are written to be vectorised, which gcc leaves mostly to -O3.
set_source_files_properties(gauges/planes.c gauges/screens.c PROPERTIES COMPILE_OPTIONS -O3)

podbay_layer(scene USES game gfx
    SOURCES canopy.c effect.c figures.c fireworks.c ground.c loft.c look.c model.c particles.c
        pose.c scene.c sky.c textures.c viewpoint.c)

podbay_layer(app USES gauges scene PkgConfig::SDL2 PkgConfig::CJSON
    SOURCES bench.c console.c desktop.c display.c hands.c hints.c layout.c options.c pages.c
        play.c play_setup.c sim.c)

add_executable(podbay app/main.c)
target_link_libraries(podbay PRIVATE app)
target_compile_definitions(podbay PRIVATE PODBAY_VERSION="${PROJECT_VERSION}")
set_target_properties(podbay PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
podbay_warnings(podbay)

# The program looks for its content beside itself.
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/content" "${PROJECT_BINARY_DIR}/content" SYMBOLIC)
