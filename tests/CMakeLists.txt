find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC hit::hit PkgConfig::cmocka PkgConfig::gmp Threads::Threads)

# Each FOLDER/test_NAME.c is a program, and a test called NAME.
function(add_tests_in folder library)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/test_*.c)
    foreach(file ${files})
        string(REGEX REPLACE ".*/test_(.*)\\.c" "\\1" name "${file}")
        add_executable(test_${name} "${file}")
        target_link_libraries(test_${name} PRIVATE ${library})
        add_test(NAME ${name} COMMAND test_${name})
    endforeach()
endfunction()

add_tests_in(module test_support)
foreach(caller caller_1_0 caller_1_1 caller_1_2 caller_1_3 caller_1_4)
    add_executable(${caller} compat/${caller}.c)
    target_link_libraries(${caller} PRIVATE hit::hit)
    add_test(NAME ${caller} COMMAND ${caller})
endforeach()

if(NOT HITTEST_DEMO)
    return()
endif()

add_tests_in(sdl "test_support;hittest_sdl")
add_subdirectory(demo)

foreach(caller caller_1_3_sdl caller_1_4_sdl)
    add_executable(${caller} compat/${caller}.c)
    target_link_libraries(${caller} PRIVATE hit::hit hittest_sdl)
    add_test(NAME ${caller} COMMAND ${caller})
endforeach()

# Needs clang, with -fsanitize=fuzzer-no-link among the flags: see .ci/fuzz.
option(HITTEST_FUZZ "Build the fuzz targets" OFF)
if(HITTEST_FUZZ)
    foreach(name options inspect module)
        add_executable(fuzz_${name} fuzz/${name}.c)
        target_link_libraries(fuzz_${name} PRIVATE test_support hittest_demo -fsanitize=fuzzer)
    endforeach()
endif()

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(bench ${bench_sources})
target_link_libraries(bench PRIVATE test_support hittest_demo ${CMAKE_DL_LIBS})
