### The <tile-trace> element. This file and problems.ftl are all the wording in the embed script.

## Captions of Friends4

removed = Removed: { $total }
start_friends4 = A { $height }x{ $width } board. Find each 2x2.
settle = Floating blocks fall first.
mark =
    { $squares ->
        [1] Round { $round }: { $squares } square, { $blocks } blocks.
       *[other] Round { $round }: { $squares } squares, { $blocks } blocks.
    }
remove = Round { $round }: { $blocks } blocks go.
fall =
    { $fallen ->
        [1] Round { $round }: { $fallen } block falls.
       *[other] Round { $round }: { $fallen } blocks fall.
    }
no_fall = Round { $round }: nothing falls.
end_friends4 = No square is left: the answer is { $answer }.

## Captions of Sacheon

order = Order: { $order }
start_sacheon = A { $height }x{ $width } board. Try each letter from A.
take = Round { $round }: { $tile } goes.
end_sacheon = The answer is { $answer }.
impossible = No pair can go: IMPOSSIBLE.
wall = a wall
blocked = { $list }.
free = { $tile } can go: nothing is in its way.
free_on_one = { $tile } can go: only one route is blocked, by { $by }.
no_order = none yet
route = Round { $round }: { $tile } is joined.
tile_and = { $tile } and { $other }
wall_and = a wall and { $other }
first_by = { $tile } is blocked by { $by }
also_by = { $tile } by { $by }
blocked_and_more =
    { $count ->
        [1] { $list }, and { $count } more is blocked.
       *[other] { $list }, and { $count } more are blocked.
    }

## Attributes that cannot be used

bad_mark = marks: “{ $mark }” is left out. Write a step, a colon and cells of the board, as in 1: 0,0 0,2.
bad_captions = captions is left out. It must be a JSON object with a text for each step's number.
bad_range = range: “{ $value }” is left out. Write the first and the last step, as in 0-{ $last }.
bad_scenes = scenes: “{ $value }” is left out. Write steps from 0 to { $last }, with spaces between.
bad_hide = hide: “{ $value }” is left out. It can hide code, variables, coordinates and right.
bad_crop = crop: “{ $value }” is left out. Write rows and then columns of the board, as in { $whole }.
notes_too_long = captions and marks are left out. Together they may have { $limit } characters.

## Controls

friends4 = Friends4
sacheon = Sacheon
stage = A { $height }x{ $width } board. The left and right arrows step, and Space plays.
back = Step back
play = Play
pause = Pause
forward = Step forward
zoom_in = Zoom in
zoom_out = Zoom out
copy = Copy this board as text
copied = Copied
copy_by_hand = Copy the text below
slider = Position
step = Step { $step } of { $last }
range_first = Start of the range
range_last = End of the range
speed = Speed
start = Start
place = row { $row }, col { $col }
too_large = The board is too large to read out. The copy button gives it as text.
show_routes = Show the routes of { $tile }
point_at = Routes:
more = More
strip = Rounds
thumbnail = Round { $round } { $detail }

## Comparison attributes that cannot be used

versus_size = versus: board { $number } is not { $height }x{ $width }. Put / between rows and ; between boards.
versus_cell = versus: board { $number } has “{ $cell }”, which is not on the starting board. Write an empty cell as a dot.
versus_long = versus is longer than 4 MiB.
versus_route = versus-routes: route { $number } is not a list of cells of the board, as in 1,0 0,0 0,2.

## A comparison of two plays

own = My code
right = Right answer
threw = crashed
hung = timed out
missed_square =
    { $count ->
        [1] Round { $round }: this square was missed.
       *[other] Round { $round }: these { $count } squares were missed.
    }
stops_at_square =
    { $count ->
        [1] Round { $round }: this square was missed, and the play stopped early.
       *[other] Round { $round }: these { $count } squares were missed, and the play stopped early.
    }
fall_differs = Round { $round }: the fall differs. The same blocks remain, in other places.
wrong_blocks = Round { $round }: the wrong blocks went.
wrong_count_of_blocks = Round { $round }: the wrong blocks went: { $gone }, where { $wanted } should.
no_square_left = Round { $round }: no square is left, yet the board changes again.
stops_at_pair = Round { $round }: { $tile } can go, but the play stopped early.
other_pair = Round { $round }: another pair was taken: { $tile }, though { $first } is free too and comes first.
other_blocked_pair = Round { $round }: another pair was taken: { $tile }, which is blocked. { $first } should go.
blocked_pair = Round { $round }: { $tile } was taken, though it is blocked and no pair can go.
wrong_tiles = Round { $round }: the change to the board is not the removal of one pair.
threw_in_round = Round { $round }: it crashed before this round was done.
hung_in_round = Round { $round }: it runs on without changing the board.
then_threw = Then it crashed.
then_hung = Then it timed out.
boards_match = Every board matches.
all_matches = Every board matches, and so does the answer.
only_count = Every board matches, and only the count is wrong: { $got }, not { $answer }.
only_value = Every board matches, and only what it returns is wrong: { $got }, not { $answer }.
go_there = Go to that round
extra = Round { $round }: the right play has ended, and the other goes on.
differing =
    { $count ->
        [1] { $count } cell differs: { $cells }.
       *[other] { $count } cells differ: { $cells }.
    }
