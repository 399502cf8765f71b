import gzip
import io

import pytest
from boards import EMPTY, HARD, KILLER, PUZZLE, SMALL, SOLUTION, numbers, rows

import ninefold as nf

TEXT = f"{PUZZLE}\n{HARD}\n"


def test_reading_takes_paths_files_and_text(tmp_path):
    plain, packed = tmp_path / "list", tmp_path / "list.gz"
    plain.write_text(TEXT, "utf-16")
    packed.write_bytes(gzip.compress(TEXT.encode()))
    for source in plain, str(plain), packed, TEXT, TEXT.encode(), io.StringIO(TEXT):
        assert [puzzle.line for puzzle in nf.read(source)] == [PUZZLE, HARD]
    for line in PUZZLE, SOLUTION, EMPTY, SMALL, KILLER:
        assert [puzzle.line for puzzle in nf.read(line)] == [line]


@pytest.mark.parametrize("name", ["none", "puzzles.txt", "a/long/way/to/some/puzzles", "a.7z"])
def test_a_missing_file_is_not_taken_for_text(name):
    with pytest.raises(FileNotFoundError):
        list(nf.read(name))


def test_a_data_set_keeps_its_columns():
    (record,) = nf.records(f"id,quiz,solution\n7é,{PUZZLE},{SOLUTION}\n")
    assert record.puzzle.fields["id"] == "7é"
    assert (record.line, record.answer) == (2, rows(numbers(SOLUTION)))


def test_columns_may_be_named():
    text = f"a,b,c\n{HARD},{PUZZLE},{SOLUTION}\n"
    (record,) = nf.records(text, column="b", answer_column=3)
    assert nf.verify(record.puzzle, record.answer)


def test_a_bad_record_keeps_its_place(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(f"{PUZZLE}\nN/A\n{HARD}\n")
    assert [record.error is None for record in nf.records(path)] == [True, False, True]
    for read in nf.read, nf.read_array:
        with pytest.raises(nf.ParseError, match=r"list\.txt:2:\d+: "):
            list(read(path))
    with pytest.raises(nf.ParseError, match="no puzzle"):
        list(nf.read(b""))


def test_a_files_own_error_comes_through():
    class Failing:
        def read(self, _):
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        list(nf.read(Failing()))


def test_an_array_is_read_whole():
    boards = nf.read_array(TEXT * 1500)
    assert boards.reshape(3000, 81).tolist() == [numbers(PUZZLE), numbers(HARD)] * 1500
    assert nf.read_array(f"{SMALL}\n{SMALL}\n").shape == (2, 4, 4)
    with pytest.raises(nf.UnsupportedError, match="line 2"):
        nf.read_array(f"{SMALL}\n{KILLER}\n")
    with pytest.raises(nf.UnsupportedError, match="line 1"):
        nf.read_array("." * 36 + " box=3x2")


def test_converting_tells_one_board_from_many():
    board = rows(numbers(SMALL))
    assert nf.convert(board, "line") == f"{SMALL}\n"
    assert nf.convert([board] * 4, "line") == nf.convert([SMALL] * 4, "line") == f"{SMALL}\n" * 4


@pytest.mark.parametrize("format", ["line", "grid", "csv", "leetcode", "sdm", "sudokupad"])
def test_what_is_written_reads_back(format):
    assert [puzzle.line for puzzle in nf.read(nf.convert([PUZZLE, HARD], format))] == [PUZZLE, HARD]


def test_clues_travel_as_fpuzzles_and_as_a_link():
    line = f"{SMALL} renbans=r1c1,r1c2"
    assert '"renban":[{"lines":[["R1C1","R1C2"]]}]' in nf.convert(line, "fpuzzles")
    link = nf.convert(line, "sudokupad")
    assert link.startswith("https://sudokupad.app/fpuzzles")
    assert nf.convert(link, "line") == f"{line}\n"


def test_convert_tells_one_board_from_many():
    small = "1..4.4.....34.2."
    flat = [0 if symbol == "." else int(symbol) for symbol in small]
    for board in (flat, list(small), ["1..4", ".4..", "...3", "4.2."]):
        assert nf.convert(board, "line") == f"{small}\n"
    assert nf.convert([small] * 16, "line") == f"{small}\n" * 16


def test_a_jigsaw_of_prime_size_is_read_from_bare_cells():
    jigsaw = nf.generate(seed=1, size=7, rules="jigsaw")
    solution = nf.solve(jigsaw.line).solution
    assert nf.solve(jigsaw.line[:49], regions=jigsaw.regions) == (solution, "unique")
    assert nf.verify(jigsaw, solution)
    assert nf.verify(jigsaw, "0" + solution[1:]).fault.kind == "blank"


def test_bytes_and_files_take_an_encoding(tmp_path):
    name = "Привет"
    text = f"название,puzzle\n{name},{PUZZLE}\n"
    path = tmp_path / "set.csv"
    path.write_text(text, "cp1251")
    with path.open(encoding="cp1251") as decoded:
        for source in path, text.encode("cp1251"), text, decoded:
            (puzzle,) = nf.read(source, encoding="windows-1251")
            assert puzzle.fields == {"название": name}
    assert nf.read_array(path, encoding="windows-1251").shape == (1, 9, 9)
    with pytest.raises(nf.UnsupportedError, match="martian"):
        next(nf.read(path, encoding="martian"))


@pytest.mark.parametrize(
    "encoding", ["latin-1", "Latin_1", "utf-8-sig", "utf_16_le", "cp1252", "mac_roman", "euc_jp"]
)
def test_an_encoding_may_have_its_python_name(encoding):
    (puzzle,) = nf.read(f"name,puzzle\nRené,{PUZZLE}\n".encode(encoding), encoding=encoding)
    assert puzzle.fields == {"name": "René"}


def test_no_error_names_a_flag():
    with pytest.raises(nf.ParseError, match="column") as raised:
        next(nf.read(f"a,b\n{PUZZLE},{PUZZLE[::-1]}\n", column="c"))
    assert "--" not in str(raised.value)
