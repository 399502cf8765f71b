ninefold_sources(book.c booklet.c chapters.c draw_book.c draw_sheet.c front_matter.c paper_size.c
                 settings.c sheet.c warnings.c)
