### The page's shell and its Watch view.

## Storage that is full or off

saving_unsaved = This browser did not store the text, so a reload may lose it.
saving_in_tab = This browser's storage is full or off, so the text will be lost with this tab.
saving_without_steps = This browser's storage is nearly full. After a reload, Undo may not reach as far.
saving_newer = A newer tiletrace has stored work in this browser, which is left as it is. Changes made here will be lost with this tab.

## The board's box, the answer and the menus

other_language = 한국어
tagline = Watch Kakao's Friends4 and Sacheon, and debug your code
board = Paste a board
placeholder =
    Paste rows, a line of your code,
    the problem's table or the judge's output
undo = Undo
redo = Redo
open = File
examples = Examples
random = Random
edit = Paint
puzzle = Puzzle
friends4 = Friends4
sacheon = Sacheon
answer = Answer
agrees = ✓ The text says { $expected } too.
differs = ≠ The text says { $expected }.
got = ✗ Your code returned { $got }. The answer is { $answer }.
boards = Boards in the text
more_boards = Show more ({ $count } left)
show_place = Show me
solve_as = Solve it as { $puzzle }
nothing = The rounds appear here once a board has been read.
file_too_large = { $name } is too large: the limit is 4 MiB of text.
file_not_text = { $name } is not a text file.
reload = Reload
site_updated = tiletrace has been updated since this tab was opened, so this part could not be loaded. Reload the page.
load_failed = This part could not be loaded. Check the connection and reload the page. ({ $cause })
check = Check code
share = Post
test_case = Copy as a test case
copy = Copy
copied = Copied
copy_by_hand = Selected. Press Ctrl+C or ⌘C.
rules = How to solve it
watch = Watch
clear = Clear
diagnose = Find the cause
why = Why?
board_of = Board { $number } of { $count }
draft_kept = Your own text is kept.
changed_in_other_tab = Another tab has changed that caption or mark since, so it was not undone.
back_to_draft = Go back to it
is_code = This looks like a solution.
check_code = Take it to the checker
is_evidence = This is a harness's output.
see_verdict = See the verdict
compare = Compare with a mistake
has_error = ✗ Board { $number } has an error
board_closed = Paste or edit:
more = More tools
returned = ✗ Your code returned { $got }.
no_answer = ✗ Your code gave no answer: { $got }.
example_friends4 = Friends4 { $number }
example_sacheon = Sacheon { $number }
rule = Rule
problem = The problem ↗
rule_friends4 = Blocks that form a 2x2 of one letter go at once, and the rest fall. How many blocks go in all?
rule_sacheon = A pair goes if a route with at most one bend joins it. Which order that clears the board comes first in the alphabet?
end_comparison = Show only the right board
hide_right_board = Hide the right board
show_right_board = Show the right board
mode = What to watch
mode_rounds = Rounds
mode_code = Code
mode_play = Your move
hidden = hidden until you finish

## The rules of each puzzle

friends4_rule_1 = Mark every 2x2 square of one letter. Squares may overlap.
friends4_rule_2 = Remove all marked blocks at once, and let the rest fall straight down.
friends4_rule_3 = Repeat until no square is left. The answer is the number of blocks removed.
sacheon_rule_1 = Each letter stands twice. A dot is an empty cell, and a star is a wall.
sacheon_rule_2 = A pair can go when a route with at most one bend joins it over empty cells. Nothing falls.
sacheon_rule_3 = The answer is the alphabetically first order that clears the board, or IMPOSSIBLE.
friends4_method = Simulate it. Scan the whole board and only note the cells of each square, in a set. Erase them after the scan, or overlapping squares are missed. Then let each column fall all the way, and scan again.
sacheon_method = A pair has at most two routes: across then down, or down then across. Take the first letter that has a clear route, remove it, and start again from A. That is safe because a removal only empties cells: it never blocks another pair, so no choice has to be taken back. If tiles are left and no pair is free, no order can clear the board.
about = Both puzzles are Kakao's, published on Programmers. This project is not affiliated with either. Nothing that you paste leaves your browser, unless you hand it to CodePen.

## Painting a board

editor_height = Rows
editor_width = Columns
editor_clear = Erase all
editor_zoom_in = Zoom in
editor_zoom_out = Zoom out
editor_brush = Brush
editor_empty = Empty
editor_wall = Wall
editor_pan = Pan
editor_canvas = Board editor
editor_cell = Row { $row }, column { $col }: { $name }
editor_help = Click or drag to paint. Or use the arrows, and type a letter, a dot or a star.
editor_not_paintable = The text is not a board yet, so it cannot be painted. Mend it in the box, or start again? Undo brings the text back.
editor_start_blank = Start a blank board
editor_done = Done

## What each board of a course teaches, by the name of its trap

