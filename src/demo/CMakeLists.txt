# Finds a library by its CMake package if it has one, else by pkg-config.
add_library(hittest_sdl INTERFACE)
function(use_sdl_library package pkg_config_name least_version)
    find_package(${package} ${least_version} CONFIG QUIET)
    if(TARGET ${package}::${package})
        target_link_libraries(hittest_sdl INTERFACE ${package}::${package})
        return()
    endif()
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(${package}_pc IMPORTED_TARGET GLOBAL ${pkg_config_name}>=${least_version})
    endif()
    if(NOT ${package}_pc_FOUND)
        message(FATAL_ERROR "The demo needs ${package} ${least_version} or later, with its headers. "
                            "Install it, or name its folder with -DCMAKE_PREFIX_PATH. "
                            "-DHITTEST_DEMO=OFF builds the module alone, which needs no SDL.")
    endif()
    target_link_libraries(hittest_sdl INTERFACE PkgConfig::${package}_pc)
endfunction()

use_sdl_library(SDL2 sdl2 2.0.7)             # for SDL_SetMemoryFunctions
use_sdl_library(SDL2_image SDL2_image 2.0.2) # before 2.6, QOI files are refused

# Each PNG in assets/ becomes an `embedded` value: see platform/decode.h.
set(assets "${PROJECT_SOURCE_DIR}/assets")
set(code "#include \"platform/decode.h\"\n")
foreach(name station rocket icon font)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${assets}/${name}.png")
    file(READ "${assets}/${name}.png" bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
    string(APPEND code "static const unsigned char ${name}[] = {\n${bytes}};\n"
                       "const embedded asset_${name} = {${name}, sizeof ${name}};\n")
endforeach()
file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/assets.c" CONTENT "${code}")

# Everything but main, so that tests can link it. web/ has a build of its own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER sources EXCLUDE REGEX "^(main\\.c$|web/)")
add_library(hittest_demo STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
target_include_directories(hittest_demo PUBLIC . PRIVATE "${assets}")
target_link_libraries(hittest_demo PUBLIC hit::hit hittest_sdl)
target_compile_options(hittest_demo PRIVATE $<$<C_COMPILER_ID:MSVC>:/utf-8>)

# On Windows, each program that links it gets the manifest, which makes paths UTF-8.
if(WIN32)
    set(manifest "${CMAKE_CURRENT_SOURCE_DIR}/platform/windows/hittest")
    if(MSVC)
        target_sources(hittest_demo INTERFACE "${manifest}.manifest")
        target_compile_definitions(hittest_demo PUBLIC _CRT_SECURE_NO_WARNINGS)
    else()
        target_sources(hittest_demo INTERFACE "${manifest}.rc")
    endif()
endif()

add_executable(hittest main.c)
target_link_libraries(hittest PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> hittest_demo)
set_target_properties(hittest PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                                         INSTALL_RPATH_USE_LINK_PATH ON)
