# SDL2 and SDL2_image: by their CMake packages where they have them, else by pkg-config.
add_library(hittest_sdl INTERFACE)
foreach(package SDL2 SDL2_image)
    find_package(${package} CONFIG QUIET)
    if(TARGET ${package}::${package})
        target_link_libraries(hittest_sdl INTERFACE ${package}::${package})
    else()
        find_package(PkgConfig REQUIRED)
        string(REGEX REPLACE "^SDL2$" sdl2 module ${package})
        pkg_check_modules(${package}_pc REQUIRED IMPORTED_TARGET GLOBAL ${module})
        target_link_libraries(hittest_sdl INTERFACE PkgConfig::${package}_pc)
    endif()
endforeach()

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
file(GENERATE OUTPUT assets.c CONTENT "${code}")

# Everything but main, so that tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.c")
add_library(hittest_demo STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
target_include_directories(hittest_demo PUBLIC . PRIVATE "${assets}")
target_link_libraries(hittest_demo PUBLIC hit::hit hittest_sdl)
target_compile_options(hittest_demo PRIVATE $<$<C_COMPILER_ID:MSVC>:/utf-8>)

add_executable(hittest main.c)
target_link_libraries(hittest PRIVATE hittest_demo $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
set_target_properties(hittest PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                                         INSTALL_RPATH_USE_LINK_PATH ON)
