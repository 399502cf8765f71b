<abi-corpus version='2.1' soname='libninefold.so.1'>
  <elf-function-symbols>
    <elf-symbol name='nf_algorithm_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_page_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_page_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_set_layout' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_set_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_booklet_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_append' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_append_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_length' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_buffer_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_cancel' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_candidates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_canon' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_canon_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_context_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_context_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_count_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_diagnose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_diagnosis_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_draw_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_draw_terminal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_enumerate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_error_message' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_features' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_form_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_format_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_format_writable' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_generate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_generate_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_generate_puzzles' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_get_counter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_get_option' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_hint' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_house_kind_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_is_minimal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_is_minimal_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_kernel_available' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_kernel_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_level_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_level_range' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_minimize' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_minimize_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_paper_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_parse_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_parse_level' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_parse_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_parse_techniques' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_add_cage' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_box_columns' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_box_rows' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_cage' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_cage_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_candidates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_copy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_givens' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_regions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_set_candidates' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_set_givens' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_set_regions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_set_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_set_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_set_symbols' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_state' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_puzzle_symbols' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_rate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_rate_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_rating_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_read_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_keep_fields' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_offset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_open' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_open_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_set_answer_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_set_box' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_set_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_set_format' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_set_rules' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_set_symbols' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_reader_split' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_recipe_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_recipe_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_recipe_get' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_recipe_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_recipe_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_resume' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_role_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_rule_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_add_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_exhausted' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_find_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_seen_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_set_option' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_set_poll' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_shuffle' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_shuffle_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_solve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_solve_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_solve_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_status_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_step_json' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_symmetry_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_technique_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_technique_title' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_trace' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_validate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_validate_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_verdict_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_verify' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_verify_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_walk_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_walk_grid' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_walk_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_walk_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_walk_start' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_walk_verdict' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_write_cells' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_write_diagnosis' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_write_fields' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_write_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_write_many' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_writer_begin' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_writer_end' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_writer_free' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_writer_new' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='nf_writer_put' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='src/base/buffer.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='type-id-1'/>
    <enum-decl name='nf_status' id='type-id-2'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_OK' value='0'/>
      <enumerator name='NF_END' value='1'/>
      <enumerator name='NF_ERROR_ARGUMENT' value='10'/>
      <enumerator name='NF_ERROR_MEMORY' value='11'/>
      <enumerator name='NF_ERROR_IO' value='12'/>
      <enumerator name='NF_ERROR_SYNTAX' value='20'/>
      <enumerator name='NF_ERROR_AMBIGUOUS' value='21'/>
      <enumerator name='NF_ERROR_LIMIT' value='22'/>
      <enumerator name='NF_ERROR_UNSUPPORTED' value='30'/>
      <enumerator name='NF_ERROR_IMPOSSIBLE' value='31'/>
      <enumerator name='NF_ERROR_CANCELLED' value='40'/>
    </enum-decl>
    <typedef-decl name='nf_buffer' type-id='type-id-4' id='type-id-5'/>
    <typedef-decl name='nf_status' type-id='type-id-2' id='type-id-6'/>
    <typedef-decl name='size_t' type-id='type-id-7' id='type-id-8'/>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-3'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-7'/>
    <qualified-type-def type-id='type-id-1' const='yes' id='type-id-9'/>
    <pointer-type-def type-id='type-id-9' size-in-bits='64' id='type-id-10'/>
    <qualified-type-def type-id='type-id-5' const='yes' id='type-id-11'/>
    <pointer-type-def type-id='type-id-11' size-in-bits='64' id='type-id-12'/>
    <pointer-type-def type-id='type-id-5' size-in-bits='64' id='type-id-13'/>
    <type-decl name='void' id='type-id-14'/>
    <function-decl name='nf_buffer_new' mangled-name='nf_buffer_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_new'>
      <return type-id='type-id-13'/>
    </function-decl>
    <function-decl name='nf_buffer_free' mangled-name='nf_buffer_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_free'>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_buffer_clear' mangled-name='nf_buffer_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_clear'>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_buffer_text' mangled-name='nf_buffer_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_text'>
      <parameter type-id='type-id-12'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_buffer_length' mangled-name='nf_buffer_length' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_length'>
      <parameter type-id='type-id-12'/>
      <return type-id='type-id-8'/>
    </function-decl>
    <function-decl name='nf_buffer_append' mangled-name='nf_buffer_append' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_append'>
      <parameter type-id='type-id-13'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_buffer_append_json' mangled-name='nf_buffer_append_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_buffer_append_json'>
      <parameter type-id='type-id-13'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <class-decl name='nf_buffer' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-4'/>
  </abi-instr>
  <abi-instr address-size='64' path='src/base/context.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='type-id-15'/>
    <enum-decl name='nf_counter' id='type-id-16'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_COUNTER_WORK' value='0'/>
      <enumerator name='NF_COUNTER_PLACEMENTS' value='1'/>
      <enumerator name='NF_COUNTER_UNDOS' value='2'/>
      <enumerator name='NF_COUNTER_CHECKS' value='3'/>
    </enum-decl>
    <enum-decl name='nf_option' id='type-id-17'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_OPTION_THREADS' value='1'/>
      <enumerator name='NF_OPTION_KERNEL' value='2'/>
      <enumerator name='NF_OPTION_BUDGET' value='3'/>
      <enumerator name='NF_OPTION_ALGORITHM' value='4'/>
      <enumerator name='NF_OPTION_ANY' value='5'/>
    </enum-decl>
    <typedef-decl name='__uint64_t' type-id='type-id-7' id='type-id-18'/>
    <typedef-decl name='nf_context' type-id='type-id-19' id='type-id-20'/>
    <typedef-decl name='nf_counter' type-id='type-id-16' id='type-id-21'/>
    <typedef-decl name='nf_option' type-id='type-id-17' id='type-id-22'/>
    <typedef-decl name='nf_poll_fn' type-id='type-id-23' id='type-id-24'/>
    <typedef-decl name='uint64_t' type-id='type-id-18' id='type-id-25'/>
    <qualified-type-def type-id='type-id-20' const='yes' id='type-id-26'/>
    <pointer-type-def type-id='type-id-26' size-in-bits='64' id='type-id-27'/>
    <pointer-type-def type-id='type-id-20' size-in-bits='64' id='type-id-28'/>
    <pointer-type-def type-id='type-id-24' size-in-bits='64' id='type-id-29'/>
    <pointer-type-def type-id='type-id-14' size-in-bits='64' id='type-id-30'/>
    <function-decl name='nf_context_new' mangled-name='nf_context_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_context_new'>
      <return type-id='type-id-28'/>
    </function-decl>
    <function-decl name='nf_context_free' mangled-name='nf_context_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_context_free'>
      <parameter type-id='type-id-28'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_error_message' mangled-name='nf_error_message' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_error_message'>
      <parameter type-id='type-id-27'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_set_option' mangled-name='nf_set_option' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_set_option'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-22'/>
      <parameter type-id='type-id-25'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_get_option' mangled-name='nf_get_option' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_get_option'>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-22'/>
      <return type-id='type-id-25'/>
    </function-decl>
    <function-decl name='nf_get_counter' mangled-name='nf_get_counter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_get_counter'>
      <parameter type-id='type-id-27'/>
      <parameter type-id='type-id-21'/>
      <return type-id='type-id-25'/>
    </function-decl>
    <function-decl name='nf_cancel' mangled-name='nf_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_cancel'>
      <parameter type-id='type-id-28'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_resume' mangled-name='nf_resume' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_resume'>
      <parameter type-id='type-id-28'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_set_poll' mangled-name='nf_set_poll' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_set_poll'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-29'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <class-decl name='nf_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-19'/>
    <function-type size-in-bits='64' id='type-id-23'>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-15'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/base/names.c' language='LANG_C11'>
    <enum-decl name='nf_algorithm' id='type-id-31'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_ALGORITHM_AUTO' value='0'/>
      <enumerator name='NF_ALGORITHM_SCAN' value='1'/>
      <enumerator name='NF_ALGORITHM_SETS' value='2'/>
      <enumerator name='NF_ALGORITHM_BACKTRACK' value='3'/>
      <enumerator name='NF_ALGORITHM_CANDIDATES' value='4'/>
    </enum-decl>
    <enum-decl name='nf_kernel' id='type-id-32'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_KERNEL_AUTO' value='0'/>
      <enumerator name='NF_KERNEL_PORTABLE' value='1'/>
      <enumerator name='NF_KERNEL_AVX2' value='2'/>
      <enumerator name='NF_KERNEL_AVX512' value='3'/>
    </enum-decl>
    <enum-decl name='nf_verdict' id='type-id-33'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_UNDECIDED' value='0'/>
      <enumerator name='NF_UNIQUE' value='1'/>
      <enumerator name='NF_MULTIPLE' value='2'/>
      <enumerator name='NF_SOLVED' value='3'/>
      <enumerator name='NF_UNSOLVABLE' value='4'/>
      <enumerator name='NF_INVALID' value='5'/>
    </enum-decl>
    <typedef-decl name='nf_algorithm' type-id='type-id-31' id='type-id-34'/>
    <typedef-decl name='nf_kernel' type-id='type-id-32' id='type-id-35'/>
    <typedef-decl name='nf_verdict' type-id='type-id-33' id='type-id-36'/>
    <function-decl name='nf_version' mangled-name='nf_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_version'>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_features' mangled-name='nf_features' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_features'>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_status_name' mangled-name='nf_status_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_status_name'>
      <parameter type-id='type-id-6'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_kernel_name' mangled-name='nf_kernel_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_kernel_name'>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_algorithm_name' mangled-name='nf_algorithm_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_algorithm_name'>
      <parameter type-id='type-id-34'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_verdict_name' mangled-name='nf_verdict_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_verdict_name'>
      <parameter type-id='type-id-36'/>
      <return type-id='type-id-10'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/base/processor.c' language='LANG_C11'>
    <function-decl name='nf_kernel_available' mangled-name='nf_kernel_available' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_kernel_available'>
      <parameter type-id='type-id-35'/>
      <return type-id='type-id-15'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/diagnose/diagnose.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='type-id-37' size-in-bits='128' id='type-id-38'>
      <subrange length='2' type-id='type-id-7' id='type-id-39'/>
    </array-type-def>
    <class-decl name='nf_diagnosis' size-in-bits='832' is-struct='yes' visibility='default' id='type-id-40'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='verdict' type-id='type-id-36' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='complete' type-id='type-id-15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='puzzle' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cell_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='cells' type-id='type-id-42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='marks' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='repair_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='repairs' type-id='type-id-43' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='solution_count' type-id='type-id-25' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='more_solutions' type-id='type-id-15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='solutions' type-id='type-id-38' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='addition_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='additions' type-id='type-id-43' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_edit' size-in-bits='32' is-struct='yes' visibility='default' id='type-id-44'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cell' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='value' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='verdict' type-id='type-id-46' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='nf_diagnosis' type-id='type-id-40' id='type-id-47'/>
    <typedef-decl name='nf_edit' type-id='type-id-44' id='type-id-48'/>
    <qualified-type-def type-id='type-id-47' const='yes' id='type-id-49'/>
    <pointer-type-def type-id='type-id-49' size-in-bits='64' id='type-id-50'/>
    <pointer-type-def type-id='type-id-50' size-in-bits='64' id='type-id-51'/>
    <qualified-type-def type-id='type-id-48' const='yes' id='type-id-52'/>
    <pointer-type-def type-id='type-id-52' size-in-bits='64' id='type-id-43'/>
    <function-decl name='nf_diagnose' mangled-name='nf_diagnose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_diagnose'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-51'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/diagnose/report.c' language='LANG_C11'>
    <function-decl name='nf_write_diagnosis' mangled-name='nf_write_diagnosis' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_write_diagnosis'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-50'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_diagnosis_json' mangled-name='nf_diagnosis_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_diagnosis_json'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-50'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/board.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='type-id-53'/>
    <enum-decl name='nf_role' id='type-id-54'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_ROLE_PAPER' value='0'/>
      <enumerator name='NF_ROLE_SHADE' value='1'/>
      <enumerator name='NF_ROLE_HOUSE' value='2'/>
      <enumerator name='NF_ROLE_COVER' value='3'/>
      <enumerator name='NF_ROLE_PATTERN' value='4'/>
      <enumerator name='NF_ROLE_MARK' value='5'/>
      <enumerator name='NF_ROLE_RULE' value='6'/>
      <enumerator name='NF_ROLE_BORDER' value='7'/>
      <enumerator name='NF_ROLE_DIAGONAL' value='8'/>
      <enumerator name='NF_ROLE_CAGE' value='9'/>
      <enumerator name='NF_ROLE_SUM' value='10'/>
      <enumerator name='NF_ROLE_GIVEN' value='11'/>
      <enumerator name='NF_ROLE_ENTRY' value='12'/>
      <enumerator name='NF_ROLE_CLASH' value='13'/>
      <enumerator name='NF_ROLE_CANDIDATE' value='14'/>
      <enumerator name='NF_ROLE_ON' value='15'/>
      <enumerator name='NF_ROLE_OFF' value='16'/>
      <enumerator name='NF_ROLE_PLACEMENT' value='17'/>
      <enumerator name='NF_ROLE_ELIMINATION' value='18'/>
      <enumerator name='NF_ROLE_STRIKE' value='19'/>
      <enumerator name='NF_ROLE_LINK' value='20'/>
      <enumerator name='NF_ROLE_CAPTION' value='21'/>
    </enum-decl>
    <class-decl name='nf_canvas' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-55'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='figure' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='label' type-id='type-id-57' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='type-id-30' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_figure' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-58'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='role' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='points' type-id='type-id-60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='closed' type-id='type-id-15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='radius' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='fill' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='stroke' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='width' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='dash' type-id='type-id-53' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_label' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-62'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='role' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='at' type-id='type-id-63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='anchor' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='size' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='color' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='bold' type-id='type-id-15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='424'>
        <var-decl name='serif' type-id='type-id-15' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_point' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-64'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='type-id-53' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_view' size-in-bits='320' is-struct='yes' visibility='default' id='type-id-65'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='puzzle' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cells' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='candidates' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='marks' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='step' type-id='type-id-67' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='type-id-68' id='type-id-69'/>
    <typedef-decl name='int32_t' type-id='type-id-69' id='type-id-61'/>
    <typedef-decl name='nf_canvas' type-id='type-id-55' id='type-id-70'/>
    <typedef-decl name='nf_figure' type-id='type-id-58' id='type-id-71'/>
    <typedef-decl name='nf_label' type-id='type-id-62' id='type-id-72'/>
    <typedef-decl name='nf_point' type-id='type-id-64' id='type-id-63'/>
    <typedef-decl name='nf_role' type-id='type-id-54' id='type-id-59'/>
    <typedef-decl name='nf_view' type-id='type-id-65' id='type-id-73'/>
    <qualified-type-def type-id='type-id-70' const='yes' id='type-id-74'/>
    <pointer-type-def type-id='type-id-74' size-in-bits='64' id='type-id-75'/>
    <qualified-type-def type-id='type-id-71' const='yes' id='type-id-76'/>
    <pointer-type-def type-id='type-id-76' size-in-bits='64' id='type-id-77'/>
    <qualified-type-def type-id='type-id-72' const='yes' id='type-id-78'/>
    <pointer-type-def type-id='type-id-78' size-in-bits='64' id='type-id-79'/>
    <qualified-type-def type-id='type-id-63' const='yes' id='type-id-80'/>
    <pointer-type-def type-id='type-id-80' size-in-bits='64' id='type-id-60'/>
    <qualified-type-def type-id='type-id-73' const='yes' id='type-id-81'/>
    <pointer-type-def type-id='type-id-81' size-in-bits='64' id='type-id-82'/>
    <pointer-type-def type-id='type-id-83' size-in-bits='64' id='type-id-56'/>
    <pointer-type-def type-id='type-id-84' size-in-bits='64' id='type-id-57'/>
    <function-decl name='nf_draw' mangled-name='nf_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_draw'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-63'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-75'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-83'>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-77'/>
      <return type-id='type-id-14'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-84'>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-79'/>
      <return type-id='type-id-14'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/booklet.c' language='LANG_C11'>
    <enum-decl name='nf_paper' id='type-id-85'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_PAPER_A4' value='0'/>
      <enumerator name='NF_PAPER_LETTER' value='1'/>
      <enumerator name='NF_PAPER_FIT' value='2'/>
    </enum-decl>
    <typedef-decl name='nf_booklet' type-id='type-id-86' id='type-id-87'/>
    <typedef-decl name='nf_paper' type-id='type-id-85' id='type-id-88'/>
    <pointer-type-def type-id='type-id-87' size-in-bits='64' id='type-id-89'/>
    <function-decl name='nf_paper_name' mangled-name='nf_paper_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_paper_name'>
      <parameter type-id='type-id-88'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_booklet_new' mangled-name='nf_booklet_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_new'>
      <return type-id='type-id-89'/>
    </function-decl>
    <function-decl name='nf_booklet_free' mangled-name='nf_booklet_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_free'>
      <parameter type-id='type-id-89'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_booklet_set_layout' mangled-name='nf_booklet_set_layout' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_set_layout'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-89'/>
      <parameter type-id='type-id-88'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_booklet_set_title' mangled-name='nf_booklet_set_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_set_title'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-89'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_booklet_add' mangled-name='nf_booklet_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_add'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-89'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <class-decl name='nf_booklet' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-86'/>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/page.c' language='LANG_C11'>
    <qualified-type-def type-id='type-id-87' const='yes' id='type-id-90'/>
    <pointer-type-def type-id='type-id-90' size-in-bits='64' id='type-id-91'/>
    <function-decl name='nf_booklet_page_count' mangled-name='nf_booklet_page_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_page_count'>
      <parameter type-id='type-id-91'/>
      <return type-id='type-id-8'/>
    </function-decl>
    <function-decl name='nf_booklet_page_size' mangled-name='nf_booklet_page_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_page_size'>
      <parameter type-id='type-id-91'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-63'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/pen.c' language='LANG_C11'>
    <function-decl name='nf_role_name' mangled-name='nf_role_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_role_name'>
      <parameter type-id='type-id-59'/>
      <return type-id='type-id-10'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/svg.c' language='LANG_C11'>
    <class-decl name='nf_booklet' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-92'/>
    <function-decl name='nf_draw_svg' mangled-name='nf_draw_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_draw_svg'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_booklet_svg' mangled-name='nf_booklet_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_svg'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-91'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/terminal.c' language='LANG_C11'>
    <function-decl name='nf_draw_terminal' mangled-name='nf_draw_terminal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_draw_terminal'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-82'/>
      <parameter type-id='type-id-93'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/draw/typeset.c' language='LANG_C11'>
    <function-decl name='nf_booklet_draw' mangled-name='nf_booklet_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_booklet_draw'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-91'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-75'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/generate/generate.c' language='LANG_C11'>
    <qualified-type-def type-id='type-id-94' const='yes' id='type-id-95'/>
    <pointer-type-def type-id='type-id-95' size-in-bits='64' id='type-id-96'/>
    <function-decl name='nf_generate_many' mangled-name='nf_generate_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_generate_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_generate_puzzles' mangled-name='nf_generate_puzzles' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_generate_puzzles'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_generate' mangled-name='nf_generate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_generate'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-99'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/generate/minimize.c' language='LANG_C11'>
    <function-decl name='nf_minimize' mangled-name='nf_minimize' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_minimize'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_minimize_many' mangled-name='nf_minimize_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_minimize_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_is_minimal' mangled-name='nf_is_minimal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_is_minimal'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-102'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_is_minimal_many' mangled-name='nf_is_minimal_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_is_minimal_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-101'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/generate/orbits.c' language='LANG_C11'>
    <enum-decl name='nf_symmetry' id='type-id-103'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_SYMMETRY_NONE' value='0'/>
      <enumerator name='NF_SYMMETRY_ROTATE180' value='1'/>
      <enumerator name='NF_SYMMETRY_ROTATE90' value='2'/>
      <enumerator name='NF_SYMMETRY_MIRROR' value='3'/>
      <enumerator name='NF_SYMMETRY_FLIP' value='4'/>
      <enumerator name='NF_SYMMETRY_DIAGONAL' value='5'/>
    </enum-decl>
    <typedef-decl name='nf_symmetry' type-id='type-id-103' id='type-id-101'/>
    <function-decl name='nf_symmetry_name' mangled-name='nf_symmetry_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_symmetry_name'>
      <parameter type-id='type-id-101'/>
      <return type-id='type-id-10'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/generate/plan.c' language='LANG_C11'>
    <function-decl name='nf_recipe_check' mangled-name='nf_recipe_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_recipe_check'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-97'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/generate/recipe.c' language='LANG_C11'>
    <enum-decl name='nf_setting' id='type-id-104'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_SETTING_SEED' value='1'/>
      <enumerator name='NF_SETTING_SIZE' value='2'/>
      <enumerator name='NF_SETTING_BOX_ROWS' value='3'/>
      <enumerator name='NF_SETTING_BOX_COLUMNS' value='4'/>
      <enumerator name='NF_SETTING_RULES' value='5'/>
      <enumerator name='NF_SETTING_SYMMETRY' value='6'/>
      <enumerator name='NF_SETTING_MIN_CLUES' value='7'/>
      <enumerator name='NF_SETTING_MAX_CLUES' value='8'/>
      <enumerator name='NF_SETTING_LEVEL' value='9'/>
      <enumerator name='NF_SETTING_MIN_RATING' value='10'/>
      <enumerator name='NF_SETTING_MAX_RATING' value='11'/>
      <enumerator name='NF_SETTING_TECHNIQUES' value='12'/>
      <enumerator name='NF_SETTING_FULL' value='13'/>
    </enum-decl>
    <typedef-decl name='nf_recipe' type-id='type-id-105' id='type-id-106'/>
    <typedef-decl name='nf_setting' type-id='type-id-104' id='type-id-107'/>
    <qualified-type-def type-id='type-id-106' const='yes' id='type-id-108'/>
    <pointer-type-def type-id='type-id-108' size-in-bits='64' id='type-id-97'/>
    <pointer-type-def type-id='type-id-106' size-in-bits='64' id='type-id-109'/>
    <function-decl name='nf_recipe_new' mangled-name='nf_recipe_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_recipe_new'>
      <return type-id='type-id-109'/>
    </function-decl>
    <function-decl name='nf_recipe_free' mangled-name='nf_recipe_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_recipe_free'>
      <parameter type-id='type-id-109'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_recipe_set' mangled-name='nf_recipe_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_recipe_set'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-109'/>
      <parameter type-id='type-id-107'/>
      <parameter type-id='type-id-25'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_recipe_get' mangled-name='nf_recipe_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_recipe_get'>
      <parameter type-id='type-id-97'/>
      <parameter type-id='type-id-107'/>
      <return type-id='type-id-25'/>
    </function-decl>
    <class-decl name='nf_recipe' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-105'/>
  </abi-instr>
  <abi-instr address-size='64' path='src/logic/json.c' language='LANG_C11'>
    <enum-decl name='nf_detail' id='type-id-110'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_DETAIL_NUDGE' value='0'/>
      <enumerator name='NF_DETAIL_STEP' value='1'/>
      <enumerator name='NF_DETAIL_GRID' value='2'/>
    </enum-decl>
    <enum-decl name='nf_technique' id='type-id-111'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_TECHNIQUE_NONE' value='0'/>
      <enumerator name='NF_TECHNIQUE_HIDDEN_SINGLE' value='1'/>
      <enumerator name='NF_TECHNIQUE_DIRECT_POINTING' value='2'/>
      <enumerator name='NF_TECHNIQUE_DIRECT_CLAIMING' value='3'/>
      <enumerator name='NF_TECHNIQUE_DIRECT_HIDDEN_PAIR' value='4'/>
      <enumerator name='NF_TECHNIQUE_NAKED_SINGLE' value='5'/>
      <enumerator name='NF_TECHNIQUE_DIRECT_HIDDEN_TRIPLET' value='6'/>
      <enumerator name='NF_TECHNIQUE_POINTING' value='7'/>
      <enumerator name='NF_TECHNIQUE_CLAIMING' value='8'/>
      <enumerator name='NF_TECHNIQUE_NAKED_PAIR' value='9'/>
      <enumerator name='NF_TECHNIQUE_X_WING' value='10'/>
      <enumerator name='NF_TECHNIQUE_HIDDEN_PAIR' value='11'/>
      <enumerator name='NF_TECHNIQUE_NAKED_TRIPLET' value='12'/>
      <enumerator name='NF_TECHNIQUE_SWORDFISH' value='13'/>
      <enumerator name='NF_TECHNIQUE_HIDDEN_TRIPLET' value='14'/>
      <enumerator name='NF_TECHNIQUE_XY_WING' value='15'/>
      <enumerator name='NF_TECHNIQUE_XYZ_WING' value='16'/>
      <enumerator name='NF_TECHNIQUE_UNIQUE_RECTANGLE' value='17'/>
      <enumerator name='NF_TECHNIQUE_UNIQUE_LOOP' value='18'/>
      <enumerator name='NF_TECHNIQUE_NAKED_QUAD' value='19'/>
      <enumerator name='NF_TECHNIQUE_JELLYFISH' value='20'/>
      <enumerator name='NF_TECHNIQUE_HIDDEN_QUAD' value='21'/>
      <enumerator name='NF_TECHNIQUE_BUG' value='22'/>
      <enumerator name='NF_TECHNIQUE_ALIGNED_PAIR' value='23'/>
      <enumerator name='NF_TECHNIQUE_X_CYCLE' value='24'/>
      <enumerator name='NF_TECHNIQUE_Y_CYCLE' value='25'/>
      <enumerator name='NF_TECHNIQUE_TURBOT_FISH' value='26'/>
      <enumerator name='NF_TECHNIQUE_X_CHAIN' value='27'/>
      <enumerator name='NF_TECHNIQUE_XY_CYCLE' value='28'/>
      <enumerator name='NF_TECHNIQUE_FORCING_CHAIN' value='29'/>
      <enumerator name='NF_TECHNIQUE_ALIGNED_TRIPLET' value='30'/>
      <enumerator name='NF_TECHNIQUE_NISHIO' value='31'/>
      <enumerator name='NF_TECHNIQUE_CELL_CHAINS' value='32'/>
      <enumerator name='NF_TECHNIQUE_REGION_CHAINS' value='33'/>
      <enumerator name='NF_TECHNIQUE_DYNAMIC_CONTRADICTION' value='34'/>
      <enumerator name='NF_TECHNIQUE_DYNAMIC_DOUBLE' value='35'/>
      <enumerator name='NF_TECHNIQUE_DYNAMIC_CELL' value='36'/>
      <enumerator name='NF_TECHNIQUE_DYNAMIC_REGION' value='37'/>
      <enumerator name='NF_TECHNIQUE_CAGE_COMBINATION' value='38'/>
      <enumerator name='NF_TECHNIQUE_HOUSE_SUM' value='39'/>
      <enumerator name='NF_TECHNIQUE_SEARCH' value='40'/>
      <enumerator name='NF_TECHNIQUE_WRONG_ENTRY' value='41'/>
      <enumerator name='NF_TECHNIQUE_MISSING_CANDIDATE' value='42'/>
    </enum-decl>
    <class-decl name='nf_candidate' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-112'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cell' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value' type-id='type-id-68' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_house' size-in-bits='64' is-struct='yes' visibility='default' id='type-id-113'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-114' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index' type-id='type-id-68' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_link' size-in-bits='288' is-struct='yes' visibility='default' id='type-id-115'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='chain' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='from' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='to' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='from_on' type-id='type-id-15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='168'>
        <var-decl name='to_on' type-id='type-id-15' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='house' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='via' type-id='type-id-118' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_rating' size-in-bits='1152' is-struct='yes' visibility='default' id='type-id-119'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='verdict' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='level' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='technique' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='er' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='ep' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='ed' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='48'>
        <var-decl name='givens' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='techniques' type-id='type-id-25' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='steps' type-id='type-id-120' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_step' size-in-bits='1280' is-struct='yes' visibility='default' id='type-id-121'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='technique' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='rating' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='nesting' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='nudge' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='size' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='grid' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='candidates' type-id='type-id-66' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='placement_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='placements' type-id='type-id-122' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='elimination_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='eliminations' type-id='type-id-122' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='house_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='base_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='houses' type-id='type-id-123' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='cell_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='cells' type-id='type-id-42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='mark_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='marks' type-id='type-id-122' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='link_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='links' type-id='type-id-124' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='nf_candidate' type-id='type-id-112' id='type-id-116'/>
    <typedef-decl name='nf_detail' type-id='type-id-110' id='type-id-125'/>
    <typedef-decl name='nf_house' type-id='type-id-113' id='type-id-117'/>
    <typedef-decl name='nf_link' type-id='type-id-115' id='type-id-126'/>
    <typedef-decl name='nf_rating' type-id='type-id-119' id='type-id-127'/>
    <typedef-decl name='nf_step' type-id='type-id-121' id='type-id-128'/>
    <typedef-decl name='nf_technique' type-id='type-id-111' id='type-id-118'/>
    <array-type-def dimensions='1' type-id='type-id-45' size-in-bits='1024' id='type-id-120'>
      <subrange length='64' type-id='type-id-7' id='type-id-129'/>
    </array-type-def>
    <qualified-type-def type-id='type-id-116' const='yes' id='type-id-130'/>
    <pointer-type-def type-id='type-id-130' size-in-bits='64' id='type-id-122'/>
    <qualified-type-def type-id='type-id-117' const='yes' id='type-id-131'/>
    <pointer-type-def type-id='type-id-131' size-in-bits='64' id='type-id-123'/>
    <qualified-type-def type-id='type-id-126' const='yes' id='type-id-132'/>
    <pointer-type-def type-id='type-id-132' size-in-bits='64' id='type-id-124'/>
    <qualified-type-def type-id='type-id-127' const='yes' id='type-id-133'/>
    <pointer-type-def type-id='type-id-133' size-in-bits='64' id='type-id-134'/>
    <qualified-type-def type-id='type-id-128' const='yes' id='type-id-135'/>
    <pointer-type-def type-id='type-id-135' size-in-bits='64' id='type-id-67'/>
    <function-decl name='nf_rating_json' mangled-name='nf_rating_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_rating_json'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-134'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_step_json' mangled-name='nf_step_json' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_step_json'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-67'/>
      <parameter type-id='type-id-125'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/logic/names.c' language='LANG_C11'>
    <enum-decl name='nf_level' id='type-id-136'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_LEVEL_NONE' value='0'/>
      <enumerator name='NF_LEVEL_EASY' value='1'/>
      <enumerator name='NF_LEVEL_MEDIUM' value='2'/>
      <enumerator name='NF_LEVEL_HARD' value='3'/>
      <enumerator name='NF_LEVEL_EXPERT' value='4'/>
      <enumerator name='NF_LEVEL_DIABOLICAL' value='5'/>
    </enum-decl>
    <typedef-decl name='nf_level' type-id='type-id-136' id='type-id-137'/>
    <pointer-type-def type-id='type-id-137' size-in-bits='64' id='type-id-138'/>
    <function-decl name='nf_technique_name' mangled-name='nf_technique_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_technique_name'>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_technique_title' mangled-name='nf_technique_title' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_technique_title'>
      <parameter type-id='type-id-118'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_level_name' mangled-name='nf_level_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_level_name'>
      <parameter type-id='type-id-137'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_level_range' mangled-name='nf_level_range' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_level_range'>
      <parameter type-id='type-id-137'/>
      <parameter type-id='type-id-99'/>
      <parameter type-id='type-id-99'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_parse_level' mangled-name='nf_parse_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_parse_level'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-138'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_parse_techniques' mangled-name='nf_parse_techniques' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_parse_techniques'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-139'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/logic/rate.c' language='LANG_C11'>
    <pointer-type-def type-id='type-id-127' size-in-bits='64' id='type-id-140'/>
    <function-decl name='nf_rate' mangled-name='nf_rate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_rate'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-140'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_rate_many' mangled-name='nf_rate_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_rate_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-140'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/logic/walk.c' language='LANG_C11'>
    <enum-decl name='nf_origin' id='type-id-141'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_FROM_GIVENS' value='0'/>
      <enumerator name='NF_FROM_GAME' value='1'/>
    </enum-decl>
    <typedef-decl name='nf_origin' type-id='type-id-141' id='type-id-142'/>
    <typedef-decl name='nf_walk' type-id='type-id-143' id='type-id-144'/>
    <pointer-type-def type-id='type-id-67' size-in-bits='64' id='type-id-145'/>
    <qualified-type-def type-id='type-id-144' const='yes' id='type-id-146'/>
    <pointer-type-def type-id='type-id-146' size-in-bits='64' id='type-id-147'/>
    <pointer-type-def type-id='type-id-144' size-in-bits='64' id='type-id-148'/>
    <class-decl name='nf_walk' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-143'/>
    <function-decl name='nf_walk_new' mangled-name='nf_walk_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_walk_new'>
      <return type-id='type-id-148'/>
    </function-decl>
    <function-decl name='nf_walk_free' mangled-name='nf_walk_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_walk_free'>
      <parameter type-id='type-id-148'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_walk_start' mangled-name='nf_walk_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_walk_start'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-148'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-142'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_walk_next' mangled-name='nf_walk_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_walk_next'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-148'/>
      <parameter type-id='type-id-145'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_walk_verdict' mangled-name='nf_walk_verdict' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_walk_verdict'>
      <parameter type-id='type-id-147'/>
      <return type-id='type-id-36'/>
    </function-decl>
    <function-decl name='nf_walk_grid' mangled-name='nf_walk_grid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_walk_grid'>
      <parameter type-id='type-id-147'/>
      <return type-id='type-id-37'/>
    </function-decl>
    <function-decl name='nf_hint' mangled-name='nf_hint' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_hint'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-145'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/puzzle/fault.c' language='LANG_C11'>
    <enum-decl name='nf_house_kind' id='type-id-149'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_HOUSE_NONE' value='0'/>
      <enumerator name='NF_HOUSE_ROW' value='1'/>
      <enumerator name='NF_HOUSE_COLUMN' value='2'/>
      <enumerator name='NF_HOUSE_BOX' value='3'/>
      <enumerator name='NF_HOUSE_REGION' value='4'/>
      <enumerator name='NF_HOUSE_DIAGONAL' value='5'/>
      <enumerator name='NF_HOUSE_WINDOW' value='6'/>
      <enumerator name='NF_HOUSE_CAGE' value='7'/>
      <enumerator name='NF_HOUSE_KNIGHT' value='8'/>
      <enumerator name='NF_HOUSE_KING' value='9'/>
    </enum-decl>
    <typedef-decl name='nf_house_kind' type-id='type-id-149' id='type-id-114'/>
    <function-decl name='nf_house_kind_name' mangled-name='nf_house_kind_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_house_kind_name'>
      <parameter type-id='type-id-114'/>
      <return type-id='type-id-10'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/puzzle/puzzle.c' language='LANG_C11'>
    <type-decl name='int' size-in-bits='32' id='type-id-68'/>
    <typedef-decl name='__uint32_t' type-id='type-id-150' id='type-id-151'/>
    <typedef-decl name='__uint8_t' type-id='type-id-152' id='type-id-153'/>
    <typedef-decl name='nf_puzzle' type-id='type-id-154' id='type-id-155'/>
    <typedef-decl name='uint32_t' type-id='type-id-151' id='type-id-93'/>
    <typedef-decl name='uint8_t' type-id='type-id-153' id='type-id-46'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-152'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-150'/>
    <qualified-type-def type-id='type-id-155' const='yes' id='type-id-156'/>
    <pointer-type-def type-id='type-id-156' size-in-bits='64' id='type-id-41'/>
    <qualified-type-def type-id='type-id-93' const='yes' id='type-id-157'/>
    <pointer-type-def type-id='type-id-157' size-in-bits='64' id='type-id-66'/>
    <qualified-type-def type-id='type-id-46' const='yes' id='type-id-158'/>
    <pointer-type-def type-id='type-id-158' size-in-bits='64' id='type-id-37'/>
    <pointer-type-def type-id='type-id-155' size-in-bits='64' id='type-id-94'/>
    <function-decl name='nf_puzzle_new' mangled-name='nf_puzzle_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_new'>
      <return type-id='type-id-94'/>
    </function-decl>
    <function-decl name='nf_puzzle_free' mangled-name='nf_puzzle_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_free'>
      <parameter type-id='type-id-94'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_puzzle_copy' mangled-name='nf_puzzle_copy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_copy'>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_reset' mangled-name='nf_puzzle_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_reset'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_size' mangled-name='nf_puzzle_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_size'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-68'/>
    </function-decl>
    <function-decl name='nf_puzzle_box_rows' mangled-name='nf_puzzle_box_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_box_rows'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-68'/>
    </function-decl>
    <function-decl name='nf_puzzle_box_columns' mangled-name='nf_puzzle_box_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_box_columns'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-68'/>
    </function-decl>
    <function-decl name='nf_puzzle_set_givens' mangled-name='nf_puzzle_set_givens' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_set_givens'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_givens' mangled-name='nf_puzzle_givens' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_givens'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-37'/>
    </function-decl>
    <function-decl name='nf_puzzle_set_state' mangled-name='nf_puzzle_set_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_set_state'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_state' mangled-name='nf_puzzle_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_state'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-37'/>
    </function-decl>
    <function-decl name='nf_puzzle_set_candidates' mangled-name='nf_puzzle_set_candidates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_set_candidates'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-66'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_candidates' mangled-name='nf_puzzle_candidates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_candidates'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-66'/>
    </function-decl>
    <function-decl name='nf_puzzle_set_symbols' mangled-name='nf_puzzle_set_symbols' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_set_symbols'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_symbols' mangled-name='nf_puzzle_symbols' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_symbols'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_puzzle_set_rules' mangled-name='nf_puzzle_set_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_set_rules'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-93'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_rules' mangled-name='nf_puzzle_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_rules'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-93'/>
    </function-decl>
    <class-decl name='nf_puzzle' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-154'/>
  </abi-instr>
  <abi-instr address-size='64' path='src/puzzle/rules/jigsaw.c' language='LANG_C11'>
    <function-decl name='nf_puzzle_set_regions' mangled-name='nf_puzzle_set_regions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_set_regions'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_regions' mangled-name='nf_puzzle_regions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_regions'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-37'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/puzzle/rules/killer.c' language='LANG_C11'>
    <pointer-type-def type-id='type-id-42' size-in-bits='64' id='type-id-159'/>
    <pointer-type-def type-id='type-id-68' size-in-bits='64' id='type-id-99'/>
    <function-decl name='nf_puzzle_add_cage' mangled-name='nf_puzzle_add_cage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_add_cage'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-42'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_puzzle_cage_count' mangled-name='nf_puzzle_cage_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_cage_count'>
      <parameter type-id='type-id-41'/>
      <return type-id='type-id-8'/>
    </function-decl>
    <function-decl name='nf_puzzle_cage' mangled-name='nf_puzzle_cage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_puzzle_cage'>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-99'/>
      <parameter type-id='type-id-159'/>
      <return type-id='type-id-8'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/puzzle/rules/rules.c' language='LANG_C11'>
    <enum-decl name='nf_rule' id='type-id-160'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_RULE_DIAGONAL' value='1'/>
      <enumerator name='NF_RULE_WINDOKU' value='2'/>
      <enumerator name='NF_RULE_ANTI_KNIGHT' value='4'/>
      <enumerator name='NF_RULE_ANTI_KING' value='8'/>
      <enumerator name='NF_RULE_JIGSAW' value='16'/>
      <enumerator name='NF_RULE_KILLER' value='32'/>
    </enum-decl>
    <typedef-decl name='nf_rule' type-id='type-id-160' id='type-id-161'/>
    <function-decl name='nf_rule_name' mangled-name='nf_rule_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_rule_name'>
      <parameter type-id='type-id-161'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_parse_rules' mangled-name='nf_parse_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_parse_rules'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-162'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/puzzle/validate.c' language='LANG_C11'>
    <enum-decl name='nf_fault_kind' id='type-id-163'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_FAULT_REPEAT' value='1'/>
      <enumerator name='NF_FAULT_SUM' value='2'/>
      <enumerator name='NF_FAULT_BLANK' value='3'/>
      <enumerator name='NF_FAULT_GIVEN' value='4'/>
      <enumerator name='NF_FAULT_CANDIDATE' value='5'/>
    </enum-decl>
    <class-decl name='nf_fault' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-164'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-165' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='house_kind' type-id='type-id-114' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='house_index' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='value' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='cell_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='cells' type-id='type-id-42' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='marks' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='message' type-id='type-id-10' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint16_t' type-id='type-id-166' id='type-id-167'/>
    <typedef-decl name='nf_fault' type-id='type-id-164' id='type-id-168'/>
    <typedef-decl name='nf_fault_kind' type-id='type-id-163' id='type-id-165'/>
    <typedef-decl name='uint16_t' type-id='type-id-167' id='type-id-45'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='type-id-166'/>
    <qualified-type-def type-id='type-id-168' const='yes' id='type-id-169'/>
    <pointer-type-def type-id='type-id-169' size-in-bits='64' id='type-id-170'/>
    <pointer-type-def type-id='type-id-170' size-in-bits='64' id='type-id-171'/>
    <qualified-type-def type-id='type-id-45' const='yes' id='type-id-172'/>
    <pointer-type-def type-id='type-id-172' size-in-bits='64' id='type-id-42'/>
    <pointer-type-def type-id='type-id-93' size-in-bits='64' id='type-id-162'/>
    <pointer-type-def type-id='type-id-46' size-in-bits='64' id='type-id-98'/>
    <function-decl name='nf_validate' mangled-name='nf_validate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_validate'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-171'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_verify' mangled-name='nf_verify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_verify'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-171'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_candidates' mangled-name='nf_candidates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_candidates'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-162'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_validate_many' mangled-name='nf_validate_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_validate_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_verify_many' mangled-name='nf_verify_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_verify_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/search/bulk.c' language='LANG_C11'>
    <function-decl name='nf_solve_many' mangled-name='nf_solve_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_solve_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_count_many' mangled-name='nf_count_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_count_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-139'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/search/search.c' language='LANG_C11'>
    <enum-decl name='nf_move_kind' id='type-id-173'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_MOVE_PLACE' value='1'/>
      <enumerator name='NF_MOVE_UNDO' value='2'/>
    </enum-decl>
    <class-decl name='nf_move' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-174'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='type-id-175' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='cell' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='depth' type-id='type-id-68' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='nf_move' type-id='type-id-174' id='type-id-176'/>
    <typedef-decl name='nf_move_fn' type-id='type-id-177' id='type-id-178'/>
    <typedef-decl name='nf_move_kind' type-id='type-id-173' id='type-id-175'/>
    <typedef-decl name='nf_solution_fn' type-id='type-id-179' id='type-id-180'/>
    <qualified-type-def type-id='type-id-176' const='yes' id='type-id-181'/>
    <pointer-type-def type-id='type-id-181' size-in-bits='64' id='type-id-182'/>
    <pointer-type-def type-id='type-id-178' size-in-bits='64' id='type-id-183'/>
    <pointer-type-def type-id='type-id-180' size-in-bits='64' id='type-id-184'/>
    <function-decl name='nf_solve' mangled-name='nf_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_solve'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_count' mangled-name='nf_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_count'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-139'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_enumerate' mangled-name='nf_enumerate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_enumerate'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-184'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_trace' mangled-name='nf_trace' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_trace'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-183'/>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-type size-in-bits='64' id='type-id-177'>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-182'/>
      <return type-id='type-id-15'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-179'>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-15'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/symmetry/canon.c' language='LANG_C11'>
    <enum-decl name='nf_form' id='type-id-185'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_FORM_STRING' value='0'/>
      <enumerator name='NF_FORM_PATTERN' value='1'/>
    </enum-decl>
    <typedef-decl name='nf_form' type-id='type-id-185' id='type-id-186'/>
    <function-decl name='nf_form_name' mangled-name='nf_form_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_form_name'>
      <parameter type-id='type-id-186'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_canon_many' mangled-name='nf_canon_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_canon_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-186'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_canon' mangled-name='nf_canon' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_canon'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-186'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/symmetry/seen.c' language='LANG_C11'>
    <typedef-decl name='nf_seen' type-id='type-id-187' id='type-id-188'/>
    <qualified-type-def type-id='type-id-188' const='yes' id='type-id-189'/>
    <pointer-type-def type-id='type-id-189' size-in-bits='64' id='type-id-190'/>
    <pointer-type-def type-id='type-id-188' size-in-bits='64' id='type-id-191'/>
    <class-decl name='nf_seen' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-187'/>
    <function-decl name='nf_seen_new' mangled-name='nf_seen_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_new'>
      <return type-id='type-id-191'/>
    </function-decl>
    <function-decl name='nf_seen_free' mangled-name='nf_seen_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_free'>
      <parameter type-id='type-id-191'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_seen_count' mangled-name='nf_seen_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_count'>
      <parameter type-id='type-id-190'/>
      <return type-id='type-id-8'/>
    </function-decl>
    <function-decl name='nf_seen_exhausted' mangled-name='nf_seen_exhausted' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_exhausted'>
      <parameter type-id='type-id-190'/>
      <return type-id='type-id-15'/>
    </function-decl>
    <function-decl name='nf_seen_add' mangled-name='nf_seen_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_add'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-191'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-102'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_seen_find' mangled-name='nf_seen_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_find'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-190'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-102'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_seen_add_many' mangled-name='nf_seen_add_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_add_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-191'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_seen_find_many' mangled-name='nf_seen_find_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_seen_find_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-190'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/symmetry/shuffle.c' language='LANG_C11'>
    <function-decl name='nf_shuffle' mangled-name='nf_shuffle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_shuffle'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-94'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_shuffle_many' mangled-name='nf_shuffle_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_shuffle_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-25'/>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/text/format.c' language='LANG_C11'>
    <enum-decl name='nf_format' id='type-id-192'>
      <underlying-type type-id='type-id-3'/>
      <enumerator name='NF_FORMAT_AUTO' value='0'/>
      <enumerator name='NF_FORMAT_LINE' value='1'/>
      <enumerator name='NF_FORMAT_CANDIDATES' value='2'/>
      <enumerator name='NF_FORMAT_GRID' value='3'/>
      <enumerator name='NF_FORMAT_CSV' value='4'/>
      <enumerator name='NF_FORMAT_LEETCODE' value='5'/>
      <enumerator name='NF_FORMAT_SDK' value='6'/>
      <enumerator name='NF_FORMAT_SS' value='7'/>
      <enumerator name='NF_FORMAT_SDM' value='8'/>
      <enumerator name='NF_FORMAT_OPENSUDOKU' value='9'/>
      <enumerator name='NF_FORMAT_SHEET' value='10'/>
      <enumerator name='NF_FORMAT_JSON' value='11'/>
      <enumerator name='NF_FORMAT_QQWING' value='12'/>
    </enum-decl>
    <typedef-decl name='nf_format' type-id='type-id-192' id='type-id-193'/>
    <pointer-type-def type-id='type-id-193' size-in-bits='64' id='type-id-194'/>
    <function-decl name='nf_format_name' mangled-name='nf_format_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_format_name'>
      <parameter type-id='type-id-193'/>
      <return type-id='type-id-10'/>
    </function-decl>
    <function-decl name='nf_format_writable' mangled-name='nf_format_writable' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_format_writable'>
      <parameter type-id='type-id-193'/>
      <return type-id='type-id-15'/>
    </function-decl>
    <function-decl name='nf_parse_format' mangled-name='nf_parse_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_parse_format'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-194'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/text/parse.c' language='LANG_C11'>
    <pointer-type-def type-id='type-id-1' size-in-bits='64' id='type-id-195'/>
    <pointer-type-def type-id='type-id-36' size-in-bits='64' id='type-id-100'/>
    <function-decl name='nf_parse' mangled-name='nf_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_parse'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-94'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_solve_text' mangled-name='nf_solve_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_solve_text'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-195'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-100'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/text/reader.c' language='LANG_C11'>
    <type-decl name='long int' size-in-bits='64' id='type-id-196'/>
    <class-decl name='nf_field' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-197'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='type-id-10' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='nf_record' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-198'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='line' type-id='type-id-25' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='column' type-id='type-id-25' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='status' type-id='type-id-6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='error' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='puzzle' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='fields' type-id='type-id-199' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='field_count' type-id='type-id-8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='answer' type-id='type-id-37' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='answer_error' type-id='type-id-10' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='answer_field' type-id='type-id-199' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='nf_field' type-id='type-id-197' id='type-id-200'/>
    <typedef-decl name='nf_read_fn' type-id='type-id-201' id='type-id-202'/>
    <typedef-decl name='nf_reader' type-id='type-id-203' id='type-id-204'/>
    <typedef-decl name='nf_record' type-id='type-id-198' id='type-id-205'/>
    <typedef-decl name='ptrdiff_t' type-id='type-id-196' id='type-id-206'/>
    <pointer-type-def type-id='type-id-15' size-in-bits='64' id='type-id-102'/>
    <qualified-type-def type-id='type-id-200' const='yes' id='type-id-207'/>
    <pointer-type-def type-id='type-id-207' size-in-bits='64' id='type-id-199'/>
    <qualified-type-def type-id='type-id-204' const='yes' id='type-id-208'/>
    <pointer-type-def type-id='type-id-208' size-in-bits='64' id='type-id-209'/>
    <qualified-type-def type-id='type-id-205' const='yes' id='type-id-210'/>
    <pointer-type-def type-id='type-id-210' size-in-bits='64' id='type-id-211'/>
    <pointer-type-def type-id='type-id-211' size-in-bits='64' id='type-id-212'/>
    <pointer-type-def type-id='type-id-202' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-204' size-in-bits='64' id='type-id-214'/>
    <pointer-type-def type-id='type-id-8' size-in-bits='64' id='type-id-215'/>
    <pointer-type-def type-id='type-id-25' size-in-bits='64' id='type-id-139'/>
    <function-decl name='nf_reader_new' mangled-name='nf_reader_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_new'>
      <return type-id='type-id-214'/>
    </function-decl>
    <function-decl name='nf_reader_free' mangled-name='nf_reader_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_free'>
      <parameter type-id='type-id-214'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_reader_open' mangled-name='nf_reader_open' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_open'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-213'/>
      <parameter type-id='type-id-30'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_open_text' mangled-name='nf_reader_open_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_open_text'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_read' mangled-name='nf_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_read'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-212'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_offset' mangled-name='nf_reader_offset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_offset'>
      <parameter type-id='type-id-209'/>
      <return type-id='type-id-25'/>
    </function-decl>
    <function-decl name='nf_read_many' mangled-name='nf_read_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_read_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-98'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-215'/>
      <parameter type-id='type-id-139'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_split' mangled-name='nf_reader_split' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_split'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-102'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <class-decl name='nf_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-203'/>
    <function-type size-in-bits='64' id='type-id-201'>
      <parameter type-id='type-id-30'/>
      <parameter type-id='type-id-195'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-206'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='src/text/settings.c' language='LANG_C11'>
    <function-decl name='nf_reader_set_format' mangled-name='nf_reader_set_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_set_format'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-193'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_set_symbols' mangled-name='nf_reader_set_symbols' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_set_symbols'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_set_box' mangled-name='nf_reader_set_box' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_set_box'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_set_column' mangled-name='nf_reader_set_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_set_column'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_set_answer_column' mangled-name='nf_reader_set_answer_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_set_answer_column'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-10'/>
      <parameter type-id='type-id-8'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_set_rules' mangled-name='nf_reader_set_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_set_rules'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-93'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_reader_keep_fields' mangled-name='nf_reader_keep_fields' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_reader_keep_fields'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-15'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/text/write.c' language='LANG_C11'>
    <function-decl name='nf_write_line' mangled-name='nf_write_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_write_line'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_write_cells' mangled-name='nf_write_cells' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_write_cells'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_write_many' mangled-name='nf_write_many' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_write_many'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-37'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_write_fields' mangled-name='nf_write_fields' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_write_fields'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-199'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='src/text/writer.c' language='LANG_C11'>
    <typedef-decl name='nf_writer' type-id='type-id-216' id='type-id-217'/>
    <qualified-type-def type-id='type-id-217' const='yes' id='type-id-218'/>
    <pointer-type-def type-id='type-id-218' size-in-bits='64' id='type-id-219'/>
    <pointer-type-def type-id='type-id-217' size-in-bits='64' id='type-id-220'/>
    <class-decl name='nf_writer' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-216'/>
    <function-decl name='nf_writer_new' mangled-name='nf_writer_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_writer_new'>
      <return type-id='type-id-220'/>
    </function-decl>
    <function-decl name='nf_writer_free' mangled-name='nf_writer_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_writer_free'>
      <parameter type-id='type-id-220'/>
      <return type-id='type-id-14'/>
    </function-decl>
    <function-decl name='nf_writer_begin' mangled-name='nf_writer_begin' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_writer_begin'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-220'/>
      <parameter type-id='type-id-193'/>
      <parameter type-id='type-id-199'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_writer_put' mangled-name='nf_writer_put' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_writer_put'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-219'/>
      <parameter type-id='type-id-41'/>
      <parameter type-id='type-id-199'/>
      <parameter type-id='type-id-8'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
    <function-decl name='nf_writer_end' mangled-name='nf_writer_end' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='nf_writer_end'>
      <parameter type-id='type-id-28'/>
      <parameter type-id='type-id-219'/>
      <parameter type-id='type-id-13'/>
      <return type-id='type-id-6'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
