# The web page, hittest.html. It is a project of its own, as it needs its own compiler: see ./run.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang CACHE STRING "A clang that can link WebAssembly")
set(CMAKE_C_COMPILER_TARGET wasm32-wasip1 CACHE STRING "Or wasm32-wasi, its older name")
project(hittest_web LANGUAGES C)

get_filename_component(root ../../.. ABSOLUTE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/src/*.c")
list(FILTER sources EXCLUDE REGEX "/src/demo/(main|platform/[^/]*)\\.c$")
add_executable(hittest.wasm ${sources})
target_include_directories(hittest.wasm PRIVATE .. "${root}/src/hit" "${root}/assets")
# No build type, which would link with -O too: clang then runs any wasm-opt that it finds.
target_compile_options(hittest.wasm PRIVATE -std=c11 -O2 -DNDEBUG -mnontrapping-fptoint)
# Memory stops at 2 GiB, past which JavaScript would see pointers as negative.
target_link_options(hittest.wasm PRIVATE -mexec-model=reactor
    LINKER:--export=malloc,--export=free,--strip-all,--max-memory=2147483648
    LINKER:--stack-first,-z,stack-size=1048576)
add_custom_target(page ALL sh "${PROJECT_SOURCE_DIR}/pack.sh" "${root}" DEPENDS hittest.wasm VERBATIM)
