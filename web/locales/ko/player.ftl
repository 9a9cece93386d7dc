### The <tile-trace> element. This file and problems.ftl are all the wording in the embed script.

## Captions of Friends4

removed = 지운 블록: { $total }개
start_friends4 = { $height }x{ $width } 보드에서 2x2를 찾습니다.
settle = 떠 있는 블록이 먼저 떨어집니다.
mark = { $round }라운드: 2x2가 { $squares }곳, 블록 { $blocks }개
remove = { $round }라운드: { $blocks }개가 지워집니다.
fall = { $round }라운드: { $fallen }개가 떨어집니다.
no_fall = { $round }라운드: 떨어질 블록이 없습니다.
end_friends4 = 남은 2x2가 없어 답은 { $answer }입니다.

## A letter with its particle. Read in Korean, only L, M, N and R end in a consonant.

tile_topic =
    { $tile ->
        [L] L은
        [M] M은
        [N] N은
        [R] R은
       *[other] { $tile }는
    }
tile_object =
    { $tile ->
        [L] L을
        [M] M을
        [N] N을
        [R] R을
       *[other] { $tile }를
    }
tile_with =
    { $tile ->
        [L] L과
        [M] M과
        [N] N과
        [R] R과
       *[other] { $tile }와
    }

## Captions of Sacheon

order = 제거 순서: { $order }
start_sacheon = { $height }x{ $width } 보드. A부터 확인합니다.
take = { $round }라운드: { tile_object } 지웁니다.
end_sacheon = 답은 { $answer }입니다.
impossible = 답은 IMPOSSIBLE입니다.
wall = 장애물
blocked = { $list } 막혀 있습니다.
free = { tile_topic } 경로가 열려 있어 지울 수 있습니다.
free_on_one = { tile_topic } 한 경로만 { $by }에 막혀 있어 지울 수 있습니다.
no_order = 아직 없음
route = { $round }라운드: { $tile } 두 개를 이을 수 있습니다.
tile_and = { tile_with } { $other }
wall_and = 장애물과 { $other }
first_by = { tile_topic } { $by }에
also_by = { tile_topic } { $by }에
blocked_and_more = { $list } 막혀 있습니다(외 { $count }쌍).

## Attributes that cannot be used

bad_mark = marks: “{ $mark }” 항목을 읽지 못했습니다. 1: 0,0 0,2처럼 단계, 콜론, 보드 안의 칸 순서로 쓰세요.
bad_captions = captions를 읽지 못했습니다. 단계 번호마다 문장을 담은 JSON 객체여야 합니다.
bad_range = range: “{ $value }” 값을 읽지 못했습니다. 0-{ $last }처럼 첫 단계와 마지막 단계를 쓰세요.
bad_scenes = scenes: “{ $value }” 항목을 읽지 못했습니다. 0부터 { $last }까지의 단계를 공백으로 구분해 쓰세요.
bad_hide = hide: “{ $value }” 항목을 읽지 못했습니다. code, variables, coordinates, right 중에서 고르세요.
bad_crop = crop: “{ $value }” 값을 읽지 못했습니다. { $whole }처럼 보드 안의 행과 열을 차례로 쓰세요.
notes_too_long = captions와 marks를 읽지 않았습니다. 둘을 합쳐 { $limit }자까지입니다.

## Controls

friends4 = 프렌즈4블록
sacheon = 리틀 프렌즈 사천성
stage = { $height }x{ $width } 보드. 좌우 방향키로 한 단계씩 움직이고 스페이스로 재생합니다.
back = 이전 단계
play = 재생
pause = 일시 정지
forward = 다음 단계
zoom_in = 확대
zoom_out = 축소
copy = 현재 보드를 텍스트로 복사
copied = 복사했습니다
copy_by_hand = 아래 텍스트를 복사하세요
slider = 재생 위치
step = { $last }단계 중 { $step }단계
range_first = 구간 시작
range_last = 구간 끝
speed = 재생 속도
start = 시작
place = { $row }행 { $col }열
too_large = 보드가 너무 커서 읽어 드릴 수 없습니다. 복사 버튼으로 텍스트를 받을 수 있습니다.
show_routes = { $tile } 타일의 경로 보기
point_at = 경로 보기:
more = 더 보기
strip = 라운드
thumbnail = { $round }라운드 { $detail }

