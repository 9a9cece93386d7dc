### The Check view, and the verdicts that the page and the command share.

## Progress of a check

progress = 진행률
loading_python = Python을 불러오는 중입니다(처음 한 번 약 6MB)…
searching = 보드 { $total }개 중 { $done }개 확인
shrinking = 같은 일이 생기는 더 작은 보드를 찾는 중…
confirming = 새로 실행해서 다시 확인하는 중…
diagnosing = 원인을 찾는 중…
following = 코드의 보드를 따라가는 중…
trying_earlier = 이전 반례를 먼저 실행하는 중…
running = 실행하는 중…
seems_to_hang = 이 보드에서 코드가 끝나지 않는 것 같습니다. 확인하는 중…
loading_clang = C++ 컴파일러를 내려받는 중입니다: { $done } / { $total }MB
compiling = 컴파일하는 중입니다…

## Verdicts

checked_as = 문제: { $puzzle } · 언어: { $language }
pass = 보드 { $boards }개에서 차이를 찾지 못했습니다. 정답이라는 보장은 없으며 실행 시간은 채점하지 않습니다.
passed = 통과했습니다.
counterexample = 반례를 찾았습니다.
right_answer = 정답은 { $expected }입니다.
got_count = 코드가 반환한 값은 { $got }입니다.
got_order = 코드가 반환한 값은 { $got }입니다.
got_other = 코드가 반환한 값은 { $got }입니다.
got_threw = 코드에서 런타임 에러가 났습니다: { $got }
got_hung = 코드가 제한 시간 안에 끝나지 않았습니다.
got_exhausted = 스택 오버플로 또는 메모리 초과가 발생했습니다: { $got }
printed = 이 보드에서 코드가 출력한 내용:
unjudged = 판정하지 못했습니다.
use_traps = { $language } 코드입니다. 함정 보드를 프로그래머스의 테스트 케이스로 추가해 보세요.
second_call = 두 번째 호출에서 틀립니다. 이 보드만 풀면 맞지만, 아래 보드를 먼저 풀고 나면 틀립니다:
example_call = 다만 파일 안에서 solution을 직접 호출해 상태가 남습니다. 검사에서는 그 호출을 뺐지만 채점 환경에서는 실행됩니다. 제출 전에 지우거나 solution 안에서 전역 변수를 초기화하세요. 그 호출이 있으면 다음 보드에서 틀립니다:
cause = 확인한 모든 보드에서 다음 실수와 똑같이 동작합니다:
from_harness = 검사 코드의 출력 · 문제: { $puzzle }. 프로그래머스에서 코드를 고쳤다면 고친 코드의 결과입니다.
other_output = 다른 코드로 만든 검사 코드의 출력입니다. 검사 코드를 다시 복사해 실행하세요.
right_here = 이 보드에서는 맞았습니다: { $answer }
not_judges = 채점에는 이런 보드가 나오지 않으므로 풀지 못해도 됩니다.
wrong_here = 이 보드에서 틀렸습니다.
slow_here = 이 보드에서 제한 시간 안에 답이 나오지 않았습니다. 느린 것일 수도, 끝나지 않는 것일 수도 있습니다.
at_line = ({ $line }번째 줄)
other_board = 이 보드는 { $board } 보드인데, 코드는 { $code } 풀이로 보입니다. 그 문제의 보드를 넣거나 위에서 문제를 바꾸세요.
outdated_code = 마지막 검사 뒤에 코드가 바뀌었습니다.
outdated_board = 이 보드로는 아직 실행하지 않았습니다.
earlier_verdict = 이전 검사 결과:
at_method = ({ $method } 메서드)

## Why code was not judged

