### The Check view, and the verdicts that the page and the command share.

## Progress of a check

progress = Progress
loading_python = Loading Python (about 6 MB the first time)…
searching = Trying boards: { $done } of { $total }
shrinking = Looking for a smaller board that shows the same…
confirming = Confirming on a fresh start…
diagnosing = Looking for the cause…
following = Following your board…
trying_earlier = Running the earlier counterexamples…
running = Running…
seems_to_hang = Your code seems to hang on this board. Making sure…
loading_clang = Downloading the C++ compiler: { $done } of { $total } MB
compiling = Compiling…

## Verdicts

checked_as = Checked as { $puzzle }, in { $language }.
pass =
    { $boards ->
        [1] No difference in { $boards } board. That is no proof, and speed is not judged.
       *[other] No difference in { $boards } boards. That is no proof, and speed is not judged.
    }
passed = Passed.
counterexample = Counterexample found.
right_answer = The right answer is { $expected }.
got_count = Your code returned { $got }.
got_order = Your code returned { $got }.
got_other = Your code returned { $got }.
got_threw = Your code crashed: { $got }
got_hung = Your code hung: it gave no answer within the time limit.
got_exhausted = Your code ran out of stack or memory: { $got }
printed = What your code printed on this board:
unjudged = Not judged.
use_traps = This is { $language }. Add the trap boards to the judge's own tests.
second_call = It goes wrong on a second call. The board is answered rightly on its own, but not after this one:
example_call = But your file calls solution itself, and that leaves state behind. We left that call out; the judge would run it. Remove it before you submit, or reset your globals inside solution. With it, this goes wrong:
cause = On every board that we tried, it behaved like this mistake:
from_harness = From the harness's output, for { $puzzle }. If you changed the code on the judge, it is about that version.
other_output = That output is from a harness for other code. Copy the harness again, and run it once more.
right_here = Right on this board: { $answer }.
not_judges = The judge gives no board like this one, so your code need not solve it.
wrong_here = Wrong on this board.
slow_here = The code gave no answer in time on this board. It may be slow, or may never end.
at_line = (line { $line })
other_board = This board is read as { $board }, and the code seems to solve { $code }. Use a board of that puzzle, or choose the code's puzzle above.
outdated_code = The code has changed since its last check.
outdated_board = The code has not been run on this board.
earlier_verdict = That check said:
at_method = (in { $method })

## Why code was not judged

cause_unreadable_file = The file could not be read.
cause_unknown_language = Only Java, C++, Python and JavaScript can be checked.
cause_syntax_error = The code has a syntax or compile error.
cause_no_solution = No solution(m, n, board) was found. It must be a top-level function, or in Java a method that takes (int, int, String[]).
cause_missing_module = The code needs a module that is not here.
cause_missing_compiler = The compiler or interpreter could not be started. Install a JDK, Python, Node, or g++ or clang++. On Windows, take g++ from MSYS2: Visual Studio's cl is not supported. For Java and C++, tiletrace harness needs none of these.
cause_load_failed = The code outside solution failed or never ended.
cause_runtime_limit = The code met a limit of our own runtime, which the judge may not have.
cause_too_slow = No answer was wrong, but the code ran out of time, stack or memory on a larger board. It may be slow, or may never end.
cause_unsteady = The code was wrong once, and right on the same board the next time. Look for values that are not reset in each call, or randomness.
cause_other_puzzle = The code seems to solve the other puzzle. Choose that one.
cause_sandbox_failed = The sandbox could not be started, so your code did not run. Try again, since a file may have arrived damaged. If it fails again, reload the page or try a newer browser.
cause_stopped = The search was stopped.
cause_download_failed = A part of the checker could not be downloaded, so your code did not run. Check the connection and try again.
cause_checker_failed = tiletrace itself failed while checking, which says nothing of your code.
cause_site_updated = tiletrace has been updated since this tab was opened, so your code did not run. Reload the page, and try again.
cause_compile_timeout = The compiler did not finish in time, so your code did not run here. That says nothing of whether it is right.
cause_no_compiler = The C++ compiler could not be downloaded or started, so your code did not run here.

## The job that failed

