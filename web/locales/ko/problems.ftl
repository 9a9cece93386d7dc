### Errors and warnings about a board. A message's id is the problem's `code`, or its `reason`.

## Parts that other messages are made of

at_place = { $line }번째 줄 { $column }번째 글자: { $cause }
letter_count = { $text } 타일이 { $found }개입니다: { $cells }
sign = “{ $text }” 자리를
blank_sign = 공백을

## The solver cannot start

not_initialized = 풀이 모듈을 아직 불러오지 않았습니다. 먼저 `await init()`을 호출하세요.
no_wasm = 이 브라우저는 WebAssembly를 지원하지 않거나 꺼 두어서 문제를 풀 수 없습니다.
no_simd = 이 브라우저는 WebAssembly SIMD를 지원하지 않습니다. Chrome 112, Firefox 121, Safari 16.6 이상으로 업데이트하세요.
wasm_failed = WebAssembly 모듈을 시작하지 못했습니다. 사이트에 콘텐츠 보안 정책(CSP)이 있다면 'wasm-unsafe-eval'을 허용해야 합니다. ({ $text })

## Warnings about a board's rows

lower_case = 소문자를 대문자로 읽었습니다.
outside_judge_size = 채점에 쓰이는 보드는 한 변이 { $first }~{ $second }칸인데 이 보드는 { $height }x{ $width }입니다.
empty_cells = { $sign } 빈칸으로 읽었습니다. 채점용 보드에는 빈칸이 없습니다. 떠 있는 블록은 1라운드 전에 먼저 떨어집니다.
read_as_empty = { $sign } 빈칸으로 읽었습니다. 장애물은 별표(*)로 씁니다.
no_tiles = 타일이 하나도 없어서 답은 빈 문자열입니다.
uneven_indent = 행마다 들여쓰기가 달라 공백을 빼고 읽었습니다. 빈칸이라면 점(.)으로 쓰세요.

## Errors in a board's rows

no_board = 보드를 찾지 못했습니다. 한 줄에 한 행씩 쓰거나 ["AAB", "AAC"] 같은 배열을 붙여 넣으세요.
ragged_row =
    { $row ->
        [0] 보드의 첫째 줄이
        [1] 보드의 둘째 줄이
        [2] 보드의 셋째 줄이
        [3] 보드의 넷째 줄이
        [4] 보드의 다섯째 줄이
        [5] 보드의 여섯째 줄이
        [6] 보드의 일곱째 줄이
        [7] 보드의 여덟째 줄이
        [8] 보드의 아홉째 줄이
        [9] 보드의 열째 줄이
       *[other] 보드의 { $row }행(0부터 셈)이
    } { $found }칸입니다. 다른 줄은 { $wanted }칸입니다.
bad_character = “{ $text }” 문자는 쓸 수 없습니다. 타일은 A-Z, 빈칸은 점(.), 장애물은 별표(*)로 쓰세요.
bad_cell = “{ $text }” 부분을 한 칸으로 읽을 수 없습니다. 한 칸에는 한 글자만 쓰세요.
korean_keyboard = “{ $text }” 문자는 쓸 수 없습니다. 한글 자판이 켜져 있었습니다. 한/영 키를 누르고 이 행을 다시 입력하세요.
mixed_case = “{ $text }” 글자가 대문자와 소문자로 모두 나옵니다. 서로 다른 타일이라면 다른 글자로 바꾸고, 같은 타일이라면 하나로 통일하세요.
unpaired_letter = 사천성에서는 같은 글자가 정확히 2개여야 합니다. { $letters }
board_too_large = 보드가 너무 큽니다. 한 변은 { $wanted }칸까지입니다.
text_too_long = 입력이 너무 깁니다. 4MiB({ $wanted }바이트)까지 읽을 수 있습니다.
nested_too_deep = 괄호가 { $wanted }겹보다 깊게 중첩되어 있습니다.
wrong_type = 문자열(보드라면 문자열 배열도 가능)이 필요한데 { $text } 타입을 받았습니다.
unknown_puzzle = “{ $text }” 문제는 없습니다. friends4 또는 sacheon을 쓰세요.

## Errors and warnings about pasted text

several_boards = 여기서 다른 보드가 시작됩니다. 보드는 한 번에 하나만 넣어 주세요.
unbalanced_list = 괄호 “{ $text }”의 짝이 맞지 않습니다. 보드의 일부가 잘렸을 수 있습니다.
computed_list = 행을 반복하거나 덧붙이거나 순서를 바꾸는 코드는 계산하지 않습니다. 모든 행을 순서대로 써 주세요.
shortened = 배열이 “...”으로 줄여져 있습니다. 모든 행을 붙여 넣으세요.
unread_form = 읽을 수 없는 형식입니다.
numbers = 숫자로 된 보드는 읽지 않습니다. 타일을 A-Z로 써 주세요.
flags = 참/거짓 표는 보드가 아닙니다. 글자가 있는 보드를 붙여 넣으세요.
console_table = console.table 출력은 읽지 않습니다. console.log로 보드를 출력하세요.
side_by_side = 옆으로 나란히 출력한 배열은 읽지 않습니다. 보드를 위아래로 출력하세요.
size_mismatch = 입력한 크기는 { $first }x{ $second }인데 보드는 { $height }x{ $width }입니다. 보드를 기준으로 풀었습니다.
text_beside_row = 다른 내용이 섞인 줄에서 이 행을 읽었습니다. 보드의 행이 맞는지 확인하세요.
blank_line_in_board = 이 빈 줄의 위아래 행을 하나의 보드로 읽었습니다.
row_left_out = 행처럼 보이지만 보드에 넣지 않았습니다: “{ $text }”. 보드의 행이라면 ["AAB", "AAC"]처럼 모든 행을 배열 하나에 쓰세요.
doubtful_row = “{ $text }” 줄을 행으로 읽었습니다. 제목이나 구분선이라면 지우세요.
split_board = 여기서 너비가 같은 다른 보드가 시작됩니다. 하나의 보드라면 사이에 있는 줄을 지우세요.
too_many_boards = 보드가 너무 많습니다. 한 번에 { $wanted }개까지 읽을 수 있습니다.
