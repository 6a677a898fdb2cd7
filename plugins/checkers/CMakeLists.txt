cmake_minimum_required(VERSION 3.25)
project(checkers LANGUAGES CXX)

if(NOT TARGET Parlor::sdk)
  find_package(Parlor REQUIRED)
endif()
parlor_add_game(checkers checkers.cpp view.cpp)
