"""Grids in plain text and CSV, as people and games write them."""

import pytest

SETTINGS = "KIND 0\nSIZE 4/9\nCOLOR LIMIT 3\nLIMIT 0/15\n"


@pytest.mark.parametrize(
    ("content", "boards", "lines"),
    [
        ("MYLEVELFILE\n1122\n121\n", "RRGG/RGR", "line 1"),
        ("15\n1122\n1212\n", "RRGG/RGRG", "line 1"),
        ("RRGG\nRGR\n20\n35", "RRGG/RGR", "lines 3-4"),
        ("v2\nR,R,G,G\nR,G,B\nEOF", "RRGG/RGB", "lines 1, 4"),
        ("0.5\n1 1 2 2\n1 2 1", "RRGG/RGR", "line 1"),
        ("id,7\nX1 X1 X2 X2 X1\nX1 X2 X1 X1", "RRGGR/RGRR", "line 1"),
        ("100 200 300\nRRGG\nRGB\nRRGG", "RRGG/RGB/RRGG", "line 1"),
        ("v2\nRRB\nRB\nRRB", "RRB/RB/RRB", "line 1"),
        ("BOSS\nRRBBGG\nRBBGG", "RRBBGG/RBBGG", "line 1"),
        ("112233\n12233\n20 30", "RRGGBB/RGGBB", "line 3"),
        ("EASY\n1122\n121", "RRGG/RGR", "line 1"),
        ("4 2\n1122\n121", "RRGG/RGR", "line 1"),
        ("4,2\n1,1,2,2\n1,2,1", "RRGG/RGR", "line 1"),
        ("20\n\n1 1 2 2\n1 2 1\n35", "RRGG/RGR", "lines 1, 5"),
        (SETTINGS + "1 1 2 2\n1 2 1 0\n0 0 0 0\n0 0 0 0", "RRGG/RGR", "lines 1-4"),
        (
            "GRID\n6 12  -- Size of the grid\n16 16\nart/a.png\n112233\n12123",
            "RRGGBB/RGRGB",
            "lines 1-4",
        ),
        ("My level, by Ann\nRRGG\nRGB\nBy Ann, 2020", "RRGG/RGB", "lines 1, 4"),
        ("The first of all\nR R G G\nR G B\nqueue R G B", "RRGG/RGB", "lines 1, 4"),
        ("Level 1\nRRGG\nRGB\nLevel 2\nBBYY\nBYR\nEND", "RRGG/RGB + BBYY/BYR", "lines 1, 4, 7"),
        ("[one]\nshots=20\nRRGG\nRGB\n\nHard\nRRGG\nBGB", "RRGG/RGB + RRGG/BGB", "lines 1-2, 6"),
        ("1 1 2 2\n1 2 1\n---\n2 2 1 1\n2 1 2", "RRGG/RGR + GGRR/GRG", "line 3"),
        ("level,1,,\nshots,20,,\n1,1,2,2\n1,2,1,\nTotal,7,,", "RRGG/RGR", "lines 1-2, 5"),
        ("A,B,C,D\n1,1,2,2\n1,2,1,", "RRGG/RGR", "line 1"),
        ("col1;col2;col3;col4\nR;R;G;G\nR;G;B;", "RRGG/RGB", "line 1"),
        ("1,2,3,4,5,6\n1,1,2,2,3,3\n1,1,2,2,3,0", "RRGGBB/RRGGB", "line 1"),
        (",0,1,2,3\n0,1,1,2,2\n1,1,2,1,0\n2,1,1,2,2", "RRGG/RGR/RRGG", "line 1"),
        ("row,c1,c2,c3\n1,R,R,G\n2,R,G,", "RRG/RG", "line 1"),
    ],
)
def test_says_which_lines_it_skipped(read, content, boards, lines):
    found, notes = read(content)
    assert found == boards
    assert f"skipped {lines}, as" in notes
    assert "--select" in notes