cause_unreadable_file = 파일을 읽지 못했습니다.
cause_unknown_language = Java, C++, Python, JavaScript만 검사할 수 있습니다.
cause_syntax_error = 코드에 문법 오류나 컴파일 에러가 있습니다.
cause_no_solution = solution(m, n, board) 함수를 찾지 못했습니다. 최상위 함수여야 하고, Java에서는 (int, int, String[])을 받는 메서드여야 합니다.
cause_missing_module = 여기서 지원하지 않는 모듈을 사용했습니다.
cause_missing_compiler = 컴파일러나 인터프리터를 실행하지 못했습니다. JDK, Python, Node, g++ 또는 clang++를 설치하세요. Windows에서는 MSYS2의 g++를 쓰세요. Visual Studio의 cl은 지원하지 않습니다. Java와 C++는 tiletrace harness를 쓰면 설치할 것이 없습니다.
cause_load_failed = solution 바깥의 코드에서 에러가 났거나 끝나지 않았습니다.
cause_runtime_limit = 이 실행 환경의 한계에 걸렸습니다. 채점 환경에서는 문제가 없을 수 있습니다.
cause_too_slow = 틀린 답은 없었지만 큰 보드에서 시간, 스택 또는 메모리가 모자랐습니다. 느린 것일 수도, 끝나지 않는 것일 수도 있습니다.
cause_unsteady = 같은 보드에서 한 번은 틀리고 한 번은 맞았습니다. 호출할 때마다 초기화하지 않는 값이나 난수를 확인하세요.
cause_other_puzzle = 다른 문제의 풀이로 보입니다. 문제를 바꿔 보세요.
cause_sandbox_failed = 실행 환경을 시작하지 못해 코드를 실행하지 않았습니다. 파일이 손상된 채 내려받아졌을 수 있으니 다시 시도하세요. 그래도 안 되면 페이지를 새로 고치거나 최신 브라우저를 사용하세요.
cause_stopped = 검사를 중지했습니다.
cause_download_failed = 검사에 필요한 파일을 내려받지 못해 코드를 실행하지 않았습니다. 인터넷 연결을 확인하고 다시 시도하세요.
cause_checker_failed = 검사 도중 tiletrace 자체에서 오류가 났습니다. 코드의 문제라는 뜻은 아닙니다.
cause_site_updated = 이 탭을 연 뒤에 tiletrace가 업데이트되어 코드를 실행하지 않았습니다. 페이지를 새로 고친 뒤 다시 시도하세요.
cause_compile_timeout = 컴파일이 제한 시간 안에 끝나지 않아 여기서는 코드를 실행하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다.
cause_no_compiler = C++ 컴파일러를 내려받거나 시작하지 못해 여기서는 코드를 실행하지 못했습니다.

## The job that failed

job_letter = 글자
job_crash = 런타임 에러
job_find = 찾아서 지우기
job_fall = 떨어뜨리기
job_remove_and_fall = 지우고 내리기
job_repeat = 반복
job_count = 개수 세기
job_route = 경로 검사
job_order = 순서
job_ending = 끝내기
job_sound = 이 보드에서는 맞음
job_failed = 틀림
symptom_letter = 글자 { $tile }만 다른 글자로 바꾸면 정답이 나옵니다.
symptom_crash = { $line }번째 줄에서 실행이 멈췄습니다.
symptom_endless_loop = { $line }번째 줄의 반복이 끝나지 않습니다.
symptom_right_boards = 지우는 과정은 모두 맞는데 답만 틀렸습니다.
symptom_nothing_erased = { $round }라운드에 지울 2×2가 있는데 보드가 그대로입니다.
symptom_stops_early = 지울 2×2가 남았는데 { $round }라운드를 시작하지 않았습니다.
symptom_blocks_stay = { $round }라운드에서 지워야 할 블록 { $count }개가 남았습니다.
symptom_blocks_go = { $round }라운드에서 2×2에 속하지 않는 블록 { $count }개가 지워졌습니다.
symptom_blocks_float = { $round }라운드가 끝났는데 블록 { $count }개가 떠 있습니다.
symptom_blocks_appear = { $round }라운드가 끝났는데 블록이 { $count }개 더 많습니다.
symptom_blocks_vanish = { $round }라운드에서 맞게 지운 뒤에 블록 { $count }개가 더 사라졌습니다.
symptom_blocks_out_of_order = { $round }라운드가 끝났는데 블록의 위아래 순서가 바뀌었습니다.
symptom_takes_blocked = { $round }라운드에서 길이 막힌 { $tile } 타일을 지웠습니다.
symptom_skips_free = { $round }라운드에서 길이 열린 { $tile } 타일을 지우지 않았습니다.
symptom_takes_later = { $round }라운드에서 { $tile } 타일을 먼저 지울 수 있는데 { $taken } 타일을 지웠습니다.
symptom_bad_removal = { $round }라운드에서 { $tile } 타일을 지웠는데, 비워진 칸이 그 두 칸과 다릅니다.
code_letter = 글자 { $tile } 값을 쓰는 코드:
code_crash = 그 줄로 이어지는 코드:
code_find = 블록을 찾아서 지우는 코드:
code_fall = 블록을 내리는 코드:
code_remove_and_fall = 블록을 찾아서 없애는 코드:
code_repeat = 계속할지 정하는 코드:
code_count = 개수를 세는 코드:
code_route = 경로를 검사하는 코드:
code_order = 다음 타일을 골라서 지우는 코드:
code_ending = 끝내고 답을 내는 코드:
focus_range = { $first }~{ $last }
focus_lines = { $lines }번째 줄

