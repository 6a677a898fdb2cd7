# One game, built against the frozen headers (old binaries must load) and the present ones (old source must build).
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/fixtures)
parlor_fixture(v1-source v1/snip.cpp)
parlor_fixture(v1-binary v1/snip.cpp)
set_target_properties(v1-binary PROPERTIES LINK_LIBRARIES "" INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/v1/include)

add_library(abi_layout OBJECT abi_layout.c)
target_link_libraries(abi_layout PRIVATE Parlor::sdk)
