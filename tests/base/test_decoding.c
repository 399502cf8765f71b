/* The system's decoder, which must give the same text however a stream is cut into chunks. */
#include <string.h>

#include "base/buffer.h"
#include "test.h"

#define BAD REPLACEMENT_CHARACTER
#define DECODES(name, bytes, text) assert_decodes(name, bytes, sizeof(bytes) - 1, text)

static void assert_decodes(const char *name, const char *bytes, size_t length, const char *text) {
    struct decoder decoder = {0};
    if (!nfi_decoder_open(&decoder, name))
        fail_msg("%s is unknown", name);
    for (size_t chunk = 1; chunk <= length; chunk += chunk < 64 ? 1 : chunk / 2) {
        nf_buffer out = {0};
        size_t taken = 0;
        for (size_t end = chunk; end <= length; end += chunk)
            taken += nfi_decode(&decoder, bytes + taken, end - taken, false, &out);
        assert_int_equal(nfi_decode(&decoder, bytes + taken, length - taken, true, &out),
                         length - taken);
        assert_string_equal(nf_buffer_text(&out), text);
        nfi_buffer_release(&out);
    }
    nfi_decoder_close(&decoder);
}

TEST(unicode_is_read_in_both_byte_orders_with_its_mark) {
    const char *text = "\ufeff5é😀\n";
    DECODES("utf-8", "\ufeff5é😀\n", text);
    DECODES("utf-16le", "\xff\xfe\x35\0\xe9\0\x3d\xd8\0\xde\n\0", text);
    DECODES("UTF-16BE", "\xfe\xff\0\x35\0\xe9\xd8\x3d\xde\0\0\n", text);
    DECODES("utf-32le", "\xff\xfe\0\0\x35\0\0\0\xe9\0\0\0\0\xf6\1\0\n\0\0\0", text);
    DECODES("utf-32be", "\0\0\xfe\xff\0\0\0\x35\0\0\0\xe9\0\1\xf6\0\0\0\0\n", text);
}

TEST(code_pages_are_known_by_their_usual_names) {
    DECODES("windows-1252", "\x80\x85\xe9", "€…é");
    DECODES("CP1252", "\x80", "€");
    DECODES("windows-1251", "\xe4\xe0", "да");
    DECODES("koi8-r", "\xc4\xc1", "да");
    DECODES("iso-8859-1", "\xe9", "é");
    DECODES("iso-8859-2", "\xb3", "ł");
    DECODES("cp437", "\xb3", "│");
    DECODES("gbk", "1\xca\xfd\xb6\xc0\n", "1数独\n");
    DECODES("shift_jis", "1\x90\x94\x93\xc6\n", "1数独\n");
    DECODES("big5", "\xbc\xc6\xbf\x57", "數獨");
    DECODES("euc-jp", "\xbf\xf4", "数");
    DECODES("latin1", "\xe9", "é");
    DECODES("euc-kr", "\xbd\xba", "스");
}

TEST(invalid_bytes_are_marked_and_what_follows_them_is_kept) {
    DECODES("utf-8", "x\xffy", "x" BAD "y");
    DECODES("shift_jis", "x\x90\ny", "x" BAD "\ny");
    DECODES("utf-16le", "x\0\x3d\xd8y\0\0\xdez\0", "x" BAD "y" BAD "z");
    DECODES("utf-32be", "\0\x11\0\0\0\0\0x\0\0\xd8\0\0\0\0y", BAD "x" BAD "y");
}

TEST(a_stream_that_ends_within_a_character_is_marked) {
    DECODES("utf-16le", "x\0y", "x" BAD);
    DECODES("utf-16be", "\0x\xd8\x3d", "x" BAD);
    DECODES("utf-32le", "x\0\0\0y\0", "x" BAD);
    DECODES("gbk", "x\xca", "x" BAD);
}

TEST(a_long_chunk_is_decoded_whole) {
    enum { COUNT = 20000 };
    static char bytes[COUNT], text[3 * COUNT + 1];
    memset(bytes, 0x80, COUNT);
    for (size_t i = 0; i < COUNT; i++)
        memcpy(text + 3 * i, "€", sizeof "€");
    assert_decodes("windows-1252", bytes, COUNT, text);
}

TEST(unknown_names_are_refused) {
    const char *names[] = {"", "klingon", "utf-8//IGNORE", "cp0", "cp1", "windows-", "cp1252x"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct decoder decoder = {0};
        if (nfi_decoder_open(&decoder, names[i]))
            fail_msg("'%s' was accepted", names[i]);
        nfi_decoder_close(&decoder);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unicode_is_read_in_both_byte_orders_with_its_mark),
        cmocka_unit_test(code_pages_are_known_by_their_usual_names),
        cmocka_unit_test(invalid_bytes_are_marked_and_what_follows_them_is_kept),
        cmocka_unit_test(a_stream_that_ends_within_a_character_is_marked),
        cmocka_unit_test(a_long_chunk_is_decoded_whole),
        cmocka_unit_test(unknown_names_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
