cmake_minimum_required(VERSION 3.25)
project(four-in-a-row LANGUAGES CXX)

if(NOT TARGET Parlor::sdk)
  find_package(Parlor REQUIRED)
endif()
parlor_add_game(four-in-a-row four_in_a_row.cpp)
