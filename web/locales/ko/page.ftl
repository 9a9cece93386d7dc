### The page's shell and its Watch view.

## Storage that is full or off

saving_unsaved = 브라우저에 입력을 저장하지 못했습니다. 새로 고치면 사라질 수 있습니다.
saving_in_tab = 브라우저 저장 공간을 쓸 수 없습니다. 탭을 닫으면 입력이 사라집니다.
saving_without_steps = 브라우저 저장 공간이 부족합니다. 새로 고치면 실행 취소 기록이 줄어들 수 있습니다.
saving_newer = 더 새로운 버전의 tiletrace가 이 브라우저에 저장한 내용이 있어 그대로 두었습니다. 여기서 바꾼 내용은 탭을 닫으면 사라집니다.

## The board's box, the answer and the menus

other_language = EN
tagline = 카카오 「프렌즈4블록」·「사천성」 풀이를 보고 내 코드의 반례 찾기
board = 보드를 붙여 넣으세요
placeholder =
    보드, 코드 한 줄, 입출력 예 표,
    채점 결과를 그대로 붙여 넣으세요
undo = 실행 취소
redo = 다시 실행
open = 파일
examples = 예제
random = 무작위
edit = 그리기
puzzle = 문제
friends4 = 프렌즈4블록
sacheon = 사천성
answer = 답
agrees = ✓ 기댓값과 일치합니다 ({ $expected })
differs = ≠ 기댓값과 다릅니다 ({ $expected })
got = ✗ 내 코드의 결괏값: { $got } · 정답: { $answer }
boards = 입력에서 찾은 보드
more_boards = 더 보기 ({ $count }개 남음)
show_place = 위치 보기
solve_as = { $puzzle }으로 풀기
nothing = 보드를 읽으면 여기에 풀이 과정이 나옵니다.
file_too_large = { $name } 파일이 너무 큽니다. 텍스트 4MiB까지 읽을 수 있습니다.
file_not_text = { $name } 파일은 텍스트 파일이 아닙니다.
reload = 새로 고침
site_updated = 이 탭을 연 뒤에 tiletrace가 업데이트되어 이 부분을 불러오지 못했습니다. 페이지를 새로 고치세요.
load_failed = 이 기능을 불러오지 못했습니다. 연결을 확인하고 새로 고쳐 주세요. ({ $cause })
check = 반례 찾기
share = 블로그에 넣기
test_case = 테스트 케이스로 복사
copy = 복사
copied = 복사했습니다
copy_by_hand = 선택했습니다. Ctrl+C 또는 ⌘C를 누르세요.
rules = 자세한 규칙과 풀이 방법
watch = 풀이 보기
clear = 비우기
diagnose = 원인 찾기
why = 이유 보기
board_of = 보드 { $number }/{ $count }
draft_kept = 쓰던 내용은 그대로 있습니다.
changed_in_other_tab = 그 설명이나 표시는 다른 탭에서 다시 고쳤기 때문에 실행 취소하지 않았습니다.
back_to_draft = 돌아가기
is_code = 풀이 코드로 보입니다.
check_code = 이 코드의 반례 찾기
is_evidence = 검사 코드의 출력입니다.
see_verdict = 판정 보기
compare = 흔한 실수와 비교
has_error = ✗ { $number }번 보드에 오류가 있습니다
board_closed = 붙여 넣기 · 고치기:
more = 다른 도구
returned = ✗ 내 코드의 결괏값: { $got }
no_answer = ✗ 내 코드의 실행 결과: { $got }
example_friends4 = 4블록 { $number }
example_sacheon = 사천성 { $number }
rule = 규칙
problem = 문제 보기 ↗
rule_friends4 = 같은 블록이 2x2로 모이면 한꺼번에 사라지고, 남은 블록은 떨어집니다. 사라진 블록은 모두 몇 개일까요?
rule_sacheon = 같은 타일 둘을 한 번 이하로 꺾어 이을 수 있으면 지웁니다. 모두 지우는 순서 중 알파벳순으로 가장 앞선 것은 무엇일까요?
end_comparison = 정답 보드만 보기
hide_right_board = 정답 보드 숨기기
show_right_board = 정답 보드 보기
mode = 보기 방식
mode_rounds = 라운드
mode_code = 코드
mode_play = 직접 풀기
hidden = 다 풀면 보입니다

## The rules of each puzzle