## The known mistakes

mistake_counts_overlaps = 2x2마다 4개씩 세어서 겹친 블록을 두 번 셉니다.
mistake_erases_while_scanning = 찾는 도중에 블록을 지워서 겹친 2x2를 놓칩니다.
mistake_falls_part_way = 블록이 끝까지 떨어지지 않습니다(한 번만 훑거나, 너무 일찍 break하거나, 0행을 내리지 않음).
mistake_fall_reverses = 블록을 내릴 때 열의 순서가 뒤집힙니다.
mistake_letter_as_empty = 글자 { $letter }만 다른 글자와 다르게 처리합니다. 실제 블록으로도 나오는 글자를 빈칸이나 지울 칸의 표시로 쓴 경우가 대부분입니다.
mistake_joined_key = 행과 열을 구분자 없이 이어 키로 써서 두 자리 좌표가 섞입니다. 1,10과 11,0이 모두 110이 됩니다.
mistake_swaps_sides = 행과 열(m과 n)을 혼동했습니다. 정사각형 보드에서만 항상 맞습니다.
mistake_empty_squares = 2x2가 있는 보드에서는 항상 끝나지 않고, 없는 보드에서는 맞습니다. 가장 흔한 이유는 빈칸 4개도 2x2 블록으로 세는 것입니다. 그게 아니라면 라운드마다 비우지 않는 표시나 개수, 끝나지 않는 낙하 반복문을 확인하세요.
mistake_connected_area = 2x2뿐 아니라 이어진 영역 전체를 지웁니다.
mistake_one_round = 1라운드만 셉니다. 반복이 거기서 끝나거나, 블록이 떨어지지 않습니다.
mistake_no_restart = 타일을 지운 뒤 A부터 다시 확인하지 않거나, 막힌 타일에서 바로 포기합니다.
mistake_unchecked_direction = 특정 방향의 장애물 검사가 빠져 있습니다.
mistake_one_route = 두 경로 중 하나만 확인합니다.
mistake_two_bends = 두 번 꺾이는 경로를 허용하거나, 꺾인 횟수를 세지 않습니다.
mistake_visited_any_direction = 탐색할 때 들어온 방향과 상관없이 방문 처리를 합니다.
mistake_partial_order = 막혔을 때 IMPOSSIBLE 대신 그때까지의 순서를 반환합니다.
mistake_swapped_bounds = 범위 검사나 인덱스에서 m과 n을 혼동했습니다. 정사각형 보드에서만 항상 맞습니다.
mistake_top_row_stays = 맨 윗줄의 블록은 세기만 하고 지우지 않습니다. 위쪽 칸을 끌어내려 지우면 0행에서는 아무 일도 일어나지 않습니다.
mistake_unsorted_letters = 타일을 알파벳순이 아니라 보드에서 만난 순서대로 확인합니다.
mistake_never_gives_up = 제거할 타일이 없을 때 반복문이 끝나지 않습니다.
mistake_keeps_state = 전역 변수나 static 변수의 값이 다음 호출까지 남습니다. solution 안에서 초기화하세요.
mistake_wrong_type = 값은 맞지만 타입이 다릅니다. 수를 문자열로, 또는 순서를 배열로 반환합니다.

## Facts about a wrong answer

fact_total_after_round = 반환한 값은 { $round }라운드까지 지운 블록 수({ $got })와 같습니다.
fact_blocks_left = 반환한 값은 마지막에 남는 블록 수({ $got })와 같습니다.
fact_stops_after_round = { $round }라운드까지는 순서가 맞고 거기서 끝납니다.
fact_takes_blocked = 반환한 순서대로면 { $round }라운드에 { $tile } 타일을 제거하는데, 그때는 경로가 막혀 있습니다.
fact_takes_later = 반환한 순서대로면 { $round }라운드에 { $tile } 타일을 제거하는데, 더 앞선 { $first } 타일도 제거할 수 있습니다.

## The program's own rounds

