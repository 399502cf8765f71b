# Language, warnings and sanitizers, for everything that this project compiles.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# With MinGW this also selects the printf() that knows C99's formats.
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla
                    $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
if(NINEFOLD_WERROR)
  add_compile_options(-Werror)
endif()

# On Windows, GCC spills AVX registers with aligned moves but does not align the stack for them
# (its bug 54412). The assembler can turn those into unaligned moves.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

# MinGW's isfinite() macro converts to float in a branch that is never taken.
if(MINGW)
  add_compile_options(-Wno-float-conversion)
endif()

# The option alone decides, whatever the build type, since a release must never abort its host.
add_compile_options($<IF:$<BOOL:${NINEFOLD_ASSERTIONS}>,-UNDEBUG,-DNDEBUG>)

if(NINEFOLD_SANITIZE)
  add_compile_options(-fsanitize=${NINEFOLD_SANITIZE} -fno-sanitize-recover=all -g1)
  add_compile_definitions(NINEFOLD_SANITIZED)
  add_link_options(-fsanitize=${NINEFOLD_SANITIZE})
endif()