moral_neighbour = Only 2x2 squares go, so a flood fill over equal letters removes too much.
moral_overlap = Squares overlap, so code must mark them all before it erases any.
moral_second_round = A fall can make a new square, so code must scan again until nothing goes.
moral_long_fall = A block may fall several cells, so one pass of swaps is not enough.
moral_order_of_fall = Blocks keep their order as they fall, so a stack must be put back the way it was taken.
moral_across_first = A pair has two routes, so code must try the second when the first is blocked.
moral_blocked_corners = The cell where a route bends must be empty too, so one of its two loops must check it.
moral_two_bends = A route may bend only once, so a search must count its bends.
moral_alphabetical = The first letter of the alphabet wins, so code must sort the letters that it meets.
moral_back_to_a = A removal can free an earlier letter, so code must go back to A after each one.
moral_stuck_later = If any pair is left, code must return IMPOSSIBLE, and not the order so far.

## Courses

course = Course
course_done = Course finished
lesson = Board { $number }
lesson_done = Board { $number }, solved
next = Next board
see_code = See the code
play_mistake = Play that mistake

## Why each line of the method is there

why_copy = Cells will change, so work on a copy that can be written.
why_again = A fall can make new squares, so each round scans all again.
why_corner = Each square is found once, from its top left cell.
why_three = Its three neighbours must match. Four blanks are no square.
why_mark = Only mark for now: erasing would hide an overlapping square.
why_mark_below = A block in two squares has one mark, so it counts once.
why_erase = The scan is over, so the marked blocks can go.
why_end = Nothing went, so nothing will change any more.
why_bottom = Start at the bottom, so that all below a block has settled.
why_blank = Blanks wait in a queue, the lowest first.
why_lowest = The queue's first is the lowest blank: one move is the whole fall.
why_move = The block lands in the lowest blank.
why_vacate = The cell that it left is a blank too, for the next block.
why_places = Tiles never move, so their places are noted just once.
why_restart = Start again at A: a removal may have freed an earlier letter.
why_alphabet = Take the first free letter. A removal never blocks another pair.
why_across = With one bend there are just two routes. First: across, then down.
why_down = The other route: down, then across.
why_passable = Each cell, the bend too, must be empty or the pair's own.
why_blocked = One wall or other tile blocks this route.
why_take = Both cells become empty, so later routes may cross them.
why_stuck = No pair is free, and no other order would have freed one.

## The method's walk

which_code = Which code
method_copy_code = Copy the code
method_failed = The code could not be run. Reload the page. ({ $cause })
method_not_for_board = This code is for the judge's boards, where no block floats. Here it gives another answer.

## The user's own code, as the subject

my_code = My code
edit_code = Edit the code
to_check_view = Open “Check code”
my_code_empty = Paste your solution in “Check code”, and it plays here line by line, on any board.
my_code_running = Running your code on this board…
my_code_no_answer = ✗ Your code gave no answer.
my_code_other_puzzle = Your code seems to solve { $code }, and this is a { $board } board.
my_code_needs_judge = A browser cannot run Java. In “Check code” you can record this board on Programmers.
my_code_needs_compiler = C++ runs in your browser, after one download of the compiler.
download_and_run = Download ({ $size } MB) and run

## Short names of the known mistakes

mistake_name_unknown = A known mistake
mistake_name_counts_overlaps = Counting overlaps twice
mistake_name_erases_while_scanning = Erasing while scanning
mistake_name_falls_part_way = Falling part of the way
mistake_name_fall_reverses = A fall that reverses the column
mistake_name_letter_as_empty = A letter for an empty cell
mistake_name_joined_key = A key with no separator
mistake_name_swaps_sides = m and n mixed up
mistake_name_empty_squares = Empty cells as a square
mistake_name_connected_area = Removing the whole area
mistake_name_one_round = Only one round
mistake_name_top_row_stays = The top row is not erased
mistake_name_no_restart = Not going back to A
mistake_name_unchecked_direction = One direction unchecked
mistake_name_one_route = Only one route
mistake_name_two_bends = Two bends
mistake_name_visited_any_direction = Visited from any direction
mistake_name_partial_order = The order so far, when stuck
mistake_name_swapped_bounds = m and n mixed up
mistake_name_unsorted_letters = Letters not sorted
mistake_name_never_gives_up = Never giving up
mistake_name_keeps_state = State kept between calls
mistake_name_wrong_type = The wrong type

## Links and the iframe

link_damaged = This link is cut off or damaged, so its board cannot be shown. Copy the whole address and try again.
link_newer = This link was made by a newer tiletrace than the one on this site.
link_open_page = Open in tiletrace
link_board_too_large = This link's board is too large: the limit is { $limit } cells a side.
link_comparison_too_large = This link's comparison is too large: the limit is { $limit } cells over all its rounds.
link_notes_too_long = This link's captions and marks are too long: the limit is { $limit } characters.
link_not_walked = The code could not be run. Reload the page. ({ $cause })
