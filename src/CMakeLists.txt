podbay_layer(base USES m PkgConfig::UTF8PROC
    SOURCES arena.c bloom_filter.c bytes.c cli.c error.c glob.c line.c names.c random.c scalar.c
        str.c text.c)

if(WIN32)
    podbay_layer(os USES base psapi ws2_32 winmm
        SOURCES address.c common.c job.c lock.c read_all.c socket.c win32.c win32_file.c
            win32_lock.c win32_output.c win32_process.c win32_serial.c win32_socket.c
            win32_system.c)
elseif(EMSCRIPTEN)
    podbay_layer(os USES base
        SOURCES address.c browser_lock.c browser_socket.c common.c job.c lock.c read_all.c posix.c
            posix_file.c posix_output.c posix_serial.c posix_system.c)
    target_compile_definitions(os PRIVATE _GNU_SOURCE)
else()
    podbay_layer(os USES base Threads::Threads ${CMAKE_DL_LIBS}
        SOURCES address.c common.c job.c lock.c read_all.c socket.c posix.c posix_file.c
            posix_lock.c posix_output.c posix_process.c posix_serial.c posix_socket.c
            posix_system.c)
    target_compile_definitions(os PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
endif()

podbay_layer(res USES os PkgConfig::CJSON
    SOURCES container.c container_set.c draft.c draft_check.c draft_write.c entry_desc.c
        entry_paths.c folder.c folder_index.c hashes.c idcl.c keys.c kraken.c kraken_frame.c
        manifest.c manifest_format.c mapspec.c payload.c wrapper.c)

if(NOT EMSCRIPTEN)
    podbay_layer(podres USES res
        SOURCES args.c compare.c edit.c extract.c manifest_edit.c manifest_show.c manifest_source.c
            patch.c print.c show.c sweep.c tool.c verify.c)
    podbay_program(podres podres main.c)
endif()

if(NOT PODBAY_GAME)
    return()
endif()

# Mounting is the game's alone, so podres does not need stb.
target_sources(res PRIVATE res/content.c res/deflate.c res/mod_tree.c res/mount.c res/mounts.c res/stb.c
    res/cache.c res/types.c res/zip.c res/zip_writer.c)

podbay_layer(controls USES res
    SOURCES binder.c bindings.c census.c device_state.c devices.c functions.c input.c intercom.c
        joysticks.c mapper.c mapping.c presets.c rebind.c stick_plan.c)
podbay_embed(controls EMBEDDED_WASD "${PROJECT_SOURCE_DIR}/content/controls/wasd.map")
podbay_embed(controls EMBEDDED_NUMPAD "${PROJECT_SOURCE_DIR}/content/controls/numpad.map")

podbay_layer(sim USES controls PkgConfig::SODIUM # For Base64.
    SOURCES breakage.c callsign.c collide.c course.c course_load.c events.c fields.c gltf.c
        gltf_data.c gltf_paints.c map.c mesh.c nav.c obj.c obj_text.c panel_settings.c pilots.c
        polygon.c progress.c props.c racing_line.c ranking.c shape.c survey.c terrain.c tick.c
        vehicles.c)

podbay_layer(view USES sim
    SOURCES catalog.c intercom.c poses.c query.c tasks.c values.c view.c view_fields.c
        mech/pose.c mech/terms.c mech/view.c
        vtv/pose.c vtv/terms.c vtv/view.c)

podbay_layer(mech USES view
    SOURCES crowd.c damage.c death.c defs.c drive.c gyro.c heat.c lance.c machine.c messages.c move.c panel.c
        posture.c power.c reactor.c sensors.c settings.c spawn.c state.c step.c targeting.c trace.c
        weapons.c
        bots/aim.c bots/bot.c bots/character.c bots/cover.c bots/crew.c bots/driver.c bots/duty.c
        bots/engineer.c
        bots/footwork.c bots/gunner.c bots/lazy.c bots/plan.c bots/tactics.c bots/team.c
        bots/weak_zone.c
        load/fittings.c load/machine.c load/tuning.c load/vehicle.c load/weapon.c
        rules/beacon.c rules/hill.c rules/rules.c rules/survival.c rules/waves.c)

set_source_files_properties(mech/crowd.c PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")

podbay_layer(vtv USES view
    SOURCES damage.c death.c defs.c drive.c football.c goals.c messages.c move.c panel.c spawn.c
        state.c step.c subsystems.c weapons.c
        bots/bot.c bots/choice.c bots/gear.c bots/lanes.c bots/pace.c bots/roles.c bots/steering.c
        load/tuning.c load/vehicle.c)

podbay_layer(game USES mech vtv
    SOURCES chronicle.c duel.c expect.c games.c mission.c mission_view.c outcome.c plan.c
        review.c script.c script_memory.c script_setup.c snapshot.c values.c world.c
        scenario/audit.c scenario/card.c scenario/conditions.c scenario/deeds.c scenario/director.c
            scenario/duties.c scenario/load.c scenario/load_conditions.c scenario/load_deeds.c
            scenario/load_forces.c scenario/load_parts.c scenario/objectives.c scenario/places.c
            scenario/view.c scenario/who.c
        mech/bots.c mech/contest_view.c mech/data_sheet.c mech/forces.c mech/table.c mech/view.c
            mech/words.c
        vtv/bots.c vtv/circuit.c vtv/cup.c vtv/cup_load.c
            vtv/data_sheet.c vtv/forces.c vtv/ghost.c vtv/ghost_file.c vtv/table.c
            vtv/view.c vtv/words.c)

podbay_layer(net USES game PkgConfig::SODIUM
    SOURCES bay_file.c booking.c cipher.c connection.c cpace.c delay.c discovery.c fingerprint.c
        handshake.c host.c host_admit.c host_customers.c host_intercom.c host_join.c host_listener.c
        host_memory.c host_mission.c host_orders.c host_ownership.c host_plan_orders.c host_players.c
        host_rotation.c host_seat.c host_seat_orders.c host_seating.c host_status.c host_typed.c
        hub.c identity.c impair.c input_queue.c line_gauge.c lineup.c
        messages.c packet.c pod.c pod_connect.c pod_flight.c prediction.c talk.c udp.c wire.c)

podbay_layer(replay USES view
    SOURCES bits.c chunk.c folder.c head.c index.c moments.c note.c read.c schema.c track.c vet.c
        write.c)

podbay_layer(session USES net replay SOURCES intercom.c local.c playback.c remote.c session.c)

podbay_layer(rio USES controls
    SOURCES board.c calibration.c driver.c emulator.c frame.c names.c)

podbay_layer(gfx USES res
    SOURCES batch.c camera.c font.c gfx.c gl.c gl_canvas.c gl_objects.c gl_programs.c gl_world.c
        image.c mesh.c null.c overlay.c stb.c typefaces.c world.c)
foreach(file IN ITEMS frame.glsl flat.vert flat.frag mesh.vert plain.frag fine.frag caster.frag
        post.vert post.frag)
    string(MAKE_C_IDENTIFIER "${file}" symbol)
    string(TOUPPER ${symbol} symbol)
    podbay_embed(gfx ${symbol} "${CMAKE_CURRENT_SOURCE_DIR}/gfx/shaders/${file}")
endforeach()
if(WIN32)
    target_sources(gfx PRIVATE gfx/d3d9.c gfx/d3d9_draw.c gfx/d3d9_objects.c gfx/d3d9_world.c
        gfx/win32_fonts.c)
elseif(NOT EMSCRIPTEN)
    target_sources(gfx PRIVATE gfx/posix_fonts.c)
    target_link_libraries(gfx PUBLIC PkgConfig::FONTCONFIG)
endif()
podbay_embed(gfx EMBEDDED_SECOND_FONT "${PODBAY_SECOND_FONT}")
podbay_embed(gfx EMBEDDED_FONT "${PODBAY_FONT}")
# stb shifts into the sign bit on purpose, and is too slow unoptimised.
set_source_files_properties(audio/stb.c gfx/stb.c res/stb.c PROPERTIES
    COMPILE_OPTIONS "-O2;-fno-sanitize=undefined,float-cast-overflow;-w")

podbay_layer(gauges USES gfx view
    SOURCES canvas.c dials.c hud.c hud_board.c hud_tasks.c instruments.c intercom.c panel_check.c
        panel_load.c planes.c reduce.c screens.c
        mech/coolant.c mech/gauges.c mech/hud.c mech/hud_banner.c mech/hud_markers.c mech/hud_sight.c
        mech/hud_status.c
        mech/outline.c mech/radar.c mech/target.c
        vtv/gauges.c vtv/hud.c vtv/hud_banner.c vtv/hud_tags.c vtv/hud_trial.c vtv/radar.c)

# Their loops over pixels are written to be vectorised, which gcc leaves mostly to -O3.
set_source_files_properties(gauges/planes.c gauges/reduce.c gauges/screens.c desktop/phosphor.c
    PROPERTIES COMPILE_OPTIONS -O3)

podbay_layer(scene USES gfx view
    SOURCES bulk.c cabin.c canopy.c clutter.c detail.c effect.c faces.c figures.c finish.c ground.c
        imported.c imported_skins.c land.c lights.c loft.c look.c marks.c model.c model_meshes.c
        mtl.c occlusion.c particles.c portrait.c pose.c recipe.c scene.c searchlights.c showroom.c
        sky.c skyline.c textures.c viewpoint.c weather.c
        paint/buildings.c paint/decals.c paint/foliage.c paint/land.c paint/machines.c
            paint/sprites.c paint/waves.c
        mech/art.c mech/crowns.c mech/effects.c mech/limbs.c mech/markers.c mech/pose.c mech/scars.c
            mech/viewpoint.c mech/wreckage.c
        vtv/art.c vtv/canal.c vtv/canal_works.c vtv/effects.c vtv/guides.c vtv/pose.c
            vtv/viewpoint.c)

podbay_layer(audio USES view PkgConfig::OPUS
    SOURCES clip.c earpiece.c mixer.c mouthpiece.c music.c piece.c radio.c radio_lines.c recording.c
        soundscape.c speech.c stb.c synth.c voice_lines.c wav.c
        mech/callouts.c mech/sounds.c
        vtv/announcer.c vtv/sounds.c)
target_link_libraries(audio PRIVATE PkgConfig::SDL2) # Only to decode WAV and to resample.

podbay_layer(desktop USES gauges scene
    SOURCES chart.c coach.c console.c desktop.c hints.c housing.c labels.c layout.c phosphor.c
        pointer.c subtitle.c talk_badge.c
        mech/hints.c
        vtv/hints.c)

podbay_layer(tv USES desktop session
    SOURCES broadcast.c captions.c director.c highlights.c interval.c kill_cam.c overhead.c shot.c
        viewer.c
        mech/table.c
        vtv/table.c)

podbay_layer(store USES audio gauges net rio scene
    SOURCES career.c controls_file.c ghosts.c host_file.c key_file.c mod_list.c panel_lines.c
        pilot_file.c prefs.c profile.c racing.c regulars.c screenshots.c settings.c user.c
        user_file.c window_places.c write_behind.c)

podbay_layer(reports USES audio game gauges replay scene
    SOURCES archive.c carried.c json.c league.c league_forms.c ledger.c markup.c recording.c
        results.c results_figures.c results_json.c results_page.c roster.c roster_page.c summary.c)
podbay_embed(reports EMBEDDED_LEAGUE_CSS "${CMAKE_CURRENT_SOURCE_DIR}/reports/league.css")
podbay_embed(reports EMBEDDED_RESULTS_CSS "${CMAKE_CURRENT_SOURCE_DIR}/reports/results.css")
podbay_embed(reports EMBEDDED_ROSTER_CSS "${CMAKE_CURRENT_SOURCE_DIR}/reports/roster.css")
podbay_embed(reports EMBEDDED_ROSTER_JS "${CMAKE_CURRENT_SOURCE_DIR}/reports/roster.js")

podbay_layer(ui USES store tv PkgConfig::ZINT
    SOURCES menu.c menu_draw.c model.c notice.c presses.c ui.c
        cards/card.c cards/course_card.c cards/cup_card.c cards/faults.c cards/help_table.c
            cards/kiosk_cards.c cards/lobby_cards.c cards/medal.c cards/objectives.c cards/review_bar.c
            cards/review_card.c cards/spec_card.c cards/standings.c cards/tablet_card.c
            cards/trial_card.c
        pages/axes.c pages/briefing.c pages/career.c pages/cockpit.c pages/controls.c
            pages/courses.c pages/cups.c pages/debrief.c pages/flight.c pages/guide.c pages/help.c
            pages/intercom.c pages/keypad.c pages/kiosk.c pages/leave.c pages/lobby.c pages/operator.c
            pages/missions.c pages/mods.c pages/network.c pages/options.c pages/pause.c
            pages/replays.c pages/review.c
            pages/setup.c pages/text.c pages/title.c pages/vehicles.c
        rows/bay.c rows/links.c rows/missions.c rows/plan.c rows/settings.c rows/ways_out.c)
if(NOT EMSCRIPTEN)
    target_sources(ui PRIVATE ui/cards/qr_code.c)
endif()

podbay_layer(web USES desktop reports store PkgConfig::CIVETWEB
    SOURCES console.c console_content.c console_results.c console_state.c datagram_stream.c
        pod_lines.c pod_page.c server.c tablet_picture.c tablets.c)
foreach(file IN ITEMS console/index.html console/console.css console/main.js console/api.js console/dom.js
        console/bay.js console/customer.js console/setup.js console/map.js console/results.js
        tablet/index.html tablet/tablet.css tablet/picture.js tablet/awake.js tablet/main.js)
    string(MAKE_C_IDENTIFIER "${file}" symbol)
    string(TOUPPER ${symbol} symbol)
    podbay_embed(web ${symbol} "${CMAKE_CURRENT_SOURCE_DIR}/web/${file}")
endforeach()
podbay_embed(web CONSOLE_ICON_SVG "${PROJECT_SOURCE_DIR}/packaging/podbay.svg")

podbay_layer(app USES reports session ui web PkgConfig::SDL2
    SOURCES
        bench/bay.c bench/bench.c bench/board.c bench/folder.c bench/frames.c bench/host.c
            bench/rig.c bench/site.c bench/tablets.c bench/talk.c
        cli/options.c cli/printer.c cli/sources.c cli/terminal.c cli/usage.c
        cockpit/board.c cockpit/hardware.c cockpit/head_tracker.c cockpit/monitor.c
            cockpit/monitors.c cockpit/motion.c cockpit/outputs.c cockpit/plasma.c cockpit/rotation.c
            cockpit/telemetry.c
        commands/check.c commands/controls.c commands/dedicated.c commands/duels.c
            commands/headless.c commands/league.c commands/list.c commands/pack.c commands/play.c
            commands/race_tables.c commands/pictures.c commands/recorder.c commands/review.c commands/video.c
            commands/rio_emulate.c commands/rio_tools.c commands/roster.c commands/sheets.c
            commands/preview.c commands/sim.c commands/tournament.c
        devices/display.c devices/microphone.c devices/rumble.c devices/sdl_joystick.c
            devices/speaker.c devices/user_input.c devices/user_input_pads.c
        mods/checker.c mods/checks.c
        network/after.c network/client.c network/endpoint.c network/final_hash.c network/server.c
            network/site.c
        window/actions.c window/app.c window/bay.c window/draw.c window/error_box.c window/events.c
            window/flight.c window/kiosk.c window/launch.c window/missions.c window/scorekeeper.c
            window/stage.c window/standby.c window/talk.c window/theater.c window/trial.c
            window/tv.c window/visit.c)
# SDL.h would bring in every x86 intrinsic, which takes longer to read than the file that wants it.
target_compile_definitions(app PUBLIC SDL_DISABLE_IMMINTRIN_H)

file(RELATIVE_PATH installed "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}")
set_source_files_properties(app/cli/sources.c PROPERTIES
    COMPILE_DEFINITIONS PODBAY_INSTALLED_DATA="${installed}/podbay")

if(EMSCRIPTEN)
    podbay_program(podbay app browser/main.c browser/absent.c browser/files.c browser/radio.c
        browser/touch.c browser/webgl.c)
    target_link_options(podbay_program PRIVATE ${PODBAY_WEB_LINK_OPTIONS})
    set_target_properties(podbay_program PROPERTIES LINK_DEPENDS "${PODBAY_WEB_SCRIPTS}")
else()
    podbay_program(podbay app main.c)
endif()

if(CMAKE_CROSSCOMPILING)
    return() # Packed content is the same everywhere, so it comes from a native build.
endif()

# The voices' recordings are packed with the rest of the content. They do not depend on the whole of
# the tool, or any change to a lower layer would record them again.
find_program(PODBAY_FLITE flite REQUIRED DOC "The speech synthesiser (Debian: flite)")
find_program(PODBAY_SOX sox REQUIRED DOC "It treats the speech (Debian: sox)")
add_executable(speak speak/main.c)
target_link_libraries(speak PRIVATE audio)
target_compile_definitions(speak PRIVATE _GNU_SOURCE FLITE="${PODBAY_FLITE}" SOX="${PODBAY_SOX}")
podbay_warnings(speak)

set(speech "${PROJECT_BINARY_DIR}/speech")
set(PODBAY_SPEECH_CACHE "${PROJECT_BINARY_DIR}/speech_cache" CACHE PATH
    "Where recordings are kept, so that a line is spoken only once")
file(GLOB_RECURSE voice_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/voice/*"
    "${PROJECT_SOURCE_DIR}/content/mission/*")
file(CONFIGURE OUTPUT voice_files.txt CONTENT "${voice_files}")
add_custom_command(OUTPUT "${speech}.stamp"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${speech}"
    COMMAND speak "${PROJECT_SOURCE_DIR}/content" "${speech}" "${PODBAY_SPEECH_CACHE}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${speech}.stamp"
    DEPENDS speak/main.c audio/radio_lines.c audio/voice_lines.c ${voice_files}
        "${CMAKE_CURRENT_BINARY_DIR}/voice_files.txt"
    COMMENT "Recording the voices"
    VERBATIM)
add_custom_target(recorded_voices DEPENDS "${speech}.stamp")

# The game looks for its content beside itself. It packs that too, as only loading a map shows
# what its manifest must list.
set(packed "${PROJECT_BINARY_DIR}/content")
if(IS_SYMLINK "${packed}")
    file(REMOVE "${packed}") # It leads into the source tree, where nothing may be written.
endif()
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/*")
file(CONFIGURE OUTPUT content_files.txt CONTENT "${content_files}") # Changes when one is deleted.
add_custom_command(OUTPUT "${packed}/gameresources.resources"
    COMMAND podbay_program pack-content --standalone --replace --with "${speech}"
        "${PROJECT_SOURCE_DIR}/content" "${packed}"
    DEPENDS podbay_program ${content_files} "${CMAKE_CURRENT_BINARY_DIR}/content_files.txt"
        recorded_voices "${speech}.stamp"
    COMMENT "Packing the content"
    VERBATIM)
add_custom_target(packed_content ALL DEPENDS "${packed}/gameresources.resources")