## Comparison attributes that cannot be used

versus_size =
    { $number ->
        [1] versus: 첫 번째 보드의 크기가 처음 보드({ $height }x{ $width })와 다릅니다. 행은 /로, 보드는 ;로 구분하세요.
        [2] versus: 두 번째 보드의 크기가 처음 보드({ $height }x{ $width })와 다릅니다. 행은 /로, 보드는 ;로 구분하세요.
        [3] versus: 세 번째 보드의 크기가 처음 보드({ $height }x{ $width })와 다릅니다. 행은 /로, 보드는 ;로 구분하세요.
       *[other] versus: { $number }번째 보드의 크기가 처음 보드({ $height }x{ $width })와 다릅니다. 행은 /로, 보드는 ;로 구분하세요.
    }
versus_cell =
    { $number ->
        [1] versus: 첫 번째 보드에 처음 보드에 없는 “{ $cell }” 문자가 있습니다. 빈칸은 점(.)으로 쓰세요.
        [2] versus: 두 번째 보드에 처음 보드에 없는 “{ $cell }” 문자가 있습니다. 빈칸은 점(.)으로 쓰세요.
        [3] versus: 세 번째 보드에 처음 보드에 없는 “{ $cell }” 문자가 있습니다. 빈칸은 점(.)으로 쓰세요.
       *[other] versus: { $number }번째 보드에 처음 보드에 없는 “{ $cell }” 문자가 있습니다. 빈칸은 점(.)으로 쓰세요.
    }
versus_long = versus가 4 MiB보다 깁니다.
versus_route =
    { $number ->
        [1] versus-routes: 첫 번째 경로를 읽지 못했습니다. 1,0 0,0 0,2처럼 보드 안의 칸을 쓰세요.
        [2] versus-routes: 두 번째 경로를 읽지 못했습니다. 1,0 0,0 0,2처럼 보드 안의 칸을 쓰세요.
        [3] versus-routes: 세 번째 경로를 읽지 못했습니다. 1,0 0,0 0,2처럼 보드 안의 칸을 쓰세요.
       *[other] versus-routes: { $number }번째 경로를 읽지 못했습니다. 1,0 0,0 0,2처럼 보드 안의 칸을 쓰세요.
    }

## A comparison of two plays

own = 내 코드
right = 정답
threw = 런타임 에러
hung = 시간 초과
missed_square =
    { $count ->
        [1] { $round }라운드: 표시한 2x2를 놓쳤습니다.
        [2] { $round }라운드: 표시한 2x2 두 곳을 놓쳤습니다.
        [3] { $round }라운드: 표시한 2x2 세 곳을 놓쳤습니다.
       *[other] { $round }라운드: 표시한 2x2 { $count }곳을 놓쳤습니다.
    }
stops_at_square =
    { $count ->
        [1] { $round }라운드: 표시한 2x2를 놓친 채 일찍 끝났습니다.
        [2] { $round }라운드: 표시한 2x2 두 곳을 놓친 채 일찍 끝났습니다.
        [3] { $round }라운드: 표시한 2x2 세 곳을 놓친 채 일찍 끝났습니다.
       *[other] { $round }라운드: 표시한 2x2 { $count }곳을 놓친 채 일찍 끝났습니다.
    }