friends4_rule_1 = 같은 블록이 2x2로 모인 곳을 모두 표시합니다. 서로 겹쳐도 됩니다.
friends4_rule_2 = 표시한 블록을 한꺼번에 지우고, 남은 블록을 아래로 떨어뜨립니다.
friends4_rule_3 = 지울 곳이 없을 때까지 반복합니다. 지운 블록의 수가 답입니다.
sacheon_rule_1 = 같은 글자의 타일은 2개씩 있습니다. 점은 빈칸, 별표는 장애물입니다.
sacheon_rule_2 = 빈칸만 지나고 한 번 이하로 꺾이는 경로로 이어지면 두 타일을 제거할 수 있습니다. 타일은 떨어지지 않습니다.
sacheon_rule_3 = 모두 제거하는 순서 중 알파벳순으로 가장 앞선 것이 답이고, 그런 순서가 없으면 IMPOSSIBLE입니다.
friends4_method = 그대로 시뮬레이션합니다. 보드 전체를 훑으며 2x2에 속한 칸을 집합에 모읍니다. 훑는 도중에 지우면 겹친 2x2를 놓치므로 다 훑은 뒤에 지웁니다. 열마다 블록을 끝까지 내리고 다시 훑습니다.
sacheon_method = 한 쌍의 경로는 가로 먼저, 세로 먼저의 두 가지뿐입니다. 경로가 열린 타일 중 알파벳순으로 가장 앞선 것을 제거하고 A부터 다시 확인합니다. 제거는 빈칸을 늘릴 뿐 다른 쌍을 막지 않습니다. 그래서 선택을 되돌릴 필요가 없습니다. 타일이 남았는데 열린 쌍이 없다면 어떤 순서로도 풀 수 없습니다.
about = 두 문제는 카카오가 출제해 프로그래머스에 공개한 것이며, 이 프로젝트는 두 회사와 관계가 없습니다. 보드를 CodePen으로 직접 보낼 때 말고는 아무것도 브라우저 밖으로 나가지 않습니다.

## Painting a board

editor_height = 행
editor_width = 열
editor_clear = 모두 지우기
editor_zoom_in = 확대
editor_zoom_out = 축소
editor_brush = 타일 선택
editor_empty = 빈칸
editor_wall = 장애물
editor_pan = 이동
editor_canvas = 보드 편집기
editor_cell = { $row }행 { $col }열: { $name }
editor_help = 누르거나 끌어서 그립니다. 방향키와 글자, 점(.), 별표(*)도 됩니다.
editor_not_paintable = 입력을 보드로 읽지 못해 그릴 수 없습니다. 입력을 고치거나 새로 시작할까요? 지금 입력은 ‘실행 취소’로 복구할 수 있습니다.
editor_start_blank = 빈 보드로 시작
editor_done = 완료

## What each board of a course teaches, by the name of its trap

moral_neighbour = 2x2만 지워지므로, 같은 글자를 BFS로 모두 지우면 너무 많이 지웁니다.
moral_overlap = 2x2는 겹칠 수 있으므로, 코드는 모두 표시한 뒤에 한꺼번에 지워야 합니다.
moral_second_round = 떨어진 블록이 새 2x2를 만들 수 있으므로, 지울 것이 없을 때까지 반복해야 합니다.
moral_long_fall = 블록은 여러 칸 떨어질 수 있으므로, 한 칸씩 한 번만 내리면 모자랍니다.
moral_order_of_fall = 블록은 순서를 지키며 떨어지므로, 스택이나 큐에 담았다면 꺼내는 순서를 맞춰야 합니다.
moral_across_first = 경로는 두 개이므로, 하나가 막히면 다른 하나도 확인해야 합니다.
moral_blocked_corners = 경로가 꺾이는 칸도 비어 있어야 하므로, 가로와 세로 중 한쪽에서는 그 칸을 검사해야 합니다.
moral_two_bends = 경로는 한 번만 꺾을 수 있으므로, 탐색할 때 꺾은 횟수를 세어야 합니다.
moral_alphabetical = 알파벳순으로 앞선 타일이 먼저이므로, 보드에서 찾은 글자를 정렬해야 합니다.
moral_back_to_a = 타일을 지우면 앞선 글자가 열릴 수 있으므로, 지울 때마다 A부터 다시 확인해야 합니다.
moral_stuck_later = 타일이 하나라도 남으면 그때까지의 순서가 아니라 IMPOSSIBLE을 반환해야 합니다.

## Courses

course = 연습 코스
course_done = 코스 완료
lesson = 보드 { $number }
lesson_done = 보드 { $number }, 완료
next = 다음 보드
see_code = 풀이 코드 보기
play_mistake = 이 실수 재생

## Why each line of the method is there