job_letter = Letters
job_crash = Crash
job_find = Find and erase
job_fall = Fall
job_remove_and_fall = Erase and fall
job_repeat = Repeat
job_count = Count
job_route = Route
job_order = Order
job_ending = Ending
job_sound = right on this board
job_failed = failed
symptom_letter = The board comes out right once the letter { $tile } is changed to another.
symptom_crash = The run ended on line { $line }.
symptom_endless_loop = The loop on line { $line } repeats without end.
symptom_right_boards = Every move is right, and only the answer is wrong.
symptom_nothing_erased = Round { $round } has a square, but the board did not change.
symptom_stops_early = The board still has a square, but round { $round } was never started.
symptom_blocks_stay =
    { $count ->
        [1] In round { $round }, 1 block of a square was not erased.
       *[other] In round { $round }, { $count } blocks of a square were not erased.
    }
symptom_blocks_go =
    { $count ->
        [1] Round { $round } erased 1 block that is in no square.
       *[other] Round { $round } erased { $count } blocks that are in no square.
    }
symptom_blocks_float =
    { $count ->
        [1] Round { $round } ended with 1 block in mid-air.
       *[other] Round { $round } ended with { $count } blocks in mid-air.
    }
symptom_blocks_appear =
    { $count ->
        [1] Round { $round } ended with 1 block too many.
       *[other] Round { $round } ended with { $count } blocks too many.
    }
symptom_blocks_vanish =
    { $count ->
        [1] Round { $round } erased the right blocks, and then lost 1 more.
       *[other] Round { $round } erased the right blocks, and then lost { $count } more.
    }
symptom_blocks_out_of_order = Round { $round } ended with the blocks of a column in the wrong order.
symptom_takes_blocked = Round { $round } took { $tile }, though that pair is blocked.
symptom_skips_free = In round { $round }, { $tile } has a free route, but was not taken.
symptom_takes_later = Round { $round } took { $taken }, though { $tile } is free and comes first.
symptom_bad_removal = Round { $round } took { $tile }, but did not empty just its two cells.
code_letter = The code that names { $tile }:
code_crash = The code that leads there:
code_find = The code that finds and erases squares:
code_fall = The code that lets blocks fall:
code_remove_and_fall = The code that finds and removes blocks:
code_repeat = The code that decides whether to go on:
code_count = The code that counts:
code_route = The code that checks a route:
code_order = The code that picks and takes the next pair:
code_ending = The code that stops and answers:
focus_range = { $first }–{ $last }
focus_lines =
    { $count ->
        [1] line { $lines }
       *[other] lines { $lines }
    }

## The known mistakes

mistake_counts_overlaps = Counting 4 for each square, so that overlaps count twice.
mistake_erases_while_scanning = Erasing blocks while still scanning, which hides overlapping squares.
mistake_falls_part_way = Blocks fall only part of the way (one pass, an early break, or row 0 never falls).
mistake_fall_reverses = Falling reverses the order of a column.
mistake_letter_as_empty = The letter { $letter } is treated unlike the others. Usually that is because it stands for an empty or a marked cell, though it can be a real block.
mistake_joined_key = Row and column are joined into a key with no separator, so two-digit places get mixed up: 1,10 and 11,0 are both 110.
mistake_swaps_sides = Rows and columns (m and n) are mixed up: only square boards are safe.
mistake_empty_squares = It never ends on a board that has a square, and is right on the others. The usual reason is that four empty cells count as a square. If you rule that out, look for marks or a count that are never cleared, or a fall that never ends.
mistake_connected_area = A whole connected area is removed, and not just its 2x2 squares.
mistake_one_round = Only round 1 counts: the loop ends there, or the blocks never fall.
mistake_no_restart = A blocked letter is not taken as soon as it comes free: the search does not go back to A after a removal, or gives up at that letter.
mistake_unchecked_direction = One direction is not checked for what is in the way.
mistake_one_route = Trying only one of the two routes.
mistake_two_bends = Allowing two bends, or not counting bends at all.
mistake_visited_any_direction = A search marks a cell visited, whatever the direction it came from.
mistake_partial_order = Returning the order so far when stuck, and not IMPOSSIBLE.
mistake_swapped_bounds = m and n are mixed up, in a bounds check or an index: only square boards are safe.
mistake_top_row_stays = A block in the top row is counted but not erased, as when a cell is erased by shifting down what is above it.
mistake_unsorted_letters = Letters are tried in the order in which they were met, and not alphabetically.
mistake_never_gives_up = The loop never ends when no pair is free.
mistake_keeps_state = A global or static variable outlives the call. Reset it inside solution.
mistake_wrong_type = The value is right, but its type is not: a number as text, or an order as a list.

## Facts about a wrong answer

fact_total_after_round = { $got } is the total after round { $round }.
fact_blocks_left = { $got } is the number of blocks that are left at the end.
fact_stops_after_round = The order is right up to round { $round }, and ends there.
fact_takes_blocked = The order that was returned has { $tile } in round { $round }, when it is blocked.
fact_takes_later = The order that was returned has { $tile } in round { $round }, but { $first } is free too and comes first.