fall_differs = { $round }라운드: 블록이 다르게 떨어졌습니다. 남은 블록은 같지만 위치가 다릅니다.
wrong_blocks = { $round }라운드: 사라진 블록이 정답과 다릅니다.
wrong_count_of_blocks = { $round }라운드: 사라진 블록이 정답과 다릅니다. { $wanted }개여야 하는데 { $gone }개입니다.
no_square_left = { $round }라운드: 남은 2x2가 없는데도 보드가 또 바뀌었습니다.
stops_at_pair = { $round }라운드: { $tile } 타일을 제거할 수 있는데 일찍 끝났습니다.
other_pair = { $round }라운드: 다른 타일({ $tile })을 제거했습니다. { $first } 타일도 제거할 수 있고 알파벳순으로 앞섭니다.
other_blocked_pair = { $round }라운드: 막혀 있는 { $tile } 타일을 제거했습니다. { $first } 타일을 제거해야 합니다.
blocked_pair = { $round }라운드: 제거할 수 있는 타일이 없는데 막혀 있는 { $tile } 타일을 제거했습니다.
wrong_tiles = { $round }라운드: 타일 한 쌍을 제거한 것과 다르게 보드가 바뀌었습니다.
threw_in_round = { $round }라운드: 이 라운드를 마치기 전에 런타임 에러가 났습니다.
hung_in_round = { $round }라운드: 보드를 바꾸지 않은 채 계속 실행됩니다.
then_threw = 그 뒤 런타임 에러가 났습니다.
then_hung = 그 뒤 제한 시간을 넘겼습니다.
boards_match = 모든 라운드의 보드가 같습니다.
all_matches = 모든 라운드의 보드와 답이 같습니다.
only_count = 모든 라운드의 보드가 같고 개수만 다릅니다. 반환값은 { $got }, 정답은 { $answer }입니다.
only_value = 모든 라운드의 보드가 같고 반환값만 다릅니다. 반환값은 { $got }, 정답은 { $answer }입니다.
go_there = 그 라운드로 이동
extra = { $round }라운드: 여기서 멈춰야 하는데 계속 지웁니다.
differing = 다른 칸 { $count }개: { $cells }.
missed_overlap = { $round }라운드: 2x2를 찾거나 지울 때 놓친 블록이 있습니다.
blocks_copied = { $round }라운드: 한 열의 글자가 늘었습니다. 블록이 복제되거나 다른 열로 옮겨졌거나, 글자를 빈칸 표시로 썼습니다.
same_answer = 이 보드에서는 그래도 답이 같습니다.
square_left =
    { $count ->
        [1] { $round }라운드: 표시한 2x2가 마지막 보드에 남아 있는데, 지운 { $gone }개보다 많이 셌습니다.
        [2] { $round }라운드: 표시한 2x2 두 곳이 마지막 보드에 남아 있는데, 지운 { $gone }개보다 많이 셌습니다.
        [3] { $round }라운드: 표시한 2x2 세 곳이 마지막 보드에 남아 있는데, 지운 { $gone }개보다 많이 셌습니다.
       *[other] { $round }라운드: 표시한 2x2 { $count }곳이 마지막 보드에 남아 있는데, 지운 { $gone }개보다 많이 셌습니다.
    }
pair_left = { $round }라운드: { $tile } 타일이 반환한 순서에는 있는데 마지막 보드에 남아 있습니다.
of_right = 정답 · { $caption }
outlined = 테두리 안의 블록도 지워야 합니다.

## A walk through code

walk_start = 첫 줄을 실행하기 전입니다.
walk_line = { $line }번째 줄
walk_cell_is =
    { $digit ->
        [2] { $cell }는 { $value }
        [4] { $cell }는 { $value }
        [5] { $cell }는 { $value }
        [9] { $cell }는 { $value }
       *[other] { $cell }은 { $value }
    }
walk_reads = 읽은 { $count }칸은 { $values }
walk_so =
    { $outcome ->
        [true] { $reads } → 조건이 참입니다
       *[false] { $reads } → 조건이 거짓입니다
    }
walk_condition =
    { $outcome ->
        [true] 조건이 참입니다
       *[false] 조건이 거짓입니다
    }
walk_becomes = { $name }에 { $value } 저장
walk_cell_copied = { $from }의 { $value } → { $cell }에 복사
walk_cell_gone = { $cell } 삭제
walk_cells_become = { $count }칸에 { $value } 저장
walk_writes = { $count }칸 변경
walk_holds =
    { $count ->
        [0] { $name }에 담긴 칸 없음
       *[other] { $name }에 담긴 칸 { $count }개
    }