why_copy = 칸을 바꿔야 하므로 수정할 수 있는 복사본을 만듭니다.
why_again = 블록이 떨어지면 새 2x2가 생길 수 있어 매번 전체를 다시 봅니다.
why_corner = 2x2는 왼쪽 위 칸을 기준으로 한 번씩만 확인합니다.
why_three = 이웃한 세 칸이 같아야 합니다. 빈칸 4개는 세지 않습니다.
why_mark = 겹친 2x2를 놓치지 않도록 아직 지우지 않고 표시만 합니다.
why_mark_below = 두 2x2에 걸친 블록도 표시는 하나라서 한 번만 셉니다.
why_erase = 탐색이 끝났으므로 표시한 블록을 지웁니다.
why_end = 지운 블록이 없으면 더 바뀌지 않으므로 끝냅니다.
why_bottom = 아래가 먼저 정리되어야 하므로 맨 아래부터 봅니다.
why_blank = 빈칸은 낮은 것부터 큐에 넣어 둡니다.
why_lowest = 큐의 맨 앞이 가장 낮은 빈칸이라 한 번에 끝까지 내립니다.
why_move = 블록을 가장 낮은 빈칸으로 옮깁니다.
why_vacate = 블록이 떠난 자리도 다음 블록이 채울 빈칸이 됩니다.
why_places = 타일은 움직이지 않으므로 위치를 한 번만 적어 둡니다.
why_restart = 방금 지운 타일이 앞 글자의 길을 열었을 수 있어 A부터 다시 봅니다.
why_alphabet = 지워서 막히는 길은 없으므로 가능한 첫 글자를 바로 고릅니다.
why_across = 한 번만 꺾는 경로는 둘뿐입니다. 먼저 가로로 간 뒤 세로로 갑니다.
why_down = 나머지 경로는 세로로 간 뒤 가로로 갑니다.
why_passable = 꺾이는 칸까지 모두 빈칸이거나 같은 타일이어야 합니다.
why_blocked = 장애물이나 다른 타일이 하나라도 있으면 막힌 경로입니다.
why_take = 두 칸을 비워야 다음 경로가 지나갈 수 있습니다.
why_stuck = 지울 수 있는 쌍이 없으면 순서를 바꿔도 풀 수 없습니다.

## The method's walk

which_code = 볼 코드
method_copy_code = 코드 복사
method_failed = 코드를 실행하지 못했습니다. 새로 고쳐 주세요. ({ $cause })
method_not_for_board = 이 코드는 떠 있는 블록이 없는 문제의 보드용이라, 이 보드에서는 답이 다릅니다.

## The user's own code, as the subject

my_code = 내 코드
edit_code = 코드 고치기
to_check_view = “반례 찾기” 열기
my_code_empty = “반례 찾기”에 코드를 붙여 넣으면 어떤 보드에서든 한 줄씩 볼 수 있습니다.
my_code_running = 이 보드에서 내 코드를 실행하는 중…
my_code_no_answer = ✗ 내 코드가 답을 반환하지 못했습니다.
my_code_other_puzzle = 내 코드는 { $code } 풀이로 보이는데, 이 보드는 { $board } 보드입니다.
my_code_needs_judge = 브라우저에서는 Java를 실행할 수 없습니다. “반례 찾기”에서 이 보드의 실행을 프로그래머스로 기록할 수 있습니다.
my_code_needs_compiler = C++는 컴파일러를 한 번 내려받으면 브라우저에서 실행됩니다.
download_and_run = 내려받고 실행 ({ $size } MB)

## Short names of the known mistakes

mistake_name_unknown = 흔한 실수
mistake_name_counts_overlaps = 겹친 블록을 두 번 세기
mistake_name_erases_while_scanning = 찾으면서 바로 지우기
mistake_name_falls_part_way = 끝까지 떨어뜨리지 않기
mistake_name_fall_reverses = 떨어질 때 순서 뒤집기
mistake_name_letter_as_empty = 글자를 빈칸 표시로 쓰기
mistake_name_joined_key = 구분자 없는 좌표 키
mistake_name_swaps_sides = m과 n 혼동
mistake_name_empty_squares = 빈칸도 2x2 블록으로 세기
mistake_name_connected_area = 이어진 영역 전체 지우기
mistake_name_one_round = 1라운드만 하기
mistake_name_top_row_stays = 맨 윗줄을 지우지 않기
mistake_name_no_restart = A부터 다시 보지 않기
mistake_name_unchecked_direction = 특정 방향의 장애물 검사 누락
mistake_name_one_route = 경로를 하나만 확인
mistake_name_two_bends = 두 번 꺾기 허용
mistake_name_visited_any_direction = 방향 없는 방문 표시
mistake_name_partial_order = 막혔는데 그때까지의 순서 반환
mistake_name_swapped_bounds = m과 n 혼동
mistake_name_unsorted_letters = 알파벳순 정렬 누락
mistake_name_never_gives_up = 막혀도 끝내지 않기
mistake_name_keeps_state = 전역 변수 초기화 누락
mistake_name_wrong_type = 반환 타입 오류

## Links and the iframe

link_damaged = 링크가 잘렸거나 손상되어 보드를 보여 드릴 수 없습니다. 주소 전체를 복사해 다시 열어 보세요.
link_newer = 이 사이트보다 새로운 버전의 tiletrace에서 만든 링크입니다.
link_open_page = tiletrace에서 열기
link_board_too_large = 링크에 담긴 보드가 너무 큽니다. 한 변은 { $limit }칸까지입니다.
link_comparison_too_large = 링크에 담긴 비교가 너무 큽니다. 모든 라운드를 합쳐 { $limit }칸까지입니다.
link_notes_too_long = 링크에 담긴 설명과 표시가 너무 깁니다. 모두 합쳐 { $limit }자까지입니다.
link_not_walked = 코드를 실행하지 못했습니다. 새로 고쳐 주세요. ({ $cause })
