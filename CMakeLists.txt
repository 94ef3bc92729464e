cmake_minimum_required(VERSION 3.16)

# A game that pulls this project in gets the module and nothing else. This comes before project(),
# whose version a game with none of its own would take.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    add_subdirectory(src/hit)
    return()
endif()

# hit.h holds the one version number.
file(STRINGS src/hit/hit.h version REGEX "^#define HIT_VERSION_")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
project(hittest VERSION ${version} LANGUAGES C DESCRIPTION "Exact 2D hit tests, and a demo of them")

add_subdirectory(src/hit)

option(HITTEST_DEMO "Build the demo, which needs SDL2 and SDL2_image" ON)
if(NOT DEFINED BUILD_TESTING)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(test_tools QUIET cmocka gmp x11)
    endif()
endif()
option(BUILD_TESTING "Build the tests; on at first if their libraries are there" ${test_tools_FOUND})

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
if(HITTEST_DEMO)
    add_subdirectory(docs/examples)
endif()

# ---- Installing

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/hit")
install(TARGETS hit EXPORT hit INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES src/hit/hit.h src/hit/hit_sdl.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(EXPORT hit NAMESPACE hit:: FILE hit-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(hit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/hit-config-version.cmake" DESTINATION "${package_dir}")

# hit.pc finds the header from its own place, so the tarball works wherever it is unpacked.
file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(src/hit/hit.pc.in hit.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/hit.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(HITTEST_DEMO)
    set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
    install(TARGETS hittest)
    install(FILES assets/FONT-LICENSE TYPE DOC)
    install(FILES assets/hittest.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES assets/icon.png DESTINATION "${icons}/128x128/apps" RENAME hittest.png)
    install(FILES assets/icon.svg DESTINATION "${icons}/scalable/apps" RENAME hittest.svg)
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_PROGRAM file)
if(DPKG_SHLIBDEPS AND FILE_PROGRAM)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "the hittest contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A demo for game programmers, and the C collision module behind it.")
include(CPack)
