### The Post view.

## Blogs and snippets

sample_post = See a sample post
where = Where does the post live?
private = This address opens only on your computer. Put dist/site/ on a static host first.
only_here = (readers cannot reach this address)
advice_velog = This sends the board and its notes to codepen.io, and never your code. Save the pen, and paste its address under “Options”.
advice_tistory = Paste it in the editor's HTML mode. Hugo needs unsafe = true.
advice_jekyll = Paste it on a line of its own, and put the script in your assets folder.
advice_notion = Type /embed in Notion, and paste the address.
html = Save as an HTML file, for use offline
script = Download tile-trace.js
image_address = Address of the uploaded picture
no_script = The player's script did not download. Choose the blog again to retry. ({ $cause })
way_image = Markdown for the picture
way_further = Further boards in the same post
way_link = Link
way_element = Player, with the script from this site
way_iframe = Iframe
image_empty = Upload the picture, and paste its address or the editor's line here.
image_relative = This address is relative. Readers see the picture only if it lies at that path, on your site or from your README.
image_local = This address works only on your computer. Wait for the upload to end, and copy it again.
pen_open = Open in CodePen
pen_address = Address of the saved pen
pen_line = Line for velog
pen_unsaved = This is not a saved pen's address. After Save, it looks like codepen.io/NAME/pen/abcDEF.
summary = { $title }. Answer: { $answer }.
upload = Picture that the address is of
image_unread = No picture's address was found in this. Open the uploaded picture, and copy its address.
image_several = This holds several pictures, and only the first is used. Paste one at a time.
pen_outdated = The figure has changed since this pen was saved. Open CodePen again to update it.
image_outdated = The figure has changed since { $name } was made. Save it again to update it.
copy_link = Copy the link
copy_html = Copy the HTML
copy_address = Copy the address
place_tistory = Tistory, or any HTML
place_jekyll = Jekyll, GitHub Pages
place_velog = velog, through CodePen
place_notion = Notion
advice_velog_code = This sends the board, its notes and your code to codepen.io. Save the pen, and paste its address under “Options”.
summary_play = { $title }. Your move.

## Composing a figure

form_picture = Picture
form_gif = GIF
form_player = Player
save_picture = Save the picture
first_png_copied = The first sheet is on the clipboard. Save the picture to get them all.
parts = What to show
part_code = Code
part_variables = Variables
part_coordinates = Coordinates
part_right = Right board
per_row = Scenes in a row
per_row_auto = To fit
crop = Crop the board
cropped = Crop the board (cropped)
crop_rows = Rows
crop_cols = Columns
first_of_rows = First row
last_of_rows = Last row
first_of_cols = First column
last_of_cols = Last column
edit = Edit
width = { $width } px
preview_at = Preview, { $width } px wide
making_gif = Making the GIF…
make_gif = Make the GIF
range = Range
range_whole = All steps
range_steps = Steps { $first } to { $last }
range_near = Around this step
range_turn = Turn { $turn }
range_rounds = Rounds
range_calls = Rounds, calls and loops
scenes = Scenes
add_scene = Add this scene
present_step = Step { $step }
scene = Scene { $number }, step { $step }
scene_outside = Step { $step }, outside the range
remove_scene = Remove the scene of step { $step }
scene_count = Scenes picked: { $count }
automatic_scenes = Until you add one, the picture shows { $count } chosen for you.
adopt_scenes = Start from those
clear_marks = Clear this step
mark_count = Marks on this step: { $count }
cursor_at = Row { $row }, column { $col }
keys_help = On the board, arrow keys move, with Shift they drag, and Enter draws.

## Captions and marks

tool = Marks
tool_arrow = Circle, arrow
tool_route = Route
tool_illegal = Illegal
tool_help = Tap to circle a cell, or drag. Do it again to remove it.
caption = Caption of this step
no_caption = Hide this caption
caption_pointed = Caption of this step, while { $tile } is pointed at
other_notes = These captions and marks come from the link. You have saved others for this board, and none of those will be replaced.
show_stored = Use the saved ones
store_shown = Add these to them
saving_newer = A newer tiletrace has stored work in this browser, which is left as it is. Changes made here will be lost with this tab.
saving_in_tab = This browser's storage is full or off, so your captions, marks and addresses will be lost with this tab. A link keeps the captions and marks. To make room, delete some of the “Saved figures”.
saving_unsaved = This browser did not store your captions, marks and addresses, so a reload may lose them. A link keeps the captions and marks. To make room, delete some of the “Saved figures”.
note_too_long = This is too long, and was not kept. The limit is { $limit } characters, and { $total } for all of a board's captions and marks.
address_too_long = This is too long for an address, and was not kept. The limit is { $limit } characters.
tool_text = Text
text_help = Tap a cell to write on it.
mark_text = Text for a cell
colour = Colour
colour_ = Plain
colour_green = Green
colour_orange = Orange
colour_purple = Purple

## Pictures and options

copy_png = Copy the picture
progress = Progress
cancel = Cancel
cancelled = Cancelled.
png_copied = The picture is on the clipboard.
copy_failed = This browser would not copy the picture. Download it instead. ({ $cause })
failed = The file could not be made. ({ $cause })
autoplay = Autoplay and loop
theme = Theme
theme_auto = Reader's system
theme_light = Light
theme_dark = Dark
ready = { $name } is ready ({ $size } kB).
sheets_ready = { $count } sheets are ready. The first is offered for download; each has its link below.
press_to_save = This app's browser may not download. Press and hold the picture below to save it.
file_in_app = This app's browser may not download. If nothing came, open the page in another browser.
outdated = Stopped, since the picture has changed. Make it again.
what = What to put in the post
save_gif = Save the GIF
more_picture = Options and Markdown
more_player = Options and other ways
bare = Only the board and its caption
preview = Preview
with_own_code = Show my code, line by line
with_method = Show the method's code, line by line
code_not_in_link = A link never holds your code or the captions on it, so it shows only the rounds.
with_play = Let the reader solve it
waiting_for_code = The code is not on show yet, so there is no picture to make.
code_question = This shows your code. Should the post's readers see it?
include_code = Include my code
leave_code_out = Show only the boards

## Saved figures

saved_figures = Saved figures ({ $count })
saved_method = The method
saved_comparison = Comparison
saved_unknown_board = A board saved earlier
saved_caption = Caption of step { $step }
saved_marks = Marks of step { $step }
saved_needs_code = It opens only while your code runs as it did then.
saved_open = Open
saved_delete = Delete
saved_deleted = The figure was deleted.
saved_restore = Bring it back

## In pictures

scene_answer = Answer: { $answer }
scene_start = Start
scene_settle = Floating blocks fall
scene_mark = Round { $round }: { $count } blocks
scene_remove = Round { $round }: holes
scene_fall = Round { $round }: fall
scene_route = Round { $round }: { $tile }
scene_take = Round { $round }: { $tile } goes
scene_stuck = No pair can go
scene_round = Round { $round }
scene_after = After round { $round }
scene_line = Step { $step }, line { $line }
steps_dropped = To fit, it shows one step of each round.
rounds_dropped = To fit, rounds were dropped: it shows { $shown } of { $rounds }.
scenes_dropped = They hold only the first { $shown } of { $count } steps.
gif_length = It runs for { $minutes } min { $seconds } s.
gif_cut = To fit, it ends at step { $step }.
alt_animation = Animation of { $subject }: { $story }
alt_rounds = round by round, to the answer { $answer }
alt_lines = the code line by line, from step { $first } to { $last }
