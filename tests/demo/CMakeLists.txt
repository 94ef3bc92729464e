get_filename_component(tests "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)

add_library(test_stage STATIC stage.c user.c)
target_compile_definitions(test_stage PUBLIC TEST_IMAGES="${tests}/images")
target_link_libraries(test_stage PUBLIC test_support hittest_demo)
add_tests_in("${CMAKE_CURRENT_SOURCE_DIR}" test_stage)
if(APPLE) # its linker cannot wrap
    set_target_properties(test_memory PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(memory PROPERTIES DISABLED ON)
endif()
target_link_options(test_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# test_new_panel.c compiles the panel that the manual gives, as it stands there.
set(manual "${PROJECT_SOURCE_DIR}/docs/development.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manual}")
file(READ "${manual}" text)
string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/seed_panel.inl" "${CMAKE_MATCH_1}")
target_include_directories(test_new_panel PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

foreach(script demo/command_line demo/screenshots compat/commands_1_0 compat/commands_1_1
               compat/commands_1_2 compat/commands_1_3 compat/commands_1_4 manual/stray_pixels)
    get_filename_component(name ${script} NAME)
    add_test(NAME ${name} COMMAND sh "${tests}/${script}.sh" $<TARGET_FILE:hittest>)
endforeach()
add_test(NAME generated_code COMMAND sh "${tests}/demo/generated_code.sh" $<TARGET_FILE:hittest>
                                     "${CMAKE_C_COMPILER}")

if(NOT APPLE)
    pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
    add_executable(x11_probe x11_probe.c)
    target_link_libraries(x11_probe PRIVATE PkgConfig::x11)
    add_test(NAME real_window COMMAND sh "${tests}/demo/real_window.sh" $<TARGET_FILE:hittest>
                                      $<TARGET_FILE:x11_probe>)
endif()
