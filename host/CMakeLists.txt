find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(Threads REQUIRED)
find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gtk REQUIRED IMPORTED_TARGET GLOBAL gtk+-3.0)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET GLOBAL pangocairo)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET GLOBAL librsvg-2.0)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)

add_library(wx INTERFACE)
target_include_directories(wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(wx INTERFACE ${wxWidgets_DEFINITIONS} wxNO_UNSAFE_WXSTRING_CONV)
target_link_libraries(wx INTERFACE ${wxWidgets_LIBRARIES})

# One library for each folder. It can include only its own headers and those of the layers that it uses,
# so an include that reaches upwards fails to build.
function(parlor_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;USES")
  list(TRANSFORM layer_SOURCES PREPEND ${name}/)
  add_library(parlor_${name} STATIC ${layer_SOURCES})
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${headers}/${name} SYMBOLIC)
  target_include_directories(parlor_${name} PUBLIC ${headers})
  target_link_libraries(parlor_${name} PUBLIC ${layer_USES})
endfunction()

parlor_layer(core USES Parlor::sdk fmt::fmt Threads::Threads
  SOURCES advice.cpp dice.cpp files.cpp kernel.cpp level.cpp options.cpp places.cpp presentation.cpp text.cpp)
target_compile_definitions(parlor_core PUBLIC PARLOR_VERSION="${PROJECT_VERSION}")
parlor_layer(protocol USES parlor_core
  SOURCES codec.cpp)
parlor_layer(engine USES parlor_core
  SOURCES graph_solver.cpp monte_carlo.cpp proof_search.cpp simulate.cpp think.cpp)
target_compile_options(parlor_engine PRIVATE -fno-math-errno)
parlor_layer(catalog USES parlor_protocol
  SOURCES catalog.cpp child_process.cpp connection.cpp elf_check.cpp folder_watcher.cpp installer.cpp plugin.cpp
          referee.cpp scan_cache.cpp)
parlor_layer(play USES parlor_catalog
  SOURCES adviser.cpp human_player.cpp machine_player.cpp match.cpp opening.cpp seating.cpp task.cpp)
parlor_layer(storage USES parlor_play nlohmann_json::nlohmann_json SQLiteCpp
  SOURCES archive.cpp database.cpp encoding.cpp preferences.cpp save_file.cpp session.cpp statistics.cpp)
parlor_layer(cli USES parlor_storage CLI11::CLI11
  SOURCES arguments.cpp context.cpp game_commands.cpp library_commands.cpp project_template.cpp run.cpp terminal.cpp
          text_board.cpp)
parlor_layer(paint USES parlor_core PkgConfig::pango
  SOURCES animator.cpp board_layout.cpp board_painter.cpp canvas.cpp charts.cpp overlay_painter.cpp sprites.cpp
          stock_art.cpp surface_painter.cpp)
parlor_layer(painter USES parlor_core PkgConfig::rsvg
  SOURCES svg.cpp)

parlor_layer(gui USES parlor_storage parlor_paint wx PkgConfig::gtk
  SOURCES accessible_cells.cpp advice_marks.cpp application.cpp artist.cpp commands.cpp control_bar.cpp desktop.cpp
          file_chooser.cpp gallery.cpp game_frame.cpp game_frame_menus.cpp game_grid.cpp game_panel.cpp
          help_dialogs.cpp history_dialog.cpp icons.cpp info_strip.cpp library.cpp manage_dialog.cpp move_list.cpp
          notice_bar.cpp option_panel.cpp options_dialog.cpp saved_games.cpp side_notes.cpp text_table.cpp
          toolkit.cpp window_size.cpp)
target_precompile_headers(parlor_gui PRIVATE <wx/wx.h> <functional> <filesystem> <future> <map> <parlor/check/checker.hpp>)

# These are most of the program and have no hot loop, so smaller code is a quicker start and less memory.
foreach(layer catalog play cli gui)
  target_compile_options(parlor_${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()

add_executable(parlor main.cpp)
target_link_libraries(parlor PRIVATE parlor_cli parlor_gui)
install(TARGETS parlor RUNTIME DESTINATION bin)
add_custom_target(product DEPENDS parlor)

if(NOT PARLOR_SANITIZE)
  parlor_layer(runner USES parlor_protocol parlor_engine PkgConfig::seccomp
    SOURCES confinement.cpp host_link.cpp replayer.cpp server.cpp)

  add_executable(parlor-runner runner/runner_main.cpp)
  target_link_libraries(parlor-runner PRIVATE parlor_runner Boost::headers ${CMAKE_DL_LIBS})
  target_compile_definitions(parlor-runner PRIVATE BOOST_DLL_USE_STD_FS)

  add_executable(parlor-painter painter/painter_main.cpp)
  target_link_libraries(parlor-painter PRIVATE parlor_runner parlor_painter)

  set_target_properties(parlor-runner parlor-painter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PARLOR_LIB_DIR})
  install(TARGETS parlor-runner parlor-painter RUNTIME DESTINATION lib/parlor)
  add_dependencies(product parlor-runner parlor-painter craps tictactoe chomp four-in-a-row breakthrough nim)
endif()

add_executable(embedded_panel EXCLUDE_FROM_ALL gui/example/embedded_panel.cpp)
target_link_libraries(embedded_panel PRIVATE parlor_gui)