@pytest.mark.parametrize(
    ("content", "board", "flag", "given", "other"),
    [
        ("1,1,2,2\n1,3,2,0", "RRGG/RBG", "--width 4.5", {"width": 4.5}, "RRGG/RBG."),
        ("0,0,1,1\n-1,2,2,-1", "RRGG/.BB", "--zero empty", {"zero": "empty"}, "..RR/.GG"),
        (
            "1,1,2\n1,1,2,2\n2,1,1",
            "^RRG/RRGG/GRR",
            "--first-row flush",
            {"first_row": "flush", "width": 4.5},
            "RRG./RRGG/GRR.",
        ),
        (" R R G\nR R G", "^RRG/RRG", "--first-row flush", {"first_row": "flush"}, "RRG/RRG"),
        ("RRG\nRRG", "RRG/RRG", "--first-row shifted", {"first_row": "shifted"}, "^RRG/RRG"),
        ("R...\n.G..", "^R.../.G..", "--first-row flush", {"select": "1-1"}, "R..."),
        (
            "R R B B\n R B G\n  Y Y",
            "RRBB/RBG/.YY.",
            "--spaces separators",
            {"spaces": "separators"},
            "RRBB/RBG/YY..",
        ),
        ("R R   G\n R R G", "RR.G/RRG", "--spaces separators", {"spaces": "separators"}, "RRG/RRG"),
        (
            "112211\n  2 2\n  312",
            "RRGGRR/..G.G/..BRG.",
            "--spaces separators",
            {"select": "1-1"},
            "RRGGRR",
        ),
        ("11 22\n11 2", "GB/GR", "--map", {"spaces": "empty"}, "RR.GG/RR.G"),
        ("R,R,Bu,Bu\nAq,Aq,R", "RRBB/GGR", "--map", {"map": {"aq": "cyan"}}, "RRBB/CCR"),
        ("a b B\n a b", "RBB/RB", "--map B=", {"map": {"b": "white"}}, "RWB/RW"),
        (
            "1,0,1,0,2\n0,1,0,2,0\n1,0,3,0,2",
            "RRG/RG/RBG",
            "--width 5.5",
            {"select": "1-2"},
            "R.R.G/.R.G",
        ),
        ("1,2,3,4\n1,2,3,\n1,1,4,4", "RGBY/RGB/RRYY", "--select 2-", {"select": "2-2"}, "RGB"),
        ("15\n1122", "RRGG", "--select 2-2", {"select": "1-", "width": 4.5}, "RB../RRGG"),
        ("RRG\n\nRG\n\nBBG\n\nRG", "RRG/RG/BBG/RG", "--select 1-", {"select": "1-3"}, "RRG + RG"),
        ("RRG\n#RG", "RRG", "--map '#=stone'", {"map": {"#": "stone"}}, "RRG/SRG"),
    ],
)
def test_a_guess_names_its_flag_and_flags_change_the_reading(
    read, content, board, flag, given, other
):
    found, notes = read(content)
    assert (found, flag in notes) == (board, True)
    assert read(content, **given)[0] == other