show_again = 결과의 보드 다시 보기
not_this_board = 이 판정은 입력란의 보드가 아닌 다른 보드에 대한 것입니다.
see_mistake = 이 실수 재생
from_variable = 변수 { $variable }의 변화를 보여 줍니다.
not_followed = 보드라고 확신할 수 있는 변수가 없어 내 코드의 라운드는 보여 주지 못합니다.
not_recorded =
    { $rounds ->
        [0] 1라운드가 끝나기 전에 기록 한도에 닿아 비교한 라운드가 없습니다.
       *[other] 실행이 너무 길어 끝까지 기록하지 못했습니다. { $rounds }라운드까지는 정답과 같습니다.
    }
print_rounds = 출력한 라운드로 비교하기
printed_rounds = 코드가 보드를 출력했습니다.
show_play_again = 내 코드의 진행 다시 보기
own_blank = 타일을 지운 칸에는 “{ $blank }” 값이 들어 있습니다. 빈칸으로 그렸지만 보드의 빈칸(.)과는 다른 값입니다.
not_walked = 이 실행은 기록할 수 없었습니다.
compare_order = 반환한 순서와 비교하기

## Earlier counterexamples

earlier = 이전 반례
forget = { $board } 삭제
right_is = 정답 { $answer }
was = 이전 결과 { $got }

## Checking on the judge

step_copy = { $language } 코드를 프로그래머스에서 실행해 검사합니다. 보드 수백 개를 풀어 보는 검사 코드와 함께 복사하세요.
never_submit = ‘코드 실행’만 누르세요. 이대로 ‘제출 후 채점하기’를 누르면 안 됩니다.
step_paste = 실행 결과를 여기에 붙여 넣으세요.
with_harness = 검사 코드와 함께 복사
unread_no_evidence = “tiletrace-evidence”로 시작하는 줄이 없습니다. 실행 결과 전체를 붙여 넣으세요. 컴파일 에러가 났다면 그것부터 고치세요.
unread_cut_off = “tiletrace-evidence” 줄이 잘렸거나 바뀌었습니다. 세미콜론(;)까지 모두 붙여 넣으세요.
unread_other_deck = 다른 버전의 tiletrace가 만든 출력입니다. 검사 코드를 다시 복사해 실행하세요.
step_1 = 프로그래머스에서 실행할 코드 복사하기
step_2 = 프로그래머스에서 실행하기
step_3 = 실행 결과 붙여 넣기
step_run = 복사한 코드를 프로그래머스 편집기에 덮어쓰세요.
step_back = ← 이전
parser_failed = 검사 코드를 만드는 파서를 내려받지 못했습니다. 인터넷 연결을 확인하세요.
parser_outdated = 이 탭을 연 뒤에 tiletrace가 업데이트되었습니다. 검사 코드를 만들려면 새로고침하세요.
parser_retry = 다시 시도
walk_needs_parser = 파서를 내려받지 못해 실행 과정을 보여 줄 수 없습니다. 인터넷 연결을 확인하고 실행 결과를 다시 붙여 넣으세요.
copy_harness = 검사 코드 복사
have_output = 실행 결과 붙여 넣기 →
open_judge = 문제 열기
plain_harness = 컴파일 에러가 나나요?
record_here = 이 보드에서 기록
on_judge = 프로그래머스에서 검사
java_on_judge = 브라우저에서는 Java를 실행할 수 없어 프로그래머스에서 검사합니다.

## What a harness prints on the judge

harness_comment = '코드 실행'만 누르고 제출하지 마세요. 위의 코드를 고쳐 다시 실행해도 됩니다. 제출 전에 이 검사 코드와 solution 첫 줄의 표시된 부분을 지우세요.
harness_pass = 차이를 찾지 못했습니다. 정답이라는 보장은 없습니다. 확인한 보드 수:
harness_wrong = 반례를 찾았습니다.
harness_second_call = 두 번째 호출에서 틀립니다. solution 안에서 전역 변수를 초기화하세요. 다음 두 보드를 차례로 풀었습니다:
harness_unsteady = 판정하지 못했습니다. 다른 호출 뒤에는 틀리고 혼자서는 맞는 보드가 있습니다. solution 안에서 전역 변수를 초기화하세요.
harness_slow = 판정하지 못했습니다. 틀린 답은 없었지만 큰 보드에서 시간, 스택 또는 메모리가 모자랐습니다.
harness_limit = 판정하지 못했습니다. 이 환경에서는 코드를 새 상태로 실행할 수 없습니다.
harness_too_large = 보드가 너무 커서 출력하지 않았습니다. 페이지에서 볼 수 있습니다.
harness_next = 이 출력 전체를 tiletrace에 붙여 넣으세요. 예제가 틀렸다고 나오는 것은 정상입니다. 이대로 제출하지 마세요.
harness_expected = 기댓값
harness_got = 결괏값
harness_hung = 시간 초과
harness_threw = 런타임 에러

