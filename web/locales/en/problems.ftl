### Errors and warnings about a board. A message's id is the problem's `code`, or its `reason`.

## Parts that other messages are made of

at_place = Line { $line }, column { $column }: { $cause }
letter_count =
    { $found ->
        [1] { $text } stands { $found } time: { $cells }
       *[other] { $text } stands { $found } times: { $cells }
    }
sign = “{ $text }”
blank_sign = A space

## The solver cannot start

not_initialized = The solver is not loaded yet. Call `await init()` first.
no_wasm = WebAssembly is missing or switched off in this browser, so the solver cannot run.
no_simd = This browser has no WebAssembly SIMD. Update it to Chrome 112, Firefox 121, Safari 16.6 or newer.
wasm_failed = The WebAssembly solver could not start. If the site has a content security policy, it must allow 'wasm-unsafe-eval'. ({ $text })

## Warnings about a board's rows

lower_case = Lower case was read as upper case.
outside_judge_size = The judge uses { $first } to { $second } cells a side, and this board is { $height }x{ $width }.
empty_cells = { $sign } was read as an empty cell, which the judge's boards never have. Floating blocks fall before round 1.
read_as_empty = { $sign } was read as an empty cell. A wall is written *.
no_tiles = The board has no tile, so the answer is the empty string.
uneven_indent = The rows are indented unevenly. The spaces were left out; write . if they are empty cells.

## Errors in a board's rows

no_board = No board was found. Write one row on each line, or a list such as ["AAB", "AAC"].
ragged_row =
    { $found ->
        [1] Row { $row } has { $found } cell, but the board is { $wanted } wide. Rows count from 0.
       *[other] Row { $row } has { $found } cells, but the board is { $wanted } wide. Rows count from 0.
    }
bad_character = “{ $text }” is no tile. Use A-Z, . for an empty cell, or * for a wall.
bad_cell = “{ $text }” is not one cell. Each cell holds one letter, or is empty.
korean_keyboard = “{ $text }” is no tile. The Korean keyboard was on: switch it off and type this row again.
mixed_case = “{ $text }” comes in both upper and lower case. They may be two different tiles, so write them as two letters, or in one case.
unpaired_letter = In Sacheon each letter stands exactly twice, but { $letters }.
board_too_large = The board is too large: the limit is { $wanted } cells a side.
text_too_long = The text is too long: the limit is 4 MiB ({ $wanted } bytes).
nested_too_deep = Brackets are nested more than { $wanted } deep.
wrong_type = A string is needed here (or, for a board, an array of row strings), not a value of type { $text }.
unknown_puzzle = “{ $text }” is no puzzle. Use friends4 or sacheon.

## Errors and warnings about pasted text

several_boards = A second, different board starts here. Give one board at a time.
unbalanced_list = The bracket “{ $text }” does not match its partner. Part of the board may be missing.
computed_list = The code here repeats, adds to or reorders the rows. Write them all out, in order.
shortened = This list is shortened with “...”. Paste all of its rows.
unread_form = This form is not read.
numbers = This is a grid of numbers, which is not read. Write the tiles as letters, A-Z.
flags = This is a grid of flags, which is no board. Paste the one with the letters.
console_table = The output of console.table is not read. Print the board with console.log.
side_by_side = Lists that are printed side by side are not read. Put each board below the one before.
size_mismatch = The text says m = { $first } and n = { $second }, but the board is { $height }x{ $width }. The rows were used.
text_beside_row = This row was read from a line that holds other text too. Check that it belongs to the board.
blank_line_in_board = The rows on both sides of this blank line were read as one board.
row_left_out = “{ $text }” looks like a row, but was not read as one. If it is a row, write all the rows in one list, as in ["AAB", "AAC"].
doubtful_row = “{ $text }” was read as a row. If it is a title or a divider, remove it.
split_board = A second board of the same width starts here. If the two are one board, remove what parts them.
too_many_boards = The text holds too many boards: the limit is { $wanted }.