missed_overlap = Round { $round }: a square was missed, in the scan or in the removal.
blocks_copied = Round { $round }: a column has gained a letter. Blocks were copied or changed column, or a letter stands for empty.
same_answer = The answer is still right on this board.
square_left =
    { $count ->
        [1] Round { $round }: this square is still on its last board, yet it counts more than the { $gone } that went.
       *[other] Round { $round }: these { $count } squares are still on its last board, yet it counts more than the { $gone } that went.
    }
pair_left = Round { $round }: { $tile } is in the order that it returns, but still on its last board.
of_right = Right play · { $caption }
outlined = The outlined blocks should have gone.

## A walk through code

walk_start = Before the first line.
walk_line = Line { $line }
# $digit is the last one in the cell's name. Korean chooses a particle by it.
walk_cell_is =
    { $digit ->
       *[other] { $cell } is { $value }
    }
walk_reads = Reads { $count } cells: { $values }
walk_so =
    { $outcome ->
        [true] { $reads }, so the condition is true
       *[false] { $reads }, so the condition is false
    }
walk_condition =
    { $outcome ->
        [true] The condition is true
       *[false] The condition is false
    }
walk_becomes = { $name } becomes { $value }
walk_cell_copied = { $cell } becomes { $value }, from { $from }
walk_cell_gone = { $cell } is taken out
walk_cells_become = { $count } cells become { $value }
walk_writes = Changes { $count } cells
walk_holds =
    { $count ->
        [0] { $name } holds no cells
        [1] { $name } holds 1 cell
       *[other] { $name } holds { $count } cells
    }
walk_makes_call = Calls { $call }
walk_enters = { $call } starts
walk_loop_ends = The loop ends
walk_runs = Runs “{ $code }”
walk_focus_lines = The shaded lines
walk_this_loop = This loop
# $code is one of the two phrases above.
walk_sum_read =
    { $read ->
        [1] { $code } read 1 cell
       *[other] { $code } read { $read } cells
    }
walk_sum_changed =
    { $changed ->
        [1] { $code } changed 1 cell
       *[other] { $code } changed { $changed } cells
    }
walk_sum_read_and_changed =
    { $read ->
        [1] { $code } read 1 cell and changed { $changed }
       *[other] { $code } read { $read } cells and changed { $changed }
    }
walk_sign_read = read
walk_sign_write = changed
walk_sign_move = moved
walk_sign_trail = read in order
walk_sign_area = read so far
walk_sign_cross = returned false
walk_sign_scanned = current cell
walk_sign_number = order in { $name }
walk_sign_stored = stored value
walk_sign_wrong = wrong
walk_sign_tint = read or written so far
walk_sign_tint_line = read or written by line { $line }
walk_sign_tint_lines = read or written by lines { $lines }
walk_line_range = { $first }–{ $last }
walk_call_returns = { $call } returns { $value }
walk_returned = It returns { $value }.
walk_cut =
    { $count ->
        [1] The walk ends after 1 step, but the program ran on.
       *[other] The walk ends after { $count } steps, but the program ran on.
    }
walk_astray = Here it leaves the right play.
walk_listing = Code
walk_next_change = Next change
walk_next_round = Next round
walk_damaged = walk is cut off, damaged or too large. Copy the snippet again.
walk_too_large = walk is too large. It may have { $steps } steps, { $calls } calls, { $loops } runs of loops, { $names } functions and variables, and code of { $lines } lines and { $characters } characters.
walk_newer = walk needs a newer tile-trace.js.
walk_other_board = walk is of another board.
walk_variables = Variables

## A game that the reader plays

game_which_blocks = Round { $round }: choose the blocks that go.
game_which_pair = Round { $round }: choose the pair that goes.
game_right = Right. { $question }
game_stray = The block at { $place } is in no square.
game_missed = The square at { $place } goes in this round.
game_blocked = { $routes } Choose again.
game_not_first = { $tile } can go, but so can an earlier letter. Try each letter from A.
game_can_go = { $routes }
game_all = Those are all. Confirm them.
game_no_more = Nothing can go.
game_flawless = Solved with no mistake.
game_solved = Solved, with { game_mistake_count } and { game_hint_count }.
game_mistake_count =
    { $mistakes ->
        [1] 1 mistake
       *[other] { $mistakes } mistakes
    }
game_hint_count =
    { $hints ->
        [1] 1 hint
       *[other] { $hints } hints
    }
game_back = Back
game_hint = Hint
game_answer = Show answer
game_again = Play again
game_confirm = Confirm
game_no_square = No square
game_no_pair = No move
game_block_keys = The board. The arrows move, Space chooses, and Enter confirms.
game_pair_keys = The board. Type the letter of a pair.

## A walk's list of calls, and its legend

calls_tab = Calls
calls_label = Calls and loops, by round
calls_round = Round { $round }
calls_rest = After round { $round }
calls_page = { $from } to { $to }
calls_line = line { $line }
calls_run = run { $ordinal }
calls_focus = The part to look at
legend_label = Signs on the board
