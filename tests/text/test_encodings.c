/* Input that is not UTF-8: detected, named by the caller, or declared in XML. */
#include "base/buffer.h"
#include "expect.h"

/* Reads with every small size of chunk, so that characters are split in every way. */
static void expect_bytes(const char *text, size_t length, const char *expected,
                         const char *encoding) {
    for (size_t step = 1; step <= 5; step++)
        expect_at(__FILE__, __LINE__, text, length, expected,
                  (struct read_options){.step = step, .encoding = encoding, .fields = true});
}

static void expect_text(const char *text, const char *expected, const char *encoding) {
    expect_bytes(text, strlen(text), expected, encoding);
}

static void put_unit(nf_buffer *out, uint32_t value, int bytes, bool big_endian) {
    for (int i = 0; i < bytes; i++)
        nfi_put_char(out, (char)(value >> 8 * (big_endian ? bytes - 1 - i : i)));
}

/* Widens ASCII, in which ^ is a byte-order mark, @ is U+1F600 and ~ is half a surrogate pair. */
static void widen(nf_buffer *out, const char *text, int bytes, bool big_endian) {
    nf_buffer_clear(out);
    for (; *text; text++) {
        if (*text == '~' || (*text == '@' && bytes == 2))
            put_unit(out, 0xd83d, bytes, big_endian);
        if (*text == '@')
            put_unit(out, bytes == 2 ? 0xde00 : 0x1f600, bytes, big_endian);
        else if (*text != '~')
            put_unit(out, *text == '^' ? 0xfeff : (uint32_t)*text, bytes, big_endian);
    }
}

TEST(utf16_and_utf32_need_no_name) {
    const char *text = "^Title\n" EASY " # @ ~!\nN/A\n";
    const char *expected =
        EASY " [comment=\U0001f600 \ufffd!]\n3:1: expected a puzzle, found 'N/A'";
    nf_buffer wide = {0};
    for (int form = 0; form < 8; form++) {
        widen(&wide, text + (form >> 1 & 1), form & 1 ? 4 : 2, form & 4);
        expect_bytes(wide.text, wide.length, expected, NULL);
        nfi_put_char(&wide, '\n');
        expect_bytes(wide.text, wide.length, expected, NULL);
    }
    nfi_buffer_release(&wide);
}

TEST(stray_bytes_are_windows_1252) {
    expect_text(EASY " # \x80 \x9c \x81 \xe9 \xc3\xa9", EASY " [comment=€ œ \ufffd é é]", NULL);
    expect_text(changed_all(EASY, ".", "\x95"), EASY, NULL);
    expect_text(changed_all(EASY, ".", "\x96"), EASY, NULL);
}

TEST(any_other_encoding_is_read_by_name) {
    expect_text("puzzle;\xe8\xec\xff\n" EASY ";\xe0\xe4\n", EASY " [имя=ад]", "Windows-1251");
    expect_text(JOIN(changed_all(EASY, "5", "\xa3\xb5"), " # \xca\xfd\xb6\xc0"),
                EASY " [comment=数独]", "gbk");
    /* The second byte of this character is a backslash in ASCII. */
    expect_text("{\"puzzle\":\"" EASY "\",\"a\":\"\x95\x5c\"}", EASY " [a=表]", "shift_jis");
}

TEST(a_byte_order_mark_overrides_the_name) {
    nf_buffer wide = {0};
    expect_text("\xef\xbb\xbf" EASY " # é", EASY " [comment=é]", "windows-1251");
    for (int form = 0; form < 4; form++) {
        widen(&wide, "^" EASY, form & 1 ? 4 : 2, form & 2);
        expect_bytes(wide.text, wide.length, EASY, "windows-1251");
        widen(&wide, EASY, form & 1 ? 4 : 2, form & 2);
        expect_bytes(wide.text, wide.length, EASY, form & 1 ? "UTF-32" : "utf16");
    }
    nfi_buffer_release(&wide);
}

TEST(invalid_bytes_in_a_named_encoding_are_an_error_with_its_place) {
    expect_text(EASY "\n" EASY " # é\xff\n" OTHER "\n",
                EASY "\n2:86: the bytes here are not valid utf-8*\n" OTHER, "utf-8");
    expect_text("Caf\xe9\n" EASY, "1:4: the bytes here are not valid utf-8\n" EASY, "utf-8");
    expect_text(EASY "\n" OTHER " \xca", EASY "\n2:83: the bytes here are not valid gbk*", "gbk");
}

TEST(an_unknown_name_is_refused) {
    nf_reader *reader = nf_reader_new();
    const char *names[] = {"klingon", "utf-8//IGNORE", EASY};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_int_equal(nf_reader_set_encoding(NULL, reader, names[i], strlen(names[i])),
                         NF_ERROR_UNSUPPORTED);
    assert_int_equal(nf_reader_set_encoding(NULL, reader, "gbk\0x", 5), NF_ERROR_UNSUPPORTED);
    assert_ok(nf_reader_set_encoding(NULL, reader, "gbk, and more", 3));
    assert_ok(nf_reader_set_encoding(NULL, reader, NULL, 0));
    nf_reader_free(reader);
}

TEST(xml_may_declare_its_encoding) {
    const char *xml = "<?xml version='1.0' encoding='windows-1251'?>\n"
                      "<opensudoku><game data='" EASY "' note='\xe0\xe4&amp;'/></opensudoku>";
    expect_text(xml, EASY " [note=ад&]", NULL);
    expect_text(changed(xml, "\xe0\xe4", "ад"), EASY " [note=ад&]", NULL);
    expect_text(changed(xml, "windows-1251", "klingon"), EASY " [note=àä&]", NULL);
    /* The declaration holds for the board too, whose first digit here is a full-width five. */
    const char *japanese =
        changed(changed(xml, "windows-1251", "Shift_JIS"), "\xe0\xe4", "\x83\x5c");
    expect_text(changed(japanese, "'53",
                        "'\x82\x54"
                        "3"),
                EASY " [note=ソ&]", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf16_and_utf32_need_no_name),
        cmocka_unit_test(stray_bytes_are_windows_1252),
        cmocka_unit_test(any_other_encoding_is_read_by_name),
        cmocka_unit_test(a_byte_order_mark_overrides_the_name),
        cmocka_unit_test(invalid_bytes_in_a_named_encoding_are_an_error_with_its_place),
        cmocka_unit_test(an_unknown_name_is_refused),
        cmocka_unit_test(xml_may_declare_its_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