walk_makes_call = { $call } 호출
walk_enters = { $call } 시작
walk_loop_ends = 반복문이 끝납니다
walk_runs = “{ $code }” 실행
walk_focus_lines = 색칠한 줄이
walk_this_loop = 이 반복문이
walk_sum_read = { $code } { $read }칸을 읽었습니다
walk_sum_changed = { $code } { $changed }칸을 바꿨습니다
walk_sum_read_and_changed = { $code } { $read }칸을 읽고 { $changed }칸을 바꿨습니다
walk_sign_read = 읽음
walk_sign_write = 바꿈
walk_sign_move = 이동
walk_sign_trail = 읽은 순서
walk_sign_area = 읽은 범위
walk_sign_cross = false 반환
walk_sign_scanned = 기준 칸
walk_sign_number = { $name }의 순서
walk_sign_stored = 저장된 값
walk_sign_wrong = 틀린 칸
walk_sign_tint = 지금까지 읽거나 쓴 칸
walk_sign_tint_line = { $line }번째 줄이 읽거나 쓴 칸
walk_sign_tint_lines = { $lines }번째 줄이 읽거나 쓴 칸
walk_line_range = { $first }~{ $last }
walk_call_returns = { $call } 반환값: { $value }
walk_returned = 반환값: { $value }
walk_cut = 프로그램은 더 실행됐지만, { $count }단계까지만 보여 줍니다.
walk_astray = 여기서 정답과 달라집니다.
walk_listing = 코드
walk_next_change = 다음 변화
walk_next_round = 다음 라운드
walk_damaged = walk가 잘렸거나 손상되었거나 너무 큽니다. 다시 복사해 주세요.
walk_too_large = walk가 너무 큽니다. 단계는 { $steps }개, 호출은 { $calls }개, 반복문 실행은 { $loops }개, 함수와 변수는 { $names }개, 코드는 { $lines }줄과 { $characters }자까지입니다.
walk_newer = walk를 열려면 새 버전의 tile-trace.js가 필요합니다.
walk_other_board = walk가 다른 보드의 기록입니다.
walk_variables = 변수

## A game that the reader plays

game_which_blocks = { $round }라운드: 지워질 블록을 고르세요.
game_which_pair = { $round }라운드: 지울 타일을 고르세요.
game_right = 맞았습니다. { $question }
game_stray = { $place }의 블록은 2x2에 속하지 않습니다.
game_missed = { $place }에서 시작하는 2x2가 이번에 지워집니다.
game_blocked = { $routes } 다시 고르세요.
game_not_first = { $tile }도 지울 수 있지만 알파벳순으로 앞선 타일이 있습니다. A부터 확인하세요.
game_can_go = { $routes }
game_all = 모두 골랐습니다. 확인을 누르세요.
game_no_more = 지울 수 있는 것이 없습니다.
game_flawless = 실수 없이 풀었습니다.
game_solved = 풀었습니다. { game_mistake_count }, { game_hint_count }.
game_mistake_count = 실수 { $mistakes }번
game_hint_count = 힌트 { $hints }번
game_back = 이전
game_hint = 힌트
game_answer = 답 보기
game_again = 다시 풀기
game_confirm = 확인
game_no_square = 2x2 없음
game_no_pair = 지울 타일 없음
game_block_keys = 보드. 방향키로 움직이고 스페이스로 고르고 엔터로 확인합니다.
game_pair_keys = 보드. 지울 타일의 글자를 입력하세요.

## A walk's list of calls, and its legend

calls_tab = 호출 목록
calls_label = 라운드별 함수 호출과 반복문
calls_round = { $round }라운드
calls_rest = { $round }라운드 이후
calls_page = { $from }~{ $to }번째
calls_line = { $line }번째 줄
calls_run = { $ordinal }회차
calls_focus = 살펴볼 부분
legend_label = 보드의 표시
