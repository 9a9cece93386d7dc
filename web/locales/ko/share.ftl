### The Post view.

## Blogs and snippets

sample_post = 예시 글 보기
where = 어디에 올리는 글인가요?
private = 지금 주소는 내 컴퓨터에서만 열립니다. 먼저 dist/site/를 정적 호스팅에 올리세요.
only_here = (내 컴퓨터에서만 열립니다)
advice_velog = 보드와 설명이 codepen.io로 전송됩니다. 내 코드는 전송되지 않습니다. 저장한 펜의 주소를 ‘설정’에 붙여 넣으세요.
advice_tistory = HTML 모드에 붙여 넣으세요. Hugo는 unsafe = true가 필요합니다.
advice_jekyll = 위아래에 빈 줄을 두고 붙여 넣고, 스크립트는 assets 폴더에 넣으세요.
advice_notion = Notion에서 /embed를 입력하고 주소를 붙여 넣으세요.
html = 오프라인용 HTML 파일 저장
script = tile-trace.js 내려받기
image_address = 올린 이미지의 주소
no_script = 플레이어 스크립트를 받지 못했습니다. 블로그를 다시 고르면 재시도합니다. ({ $cause })
way_image = 이미지 마크다운
way_further = 같은 글에 보드를 더 넣을 때
way_link = 링크
way_element = 플레이어 (스크립트는 이 사이트에서)
way_iframe = iframe
image_empty = 이미지를 올린 뒤 그 주소나 편집기에 생긴 줄을 여기에 붙여 넣으세요.
image_relative = 상대 주소입니다. 내 사이트나 README를 기준으로 그 위치에 파일이 있어야 이미지가 보입니다.
image_local = 내 컴퓨터에서만 열리는 주소입니다. 업로드가 끝난 뒤 다시 복사하세요.
pen_open = CodePen에서 열기
pen_address = 저장한 펜의 주소
pen_line = velog에 넣을 줄
pen_unsaved = 저장한 펜의 주소가 아닙니다. 저장하면 codepen.io/이름/pen/abcDEF 형태가 됩니다.
summary = { $title }. 답: { $answer }.
upload = 주소를 넣을 이미지
image_unread = 이미지 주소를 찾지 못했습니다. 올린 이미지를 열어 주소를 복사하세요.
image_several = 이미지가 여러 개여서 첫 번째만 썼습니다. 하나씩 붙여 넣으세요.
pen_outdated = 이 펜을 저장한 뒤 내용이 바뀌었습니다. 반영하려면 CodePen에서 다시 여세요.
image_outdated = { $name } 이미지를 만든 뒤 내용이 바뀌었습니다. 반영하려면 다시 저장하세요.
copy_link = 링크 복사
copy_html = HTML 복사
copy_address = 임베드 주소 복사
place_tistory = 티스토리, HTML 블로그
place_jekyll = Jekyll, GitHub Pages
place_velog = velog (CodePen)
place_notion = Notion
advice_velog_code = 보드, 설명, 내 코드를 codepen.io로 보냅니다. 저장한 뒤 그 주소를 ‘설정’에 붙여 넣으세요.
summary_play = { $title }. 직접 풀어 보세요.

## Composing a figure

form_picture = 이미지
form_gif = GIF
form_player = 플레이어
save_picture = 이미지 저장
first_png_copied = 첫 장을 클립보드에 복사했습니다. 모두 받으려면 이미지를 저장하세요.
parts = 보여 줄 것
part_code = 코드
part_variables = 변수
part_coordinates = 좌표
part_right = 정답 보드
per_row = 한 줄에 놓을 장면
per_row_auto = 자동
crop = 보드 자르기
cropped = 보드 자르기 (적용됨)
crop_rows = 행
crop_cols = 열
first_of_rows = 첫 행
last_of_rows = 마지막 행
first_of_cols = 첫 열
last_of_cols = 마지막 열
edit = 편집
width = { $width }px
preview_at = 미리 보기, 너비 { $width }px
making_gif = GIF를 만드는 중…
make_gif = GIF 만들기
range = 구간
range_whole = 전체
range_steps = { $first }~{ $last }단계
range_near = 현재 단계가 속한 구간
range_turn = { $turn }번째 반복
range_rounds = 라운드
range_calls = 라운드, 호출, 반복문
scenes = 장면
add_scene = 이 장면 추가
present_step = { $step }단계
scene = 장면 { $number }, { $step }단계
scene_outside = { $step }단계, 구간 밖
remove_scene = { $step }단계 장면 빼기
scene_count = 고른 장면: { $count }개
automatic_scenes = 추가하기 전에는 자동으로 고른 { $count }개가 나옵니다.
adopt_scenes = 자동 장면에서 시작
clear_marks = 이 단계 표시 지우기
mark_count = 이 단계의 표시: { $count }개
cursor_at = { $row }행 { $col }열
keys_help = 보드에서 방향키로 이동, Shift+방향키로 끌기, Enter로 표시합니다.

## Captions and marks