## Guessing the mistake from an answer

suspects = 다음 중 하나일 수 있습니다. 보드 하나로는 단정할 수 없습니다:
no_suspect = 알려진 실수 중에는 이 보드에서 그런 결과를 내는 것이 없습니다.
guess_title = 이 보드에서 내 코드가 낸 결과를 입력하면, 같은 결과를 내는 실수를 찾습니다.
guess_outcome = 이 보드에서 내 코드의 결과
guess_returned = 반환한 값
guess_threw = 런타임 에러
guess_hung = 시간 초과
guess_value = 코드가 반환한 값
guess_right = 이 보드의 정답과 같습니다.
guess_no_board = 먼저 보드를 입력하세요.
one_suspect = 알려진 실수 중 하나가 같은 결과를 냅니다. 보드 하나로는 단정할 수 없습니다:
would_give = 아래 보드에서는: { $got }
telling = 구별하려면 이 보드로 코드를 실행해 보세요:
needs_count = 코드가 반환한 수를 입력하세요. 예: 14
needs_order = 코드가 반환한 문자열을 입력하세요. 예: BCA, IMPOSSIBLE
telling_name = 구별용 보드

## Trap boards

mistakes_puzzle = 문제 선택
traps_text = 함정 보드 텍스트
copy_field = ‘{ $name }’의 { $field } 복사
trap_one_square = 2x2 하나
trap_overlap = 겹친 2x2
trap_neighbour = 남아야 하는 이웃 블록
trap_letters_x_y = X와 Y 블록
trap_no_square = 지울 곳 없음
trap_second_round = 2라운드
trap_long_fall = 두 칸 낙하
trap_order_of_fall = 떨어지는 순서
trap_third_round = 3라운드
trap_uneven_fall = 열마다 다른 낙하
trap_top_row = 맨 윗줄의 2x2
trap_two_gaps = 한 열에 빈 곳 두 군데
trap_every_letter = 모든 글자
trap_many_rows = 두 자리 행 번호
trap_many_columns = 두 자리 열 번호
trap_wall_in_row = 가로를 막는 장애물
trap_wall_in_column = 세로를 막는 장애물
trap_across_first = 가로 먼저
trap_down_first = 세로 먼저
trap_blocked_corners = 두 모서리가 막힘
trap_back_to_a = A부터 다시
trap_two_bends = 두 번 꺾이는 경로
trap_wide_board = 가로로 긴 보드
trap_crossing_down = 탐색이 겹치는 칸 1
trap_crossing_left = 탐색이 겹치는 칸 2
trap_crossing_right = 탐색이 겹치는 칸 3
trap_crossing_below = 탐색이 겹치는 칸 4
trap_stuck_later = 한 쌍 뒤에 막힘
trap_nested = 겹겹이 놓인 쌍
trap_alphabetical = 알파벳순
trap_three_free = 세 쌍 모두 제거 가능
trap_wall_going_left = 왼쪽을 막는 장애물
trap_letters_alone = 모든 글자, 지울 곳 없음
trap_letters_beside_square = 모든 글자와 2x2 하나
trap_column_ten = 10열의 2x2

## The code editor and the panel round it

