# Three layers, each of which includes only those before it, and the public calls on top.
foreach(name cells csv_fields encoding input json_tree kernels/portable lines link lz_string record
             reply_tokens unicode xml)
  ninefold_sources(scan/${name}.c)
endforeach()

foreach(name clues csv csv_rows gnome_sudoku grid hodoku json json_clues
             ksudoku line_form literal named_rules opensudoku puzzle_json qqwing sadman share_link
             simple_sudoku solo solo_save sudoku_exchange sudokuwiki)
  ninefold_sources(formats/${name}.c)
endforeach()

foreach(name beside_board chat column column_names csv_header cut_lines delimited detect embedded
             find_grid find_in_line grid_rows html_table ignorable json_content json_stream
             reply spreadsheet triples unreadable xml_stream)
  ninefold_sources(detect/${name}.c)
endforeach()

foreach(name fpuzzles fpuzzles_drawings iss iss_text packed_link regions sudokupad)
  ninefold_sources(formats/${name}.c)
endforeach()

foreach(name cell_lists rules_text template unread_rules)
  ninefold_sources(formats/${name}.c)
endforeach()

ninefold_sources(format_names.c learn_template.c parse.c read_many.c reader.c settings.c split.c
                 write_fpuzzles.c write_line.c writer.c)

include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" NINEFOLD_X86_64)
if(NINEFOLD_X86_64)
  ninefold_sources(scan/kernels/avx2.c)
  set_source_files_properties(scan/kernels/avx2.c TARGET_DIRECTORY ninefold_objects
                              PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi")
endif()