## The program's own rounds

show_again = Show the verdict's board
not_this_board = This verdict is about another board than the one in the box.
see_mistake = See it played
from_variable = Your variable { $variable }, as your code changed it.
not_followed = No variable was sure to be the board, so your rounds cannot be shown.
not_recorded =
    { $rounds ->
        [0] The recording reached its limit before round 1 was over, so no round could be compared.
       *[other] This run is too long to record whole. It matches the right play up to round { $rounds }.
    }
print_rounds = Compare printed rounds
printed_rounds = Your code printed its board.
show_play_again = Show my code's play again
own_blank = It holds “{ $blank }” where a tile has gone. That is drawn as empty, but it is not the board's own “.”.
not_walked = This run could not be recorded.
compare_order = Compare the order that it returned

## Earlier counterexamples

earlier = Earlier:
forget = Forget { $board }
right_is = right: { $answer }
was = was { $got }

## Checking on the judge

step_copy = The judge runs your { $language } for us. Copy your code with a harness added, which tries hundreds of boards.
never_submit = There press Run (코드 실행), and never Submit.
step_paste = Paste what it printed here.
with_harness = Copy with a harness
unread_no_evidence = There is no line that starts with “tiletrace-evidence”. Paste all of the output. If the judge shows a compile error, mend that first.
unread_cut_off = The “tiletrace-evidence” line is cut off or changed. Paste all of it, up to its semicolon.
unread_other_deck = That output is from another version of tiletrace. Copy the harness again, and run it once more.
step_1 = Copy your code for the judge
step_2 = Run it on the judge
step_3 = Paste what it printed
step_run = Paste what you copied over the judge's editor.
step_back = ← Back
parser_failed = The parser that makes the harness could not be downloaded. Check the connection.
parser_outdated = tiletrace has been updated since this tab was opened. Reload the page to make the harness.
parser_retry = Try again
walk_needs_parser = The parser could not be downloaded, so the steps are not shown. Check the connection, and paste the output again.
copy_harness = Copy the harness
have_output = I have the output →
open_judge = Open the problem
plain_harness = Compile error? Copy a plain harness
record_here = Record on this board
on_judge = Check on the judge
java_on_judge = A browser cannot run Java, so the check runs on the judge (Programmers).

## What a harness prints on the judge

harness_comment = Press Run, and never Submit. Edit your code above and run again. Before you submit, delete the harness and the marked statement in solution.
harness_pass = no difference was found. That is no proof. Boards tried:
harness_wrong = counterexample found.
harness_second_call = wrong on a second call. Reset your globals inside solution. These two calls were made in turn:
harness_unsteady = not judged. A board was wrong after other calls, and right on its own. Reset your globals inside solution.
harness_slow = not judged. No answer was wrong, but a larger board ran out of time, stack or memory.
harness_limit = not judged. The harness could not give your code a fresh start here.
harness_too_large = Its board is too large to print. The page can show it.
harness_next = Paste all of this into tiletrace. The judge's own example fails on purpose. Do not submit with the harness.
harness_expected = expected
harness_got = got
harness_hung = timed out
harness_threw = runtime error

## Guessing the mistake from an answer

suspects = It may be one of these. One board cannot tell:
no_suspect = None of the known mistakes ends that way on this board.
guess_title = Say what your code did on this board, to see which known mistakes would do the same.
guess_outcome = What your code did on this board
guess_returned = It returned
guess_threw = It crashed
guess_hung = It timed out
guess_value = What it returned
guess_right = That is the right answer for this board.
guess_no_board = Put a board in the box first.
one_suspect = One known mistake would do this. One board is no proof:
would_give = It would return { $got } on the board below.
telling = To tell, run your code on this board:
needs_count = Enter the number that your code returned, such as 14.
needs_order = Enter the letters that your code returned, such as BCA, or IMPOSSIBLE.
telling_name = A board that tells them apart

## Trap boards