source = 내 코드
source_language = 언어
detect = 자동 인식
source_puzzle = 코드가 푸는 문제
find = 반례 찾기
stop = 중지
sandbox = 코드는 브라우저 안에서만 실행되며 외부로 전송되지 않습니다.
source_hint = solution(m, n, board)를 그대로 붙여 넣으세요. Java, C++, Python, JavaScript.
undo_code = 실행 취소 (코드 편집)
redo_code = 다시 실행 (코드 편집)
source_unsaved = 브라우저에 코드를 저장하지 못했습니다. 새로 고치면 사라질 수 있습니다.
source_in_tab = 브라우저 저장 공간을 쓸 수 없습니다. 탭을 닫으면 코드가 사라집니다.
source_without_steps = 브라우저 저장 공간이 부족합니다. 새로 고치면 이전 코드로 되돌리지 못할 수 있습니다.
is_log = 코드가 아니라 보드나 채점 결과로 보입니다.
read_as_log = 보드로 읽기
run_here = 이 보드로 실행
keys = Tab은 들여쓰기입니다. 코드에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.
source_newer = 더 새로운 버전의 tiletrace가 이 브라우저에 저장한 내용이 있어 그대로 두었습니다. 여기서 바꾼 내용은 탭을 닫으면 사라집니다.
source_too_long = 코드는 { $limit }자까지 넣을 수 있습니다. 기존 코드는 그대로 두었습니다.
detected = { $name } (자동)
without_code = 코드 없이 찾기
with_code = ← 내 코드로 돌아가기
tabs = 보이는 내용
result = 결과
details = 자세히
tool_answer = 내 답
tool_mistake = 흔한 실수
tool_prints = 내 출력
how_it_goes = 코드를 보드 천여 개로 실행합니다. 틀리는 보드 중 가장 작은 것을 정답과 나란히 보여 줍니다.
no_board_yet = 보여 줄 반례가 없습니다.
starter = 시작 코드:
no_code_yet = 코드가 없나요?
try_sample = 틀린 예제 코드로 해 보기
copy_case = 테스트 케이스 복사
other_board_shown = 지금은 다른 보드가 입력되어 있습니다.
with_download = { $label } ({ $size }MB 다운로드)
with_size = { $label } ({ $size }MB)

## Comparing with printed rounds or a known mistake

no_difference = 이 보드에서는 이 실수를 해도 결과가 같습니다.
too_large = 실수는 문제의 제한 크기 안의 보드에서만 재생합니다.
no_board = 입력한 보드가 없습니다.
board_of_other_puzzle = 입력한 보드는 다른 문제의 보드입니다.
see_trap = 아래 함정 보드에서 재생해 보세요.
holds_rounds = 라운드 { $count }개를 읽었습니다.
compare_them = 정답과 비교하기
from_prints = 출력된 라운드를 읽었습니다.
from_prints_before_fall = 출력된 라운드를 읽었습니다. 마지막 출력은 떨어지기 전의 보드여서, 제대로 떨어졌다고 가정했습니다.
prints_help = 어떤 언어든 됩니다. 처음과 각 라운드가 끝날 때 보드를 출력하게 하고, 입력한 보드로 코드를 실행하세요.
prints_language = 출력 코드의 언어
prints_lines = 보드를 출력하는 코드
prints_paste = 출력된 내용을 여기에 붙여 넣으세요.
prints_long = 너무 길어서 읽지 못했습니다. 라운드마다 한 번만 출력하세요.
no_rounds = 입력한 보드의 이후 상태를 찾지 못했습니다. 매번 보드 전체를 출력하고 빈 줄로 구분하세요.
prints_turned = 출력된 보드가 회전되거나 뒤집힌 것으로 보고 바로 세웠습니다.
prints_left_out = { $line }번째 줄부터는 앞 라운드에서 이어지지 않아 읽지 않았습니다.
when_printed = 마지막 보드에 떠 있는 블록이 있습니다. 코드가 언제 출력한 보드인가요?
before_fall = 떨어뜨리기 전
after_fall = 라운드가 끝난 뒤
prints_end_early = 출력이 정답보다 먼저 끝나며, 이것이 모든 라운드라고 보았습니다. 출력하지 않은 라운드가 있다면 반환 직전에 보드를 한 번 더 출력하세요.
holds_no_move = 보드를 출력했지만 한 번도 바뀌지 않았습니다.
prints_skipped = 출력하지 않은 라운드 { $count }개는 맞다고 보았습니다.
prints_unfinished = 답과 출력된 보드가 모두 맞습니다. 마지막 라운드는 출력되지 않았습니다.
prints_muted = 검사 코드의 출력입니다. 검사 코드는 내 코드의 출력을 숨깁니다. 검사 코드를 빼고 이 보드로 실행하세요.
mistakes_help = 실수를 누르면 입력한 보드에서 재생합니다. 그 아래는 실수가 드러나는 함정 보드입니다. 값을 복사해 프로그래머스의 ‘테스트 케이스 추가하기’에 붙여 넣으세요.
from_order = 코드가 반환한 순서대로 지워 본 결과입니다.
