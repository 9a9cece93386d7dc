### What only the tiletrace command says. It also uses messages of the other files.

use_traps_command = For boards to add to the judge's own tests, run: tiletrace traps --puzzle PUZZLE
harness_languages = A harness is for Java and C++. Python and JavaScript are checked by tiletrace check, or on the page.
play_matches = Your variable { $variable } ends each round as the right play does.
play_has_no_round = The right play removes nothing from this board, and your variable { $variable } ends as it began.
play_cut = The run is too long to record whole. Up to round { $rounds }, your variable { $variable } ends each round as the right play does.
play_cut_in_round_1 = The recording reached its limit before round 1 was over, so no round could be compared.
play_leaves = Your variable { $variable } first differs from the right play in round { $round }. Line { $line } made that board.
play_stops = Your variable { $variable } does not change in round { $round }. The lines that ran after its last change: { $lines }.
no_player = The player could not be read from { $name } ({ $cause }). Run npm run build, or name a tile-trace.js with --player.
not_written = { $name } could not be written ({ $cause }).
would_overwrite = { $name } already exists, and tiletrace did not write it, so it is left as it is. Give --html another name, or delete that file first.
too_large_to_record = A harness can record a board of up to { $limit } cells.
walk_repeats = … and so on, without end.
walk_step_reads = reads { $cells }