mistakes_puzzle = Puzzle
traps_text = Trap boards as text
copy_field = Copy { $field } of “{ $name }”
trap_one_square = One square
trap_overlap = Overlapping squares
trap_neighbour = A neighbour that stays
trap_letters_x_y = X and Y as blocks
trap_no_square = No square
trap_second_round = A second round
trap_long_fall = A fall of two cells
trap_order_of_fall = The order in a fall
trap_third_round = A third round
trap_uneven_fall = Columns that fall unevenly
trap_top_row = A square in the top row
trap_two_gaps = Two gaps in a column
trap_every_letter = Every letter
trap_many_rows = Two-digit rows
trap_many_columns = Two-digit columns
trap_wall_in_row = A wall in the row
trap_wall_in_column = A wall in the column
trap_across_first = Across, then down
trap_down_first = Down, then across
trap_blocked_corners = Both corners blocked
trap_back_to_a = Back to A
trap_two_bends = A route that bends twice
trap_wide_board = A wide board
trap_crossing_down = A search that meets itself, 1
trap_crossing_left = A search that meets itself, 2
trap_crossing_right = A search that meets itself, 3
trap_crossing_below = A search that meets itself, 4
trap_stuck_later = Stuck after one pair
trap_nested = Nested pairs
trap_alphabetical = Alphabetical order
trap_three_free = Three free pairs
trap_wall_going_left = A wall on the way left
trap_letters_alone = Every letter, and no square
trap_letters_beside_square = Every letter, beside a square
trap_column_ten = A square in column 10

## The code editor and the panel round it

source = Your code
source_language = Language
detect = Detect
source_puzzle = Puzzle that the code solves
find = Find a counterexample
stop = Stop
sandbox = The code runs in this browser only, and is sent nowhere.
source_hint = Paste solution(m, n, board) as it is: Java, C++, Python or JavaScript.
undo_code = Undo in the code
redo_code = Redo in the code
source_unsaved = This browser did not store the code, so a reload may lose it.
source_in_tab = This browser's storage is full or off, so the code will be lost with this tab.
source_without_steps = This browser's storage is nearly full. After a reload, earlier versions of the code may be gone.
is_log = This looks like a board or the judge's output, and not code.
read_as_log = Read it as that
run_here = Run on this board
keys = Tab indents. To leave the code, press Esc and then Tab.
source_newer = A newer tiletrace has stored work in this browser, which is left as it is. Changes made here will be lost with this tab.
source_too_long = That would make the code longer than { $limit } characters, so it was left as it was.
detected = { $name } (auto)
without_code = Without code
with_code = ← Back to my code
tabs = What is on show
result = Result
details = Details
tool_answer = My answer
tool_mistake = Mistakes
tool_prints = Prints
how_it_goes = Your code is run on over a thousand boards. The smallest that it gets wrong is played here, beside the right play.
no_board_yet = There is no counterexample to show.
starter = Starter code:
no_code_yet = No code at hand?
try_sample = Try a wrong solution
copy_case = Copy as a test case
other_board_shown = The box holds another board now.
with_download = { $label } ({ $size } MB download)
with_size = { $label } ({ $size } MB)

## Comparing with printed rounds or a known mistake

no_difference = This mistake makes no difference on this board.
too_large = Mistakes are played only on boards within the judge's sizes.
no_board = There is no board in the box.
board_of_other_puzzle = The board in the box is of the other puzzle.
see_trap = See it played on a trap board below.
holds_rounds =
    { $count ->
        [1] { $count } round was read.
       *[other] { $count } rounds were read.
    }
compare_them = Compare with the right play
from_prints = From the rounds that were printed.
from_prints_before_fall = From the rounds that were printed. The last is from before its fall, so that fall is taken to be right.
prints_help = In any language: print your board at the start and after each round, and run your code on the board in the box.
prints_language = Language of the lines
prints_lines = Lines that print a board
prints_paste = Paste what it printed here.
prints_long = That is too long to read. Print the board once a round.
no_rounds = No later state of the board in the box was found. Each print must be the whole board, with a blank line after it.
prints_turned = The prints are read as turned or flipped, and set upright.
prints_left_out = From line { $line } on, the text does not follow from those rounds, and is left out.
when_printed = The last board has blocks in mid-air. When does your code print it?
before_fall = Before the fall
after_fall = At the end of the round
prints_end_early = The prints end before the right play does, and are taken to be all your rounds. If one was not printed, print the board once more before the code returns.
holds_no_move = The board was printed, and never changed.
prints_skipped =
    { $count ->
        [1] { $count } round was not printed, and is taken to be right.
       *[other] { $count } rounds were not printed, and are taken to be right.
    }
prints_unfinished = The answer is right, and so are the boards that were printed. The last rounds were not printed.
prints_muted = This is a harness's output, and a harness mutes your prints. Run your own code without it, on this board.
mistakes_help = Press a mistake to see it played on the board in the box. Under it are trap boards that expose it. Copy their values into the judge's own tests.
from_order = From the order that your code returned.
