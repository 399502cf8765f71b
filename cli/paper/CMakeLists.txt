# Only cairo's headers are needed to build: cairo_canvas.c loads the library on demand.
target_sources(ninefold_cli PRIVATE page_mark.c paper.c)

if(NINEFOLD_OPTIONAL_LIBRARIES)
  find_path(CAIRO_INCLUDE_DIR cairo-pdf.h PATH_SUFFIXES cairo)
endif()
if(NINEFOLD_OPTIONAL_LIBRARIES AND CAIRO_INCLUDE_DIR)
  target_sources(ninefold_cli PRIVATE cairo_canvas.c fonts.c shaping.c)
  target_include_directories(ninefold_cli SYSTEM PRIVATE ${CAIRO_INCLUDE_DIR})
  target_compile_definitions(ninefold_cli PRIVATE NINEFOLD_HAS_CAIRO)
  if(ZLIB_HEADER_FOLDER AND ZLIB_CODEC_LIBRARY)
    target_sources(ninefold_cli PRIVATE grey_pdf.c)
  endif()
endif()
