cmake_minimum_required(VERSION 3.16)
project(my-game LANGUAGES CXX)

# Without an installed Parlor, -DPARLOR_GIT=<url> fetches its SDK.
if(PARLOR_GIT)
  set(PARLOR_TAG main CACHE STRING "The branch or tag to fetch")
  include(FetchContent)
  FetchContent_Declare(Parlor GIT_REPOSITORY ${PARLOR_GIT} GIT_TAG ${PARLOR_TAG})
  FetchContent_MakeAvailable(Parlor)
else()
  find_package(Parlor 1.0 REQUIRED)
endif()

parlor_add_game(my-game game.cpp)

find_package(GTest QUIET)
if(GTest_FOUND)
  enable_testing()
  add_executable(game_test game_test.cpp game.cpp)
  target_link_libraries(game_test PRIVATE Parlor::sdk GTest::gtest_main)
  target_compile_options(game_test PRIVATE $<$<STREQUAL:$<CONFIG>,>:-O2>)  # The checks play many games.
  add_test(NAME game_test COMMAND game_test)
endif()
