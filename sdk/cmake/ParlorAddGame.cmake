# parlor_add_game(<game> <source>...) builds <game>.so, a plugin that exports nothing but parlor_entry.
function(parlor_add_game game)
  set(name ${game})
  if(game MATCHES "^(all|clean|help|install|test|package|package_source|edit_cache|rebuild_cache)$")
    set(name ${game}-game)  # CMake keeps these target names for itself.
  endif()
  add_library(${name} MODULE ${ARGN})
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
