cmake_minimum_required(VERSION 3.16)

# hit.h holds the one version number.
file(STRINGS src/hit/hit.h version REGEX "^#define HIT_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(hittest VERSION ${version} LANGUAGES C DESCRIPTION "Exact 2D hit tests, and a demo of them")

# A game that pulls this project in gets the module and nothing else.
add_subdirectory(src/hit)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    return()
endif()

option(HITTEST_DEMO "Build the demo, which needs SDL2 and SDL2_image" ON)
option(BUILD_TESTING "Build the tests, which need cmocka and GMP" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)

if(HITTEST_DEMO)
    add_subdirectory(src/demo)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
