# The collision module. This folder also works alone, with add_subdirectory or with no CMake at all.
cmake_minimum_required(VERSION 3.16)
project(hit LANGUAGES C) # also for a game that enables only C++

file(GLOB sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
add_library(hit STATIC ${sources})
add_library(hit::hit ALIAS hit)
set_target_properties(hit PROPERTIES C_STANDARD 11 POSITION_INDEPENDENT_CODE ON)
# Whatever the game's setting: several files use the same static names.
set_target_properties(hit PROPERTIES UNITY_BUILD OFF)
target_include_directories(hit PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>")
if(UNIX)
    target_link_libraries(hit PUBLIC m)
endif()
