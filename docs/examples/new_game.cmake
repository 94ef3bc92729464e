cmake_minimum_required(VERSION 3.16)
project(game C)
set(CMAKE_C_STANDARD 11)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2 SDL2_image)

add_executable(game game.c hit.c)
target_link_libraries(game PRIVATE PkgConfig::sdl m)
# Even in a debug build: without it, moves and rays are several times slower.
set_source_files_properties(hit.c PROPERTIES COMPILE_OPTIONS -O2)

# The game finds its images beside itself. Each build copies those that are new or changed.
file(GLOB_RECURSE images CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" art/*)
foreach(image ${images})
    configure_file("${image}" "${image}" COPYONLY)
endforeach()
