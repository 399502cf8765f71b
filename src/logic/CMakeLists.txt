# Every file is found by its folder, so a new finder needs no line here.
file(GLOB sources CONFIGURE_DEPENDS *.c clues/*.c finders/*.c forcing/*.c inference/*.c)
ninefold_sources(${sources})