@pytest.mark.parametrize(
    ("content", "boards"),
    [
        ("1,1,2,2,3,3,4,4\n1,1,2,2,3,3,4,0\n2,2,0,0,0,0,1,1", "RRGGBBYY/RRGGBBY/GG....RR"),
        ("11223344\n1122334\n00000000\n0000000", "RRGGBBYY/RRGGBBY"),
        ("RRGG\nRRG.\nBBGG\nBBG.", "RRGG/RRG/BBGG/BBG"),
        ("R R G G\n R R G .", "RRGG/RRG."),
        ("1,1,0\n1,0,0\n\n1,1,2\n1,1,2", "RR./R.. + RRG/RRG"),
        ("1,1,2,\n1,1,2,2\n2,1,1,", "^RRG/RRGG/GRR"),
        ("R,R\nR,G,B\nB,G,R,R", "RR../RGB/BGRR"),
        ("\uff11,1,2,2,3\n0,1,2,3,", "RRGGB/.RGB"),
        ("01 01 02 00\n01 02 01 00", "RRG./RGR"),
        (" 1  1 -1  2\n 1 -1  2 -1", "RR.G/R.G"),
        ("R1 R1 G2 ..\nR1 G2 G2", "GGR./GRR"),
        ("red grey lightblue\nnone red", "RWC/.R"),
        ("🔴🔴🟢\n🔴🔵", "RRG/RB"),
        ("R R bomb\nstone G", "RRM/SG"),
        ("z = BLUE\nq = VOID\n\nzzR\nqz", "BBR/.B"),
        ("[1,1,2], // top\n[1,2],\n\n{2,2,1},\n{2,1}", "RRG/RG + GGR/GR"),
        ("'R','R','G',\n'R','B',", "RRG/RB"),
        ("| R | R | G |\n|---|---|---|\n| R | B | |", "RRG/RB"),
        ("Level 1\t\t\t\n1\t1\t2\t2\n1\t\t2\t\n", "RRGG/R.G"),
        ("1\t1\t2\t2\n1\t\t2\n", "RRGG/R.G"),
        ("   R R\n  R R R\n G G G G", ".RR./RRR/GGGG"),
        ("RRGG\n    RGR\n    RRGG", "RRGG/RGR/RRGG"),
        ("RRG\r\r\nRGB\r\r\n", "RRG/RGB"),
        ("RRGG\nRGB\n----\n---", "RRGG/RGB"),
        ("```csv\n1.00E+00,2\n```", "RG"),
        ("RRG\nNG\nNNN\nNN\nNNN", "RRG/.G"),
        ("abde\nfhi", "RBGY/POC"),
    ],
)
def test_reads(read, content, boards):
    assert read(content)[0] == boards


def test_says_where_a_blank_row_parts_levels(read):
    assert "2 levels, which start on lines 1, 4" in read("R,G\nR,\n,\nG,G")[1]


def test_a_long_line_is_cut_into_rows_of_a_given_width(read):
    assert read("1,1,2,1,2,1,1,2", width=3)[0] == "RRG/RG/RRG"


def test_random_cells_take_the_levels_colours_alike_each_time(read):
    content = "Y P C" + " x" * 17
    board, _ = read(content, map={"x": "random"})
    assert set(board[3:]) == set("YPC")
    assert read(content, map={"x": "random"})[0] == board


@pytest.mark.parametrize(
    ("content", "line", "column", "message"),
    [
        ("#N/A,1,2,2,3\n0,1,2,3,", 1, 1, "error '#N/A'"),
        ("R,R,G\nR,#DIV/0!", 2, 3, "error '#DIV/0!'"),
        ("0011\n1102\n2210\n0102", 4, 4, "give --zero color"),
        ("R R R\nR oops!\nR R R", 2, 3, "unknown cell 'oops!'"),
        ("about 1,1,2,2\n1,2,1", 1, 1, "unknown cell 'about 1'"),
        ("RR*\nR*", 1, 3, "say what it is with --map"),
    ],
)
def test_a_fault_has_its_true_cause(refusal, content, line, column, message):
    problem = refusal(content)
    assert (problem.line, problem.column) == (line, column)
    assert message in problem.message


@pytest.mark.parametrize(
    ("content", "board"),
    [
        ("row0=R,R,B\nrow1=R,B", "RRB/RB"),
        ("RR  BB\nR   B", "RR..BB/R...B"),
        ("RD RD BL BL\n GRN GRN YL", "RRBB/GGY"),
        ("red,red_ice,blue\nred,blue,", "RIB/RB"),
        ("0,0,1\n1,9\n9,9,9\n9,9\n9,9,9", "RRG/G."),
        ("1,1,2\n0,2\n3,3,3\n3,3\n3,3,3", "RRG/.G/BBB/BB/BBB"),
    ],
)
def test_reads_other_ways_to_write_a_row(read, content, board):
    assert read(content)[0] == board


def test_an_error_value_that_starts_a_row_is_no_setting(refusal):
    assert "spreadsheet's error 'Err:502'" in refusal("R,R,B\nErr:502,R,").message


def test_offers_the_narrower_board_if_the_shifted_rows_may_be_padded(read):
    board, notes = read("-RR-\nRRR-")
    assert (board, notes.endswith("give --width 4")) == (".RR./RRR.", True)
    assert read("-RR-\nRRR-", width=4)[0] == ".RR./RRR"