tool = 표시
tool_arrow = 원·화살표
tool_route = 경로
tool_illegal = 막힌 경로
tool_help = 누르면 동그라미, 끌면 선. 한 번 더 하면 지워집니다.
caption = 이 단계의 설명
no_caption = 이 설명 숨기기
caption_pointed = 이 단계에서 { $tile } 타일을 눌렀을 때의 설명
other_notes = 링크에 담긴 설명과 표시입니다. 이 보드에는 직접 저장한 것이 따로 있으며, 그 내용은 바뀌지 않습니다.
show_stored = 저장한 것으로 바꾸기
store_shown = 저장한 것에 더하기
saving_newer = 더 새로운 버전의 tiletrace가 이 브라우저에 저장한 내용이 있어 그대로 두었습니다. 여기서 바꾼 내용은 탭을 닫으면 사라집니다.
saving_in_tab = 브라우저 저장 공간을 쓸 수 없습니다. 탭을 닫으면 설명, 표시, 주소가 사라집니다. 링크를 복사해 두면 설명과 표시는 남습니다. “저장한 작업”에서 필요 없는 것을 삭제하면 공간이 생깁니다.
saving_unsaved = 브라우저에 설명, 표시, 주소를 저장하지 못했습니다. 새로 고치면 사라질 수 있습니다. 링크를 복사해 두면 설명과 표시는 남습니다. “저장한 작업”에서 필요 없는 것을 삭제하면 공간이 생깁니다.
note_too_long = 너무 길어서 반영하지 않았습니다. 하나에 { $limit }자, 한 보드의 설명과 표시를 모두 합쳐 { $total }자까지입니다.
address_too_long = 주소가 너무 길어서 반영하지 않았습니다. { $limit }자까지입니다.
tool_text = 글자
text_help = 칸을 누르면 글자가 들어갑니다.
mark_text = 칸에 쓸 글자
colour = 색
colour_ = 기본
colour_green = 초록
colour_orange = 주황
colour_purple = 보라

## Pictures and options

copy_png = 이미지 복사
progress = 진행률
cancel = 취소
cancelled = 취소했습니다.
png_copied = 이미지를 클립보드에 복사했습니다.
copy_failed = 이 브라우저에서는 이미지를 복사하지 못했습니다. 파일로 내려받으세요. ({ $cause })
failed = 파일을 만들지 못했습니다. ({ $cause })
autoplay = 자동 반복 재생
theme = 테마
theme_auto = 시스템 설정
theme_light = 라이트
theme_dark = 다크
ready = { $name } 파일을 만들었습니다({ $size }kB).
sheets_ready = 이미지 { $count }장을 만들었습니다. 첫 장을 내려받습니다. 나머지는 아래 링크에서 받으세요.
press_to_save = 앱 안의 브라우저에서는 내려받기가 안 될 수 있습니다. 아래 이미지를 길게 눌러 저장하세요.
file_in_app = 앱 안의 브라우저에서는 내려받기가 안 될 수 있습니다. 파일이 없으면 다른 브라우저로 여세요.
outdated = 내용이 바뀌어 만들기를 중단했습니다. 다시 만들어 주세요.
what = 무엇을 넣을까요?
save_gif = GIF 저장
more_picture = 설정과 마크다운
more_player = 설정과 다른 방법
bare = 보드와 설명만 표시
preview = 미리 보기
with_own_code = 내 코드를 한 줄씩 보여 주기
with_method = 풀이 코드를 한 줄씩 보여 주기
code_not_in_link = 링크에는 내 코드와 거기에 쓴 설명이 들어가지 않아 라운드만 보입니다.
with_play = 독자가 직접 풀어 보게 하기
waiting_for_code = 코드가 아직 화면에 없어 이미지를 만들 수 없습니다.
code_question = 내 코드가 화면에 나옵니다. 글을 읽는 사람에게 보여 줄까요?
include_code = 내 코드 넣기
leave_code_out = 보드만 넣기

## Saved figures

saved_figures = 저장한 작업 ({ $count })
saved_method = 풀이 코드
saved_comparison = 비교
saved_unknown_board = 예전에 저장한 보드
saved_caption = { $step }단계 설명
saved_marks = { $step }단계 표시
saved_needs_code = 내 코드가 그때와 똑같이 동작할 때만 열립니다.
saved_open = 열기
saved_delete = 삭제
saved_deleted = 삭제했습니다.
saved_restore = 되살리기

## In pictures

scene_answer = 답: { $answer }
scene_start = 시작
scene_settle = 뜬 블록 낙하
scene_mark = { $round }라운드: 블록 { $count }개
scene_remove = { $round }라운드: 빈칸
scene_fall = { $round }라운드: 낙하
scene_route = { $round }라운드: { $tile }
scene_take = { $round }라운드: { $tile } 제거
scene_stuck = 제거할 타일 없음
scene_round = { $round }라운드
scene_after = { $round }라운드 후
scene_line = { $step }단계, { $line }번째 줄
steps_dropped = 용량에 맞추려고 라운드마다 한 단계만 담았습니다.
rounds_dropped = 용량에 맞추려고 { $rounds }개 라운드 중 { $shown }개만 담았습니다.
scenes_dropped = { $count }개 단계 중 처음 { $shown }개만 담았습니다.
gif_length = 재생 시간은 { $minutes }분 { $seconds }초입니다.
gif_cut = 용량에 맞추느라 { $step }단계에서 끝납니다.
alt_animation = { $subject } 애니메이션: { $story }
alt_rounds = 답 { $answer }까지의 라운드별 과정
alt_lines = { $first }단계부터 { $last }단계까지 코드를 한 줄씩 실행하는 과정
