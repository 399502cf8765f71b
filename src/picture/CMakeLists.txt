file(GLOB sources CONFIGURE_DEPENDS *.c)
ninefold_sources(${sources})
ninefold_link(m)
