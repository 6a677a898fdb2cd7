# Writes a header that holds each file of `folder`, for tabletop::asset.
function(_parlor_embed_assets target folder)
  get_filename_component(folder ${folder} ABSOLUTE)
  if(NOT IS_DIRECTORY ${folder})
    message(FATAL_ERROR "parlor_add_game: ASSETS names ${folder}, which is not a folder")
  endif()
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  set(entries "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} bytes HEX)
    string(LENGTH "${bytes}" digits)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "{R\"name(${name})name\", {\"${bytes}\", ${digits} / 2}},\n")
  endforeach()
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${target}-assets)
  file(GENERATE OUTPUT ${generated}/parlor_assets.inc CONTENT "${entries}")
  target_include_directories(${target} PRIVATE ${generated})
endfunction()

# parlor_add_game(<game> <source>... [ASSETS <folder>]) builds <game>.so, a plugin that exports nothing but parlor_entry.
function(parlor_add_game game)
  set(name ${game})
  if(game MATCHES "^(all|clean|help|install|test|package|package_source|edit_cache|rebuild_cache)$")
    set(name ${game}-game)  # CMake keeps these target names for itself.
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 given "" ASSETS "")
  add_library(${name} MODULE ${given_UNPARSED_ARGUMENTS})
  if(given_ASSETS)
    _parlor_embed_assets(${name} ${given_ASSETS})
  endif()
  target_link_libraries(${name} PRIVATE Parlor::sdk)
  set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME ${game} C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON)
  # A function that was declared but never written is then an error at link time, not at load time.
  target_link_options(${name} PRIVATE LINKER:--no-undefined)
  # With its own copy of the C++ library, it also loads on a machine whose compiler is older than this one.
  if(NOT PARLOR_SHARED_RUNTIME)
    target_link_options(${name} PRIVATE $<$<LINK_LANGUAGE:CXX>:-static-libstdc++> -static-libgcc LINKER:--exclude-libs,ALL
                                        LINKER:--gc-sections)
  endif()
  # The computer player's strength is the speed of the rules, so no build type must not mean no speed.
  target_compile_options(${name} PRIVATE $<$<STREQUAL:$<CONFIG>,>:-O2>)
endfunction()
