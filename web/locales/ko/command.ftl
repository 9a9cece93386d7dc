### What only the tiletrace command says. It also uses messages of the other files.

use_traps_command = 프로그래머스의 테스트 케이스로 추가할 보드: tiletrace traps --puzzle PUZZLE
harness_languages = 검사 코드는 Java와 C++용입니다. Python과 JavaScript는 tiletrace check나 페이지에서 검사하세요.
play_matches = 모든 라운드에서 변수 { $variable }의 보드가 정답과 같습니다.
play_has_no_round = 이 보드에서는 지울 것이 없고, 변수 { $variable }의 보드도 처음과 같습니다.
play_cut = 실행이 너무 길어 끝까지 기록하지 못했습니다. { $rounds }라운드까지는 변수 { $variable }의 보드가 정답과 같습니다.
play_cut_in_round_1 = 1라운드가 끝나기 전에 기록 한도에 닿아 비교한 라운드가 없습니다.
play_leaves = 변수 { $variable } 값이 { $round }라운드에서 정답과 달라집니다({ $line }번째 줄).
play_stops = 변수 { $variable } 값이 { $round }라운드에서 바뀌지 않습니다. 마지막 변경 뒤에 실행된 줄: { $lines }.
no_player = { $name }에서 플레이어를 읽지 못했습니다({ $cause }). npm run build를 실행하거나 --player로 tile-trace.js를 지정하세요.
not_written = { $name } 파일을 쓰지 못했습니다({ $cause }).
would_overwrite = { $name } 파일이 이미 있고 tiletrace가 만든 파일이 아니어서 그대로 두었습니다. --html에 다른 이름을 지정하거나 그 파일을 먼저 지우세요.
too_large_to_record = 검사 코드는 { $limit }칸까지의 보드만 기록할 수 있습니다.
walk_repeats = … 이렇게 끝없이 반복됩니다.
walk_step_reads = { $cells } 읽기
