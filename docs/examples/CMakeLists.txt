# example(NAME FRAMES OUTPUT): a program, and a test in which it plays itself and must print OUTPUT.
function(example name frames output)
    add_executable(example_${name} ${name}.c)
    target_link_libraries(example_${name} PRIVATE hit::hit hittest_sdl)
    if(NOT BUILD_TESTING)
        set_target_properties(example_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
        return()
    endif()
    add_test(NAME example_${name} COMMAND example_${name} ${frames} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(example_${name} PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=dummy
                                                    PASS_REGULAR_EXPRESSION "^${output}\r?\n$")
endfunction()

set(many "[1-9][0-9]+")
example(fly 300 "${many} touches, 0 overlaps")
example(platformer 400 "${many} frames on the platform, ${many} bounces, 0 overlaps")
example(dig 280 "${many} pixels dug, 0 overlaps")
example(swarm 10 "${many} collisions in the last frame")
example(turret 400 "${many} frames on a hull, ${many} on a turret")
