# find_package(Parlor) gives the target Parlor::sdk and the function parlor_add_game().
if(NOT TARGET Parlor::sdk)
  get_filename_component(parlor_include "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
  add_library(Parlor::sdk INTERFACE IMPORTED)
  set_target_properties(Parlor::sdk PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${parlor_include}"
                                               INTERFACE_COMPILE_FEATURES cxx_std_20)
  unset(parlor_include)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/ParlorAddGame.cmake")
