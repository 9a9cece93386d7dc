// The harness that is added to a C++ solution. It runs the solution on each
// board of the deck, and prints a verdict and a line of evidence.
//
// This file is a template. `src/harness/mod.rs` fills in each `TILETRACE_*`
// name, and `src/harness/limits.rs` explains the numbers among them.
// `src/harness/output.rs` reads what is printed. `Harness.java` does the same
// for Java, so change the two together.
//
// It follows the user's code in one file, and must build as C++17 with the
// standard library and POSIX alone. Each system function that it calls is one
// more name that the user cannot give to a global, so it calls few.
//
// A "result" is a letter for how a call ended, and then a text: c14 is the
// count 14. `src/harness/result.rs` lists the letters.

TILETRACE_HIDE_USER_NAMES

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

TILETRACE_RESTORE_USER_NAMES

// Most other headers of C++ would bring in more of the system's names.
#include <string>
#include <vector>

// Once this is set, the user's solution returns a dummy value at once.
bool tiletrace_is_over;

namespace tiletrace {
using std::size_t;
using Text = std::string;
using Rows = std::vector<Text>;

std::vector<Text> split(const Text &text, char separator) {
  std::vector<Text> parts(1);
  for (char c : text) {
    if (c == separator)
      parts.emplace_back();
    else
      parts.back() += c;
  }
  return parts;
}

bool isDigit(char c) { return c >= '0' && c <= '9'; }

bool isLetterOrDigit(char c) {
  return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

// ---- The deck

// A board of the deck, with its right result.
struct Case {
  Rows rows;
  int group = 0;
  Text right;
  // The wrong result to show, or empty if there is none.
  Text wrong;
};

std::vector<Case> deck;

// Turns 3AB into AAAB.
Text expandRuns(const Text &runs) {
  Text cells;
  int count = 0;
  for (char c : runs) {
    if (isDigit(c)) {
      count = count * 10 + c - '0';
    } else {
      cells.append(count > 0 ? count : 1, c);
      count = 0;
    }
  }
  return cells;
}

// `src/harness/encoding.rs` describes an entry, such as 2b4A:4.
Case readCase(const Text &entry) {
  std::vector<Text> parts = split(entry, ':');
  size_t groupIndex = entry.find_first_of("abcd");
  size_t width = ::strtol(entry.c_str(), nullptr, 10);
  Text cells = expandRuns(parts[0].substr(groupIndex + 1));
  Case board;
  for (size_t start = 0; start < cells.size(); start += width)
    board.rows.push_back(cells.substr(start, width));
  board.group = entry[groupIndex] - 'a';
  Text answer = parts[1].empty() ? TILETRACE_DULL_ANSWER : parts[1];
  board.right = TILETRACE_RESULT_LETTER + answer;
  return board;
}

void readDeck() {
  for (const Text &entry : split(TILETRACE_DECK, ' '))
    deck.push_back(readCase(entry));
}

// ---- The clock

long clockMs() {
  struct timeval clock;
  ::gettimeofday(&clock, nullptr);
  return clock.tv_sec * 1000 + clock.tv_usec / 1000;
}

const long startMs = clockMs();
// The time that went on stalls. It does not count against other boards.
long stalledMs = 0;

// Milliseconds since the check began.
long now() { return clockMs() - startMs; }

// One part of the search. `src/harness/schedule.rs` explains the fields.
struct Stage {
  int kind, start, end, callLimitMs, lastStartMs;

  // Whether it is too late to start another board.
  bool isLate() const {
    return now() > TILETRACE_LAST_START_MS || now() - stalledMs > lastStartMs;
  }
};

// ---- Calling the solution

template <class Value> Text resultOfValue(const Value &value) {
  if constexpr (std::is_same_v<Value, char>) {
    return Text("x") + value;
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return "c" + std::to_string((long long)value);
  } else if constexpr (std::is_convertible_v<Value, Text>) {
    return "o" + Text(value);
  } else {
    Text list;
    for (const auto &item : value) {
      if (!list.empty())
        list += ", ";
      list += resultOfValue(item).substr(1);
    }
    return "x(" + list + ")";
  }
}

Text callSolution(Rows &rows) {
  // These are variables since a solution may take them by reference.
  int height = rows.size();
  int width = rows[0].size();
  return resultOfValue(::solution(height, width, rows));
}

// What a batch calls: the user's solution, and later its instrumented copy.
Text (*solve)(Rows &) = callSolution;

// The solution may write to its rows, so they are passed by value.
Text resultOn(Rows rows) {
  try {
    return solve(rows);
  } catch (const std::bad_alloc &) {
    return "ebad_alloc";
  } catch (const std::exception &error) {
    return Text("t") + error.what();
  } catch (...) {
    return "texception";
  }
}

// Shortens a text, and replaces the signs that would end a string, a list or
// the line of evidence.
Text sanitize(Text text) {
  text = text.substr(0, TILETRACE_MAX_RESULT_CHARS);
  for (char &c : text) {
    if (c == '[')
      c = '(';
    else if (c == ']')
      c = ')';
    else if ((unsigned char)c < ' ' || c == '"' || c == ';' || c == '\\')
      c = ' ';
  }
  return text;
}

// ---- Batches
//
// A batch calls solution on some boards in turn, until a result is wrong. It
// runs in a child process, so it starts with fresh globals and may crash.

// The memory in which a child leaves its findings for the parent.
struct Shared {
  // The board that is being solved, or else the last one that was.
  int index;
  char wrong[TILETRACE_MAX_RESULT_CHARS + 1];
  // One character for each board, which says how the solution did on it.
  char grades[TILETRACE_BOARD_COUNT + 1];
  // What the instrumented copy records. It is far more than can be printed.
  char tape[1 << 18];
  size_t tapeLength;
};

Shared *shared;

// How a batch ended: on which board, and with which wrong result, if any.
struct Batch {
  int index = -1;
  Text wrong;
};

// Thrown where no child process can be had.
struct ForkFailed {};

void isolateChild() {
  for (FILE *stream : {stdin, stdout, stderr}) {
    [[maybe_unused]] FILE *muted = ::freopen("/dev/null", "r+", stream);
  }
  // An endless loop may allocate, and a crash need leave no core file.
  const struct rlimit twoGigabytes = {2ul << 30, 2ul << 30};
  const struct rlimit nothing = {0, 0};
  ::setrlimit(RLIMIT_AS, &twoGigabytes);
  ::setrlimit(RLIMIT_CORE, &nothing);
}

// SIGALRM ends this process after `limitMs`, or at the deadline if sooner.
void setAlarm(long limitMs) {
  long leftMs = TILETRACE_DEADLINE_MS - now();
  if (leftMs < limitMs)
    limitMs = leftMs;
  // A time of 0 would switch the alarm off.
  if (limitMs < 1)
    limitMs = 1;
  long seconds = limitMs / 1000;
  int microseconds = limitMs % 1000 * 1000;
  const struct itimerval timer = {{0, 0}, {seconds, microseconds}};
  ::setitimer(ITIMER_REAL, &timer, nullptr);
}

// The child's work. Gives the wrong result, or nothing if all were right.
Text solveInTurn(const Stage &stage, int limitMs,
                 const std::vector<int> &indexes) {
  for (int index : indexes) {
    if (stage.kind == TILETRACE_STAGE_TOGETHER && stage.isLate())
      break;
    setAlarm(limitMs);
    shared->index = index;
    Text result = resultOn(deck[index].rows);
    if (result != deck[index].right)
      return sanitize(result);
    shared->grades[index] = TILETRACE_GRADE_RIGHT;
  }
  return "";
}

Batch runBatch(const Stage &stage, int limitMs,
               const std::vector<int> &indexes) {
  // This result stands if the solution ends the process by calling exit.
  ::strcpy(shared->wrong, "texit");
  shared->index = indexes[0];
  long batchStartMs = now();
  pid_t child = TILETRACE_FORK;
  if (child == 0) {
    isolateChild();
    ::strcpy(shared->wrong, solveInTurn(stage, limitMs, indexes).c_str());
    // Only the child ends. The judge's own process goes on to its example.
    ::_exit(0);
  }
  int status = 0;
  if (child < 0 || ::waitpid(child, &status, 0) < 0)
    throw ForkFailed();
  if (!WIFSIGNALED(status))
    return {shared->index, shared->wrong};
  int signalNumber = WTERMSIG(status);
  if (signalNumber == SIGALRM) {
    // Of a batch of many boards, only the last call was a stall.
    bool isTogether = stage.kind == TILETRACE_STAGE_TOGETHER;
    stalledMs += isTogether ? limitMs : now() - batchStartMs;
    return {shared->index, "h"};
  }
  // The system kills a process that takes too much memory.
  Text letter = signalNumber == SIGKILL ? "e" : "t";
  return {shared->index, letter + sanitize(::strsignal(signalNumber))};
}

// ---- The search

// The first board that failed, or -1.
int firstFailure = -1;
// The board after which that failure shows, or -1 if it needs none.
int before = -1;
int stallsInGroup[TILETRACE_GROUP_COUNT];
// The batch of many boards that went wrong, if one did. Its last board is not
// blamed until it fails alone, or after just one other.
Batch unconfirmed;

bool isStall(const Text &result) {
  return result[0] == 'h' || result[0] == 'e';
}

// The grade of a wrong result. `src/diagnosis.rs` hashes a wrong value to the
// same letter, to compare it with those of the known mistakes.
char gradeOf(const Text &wrong) {
  if (isStall(wrong))
    return TILETRACE_GRADE_STALLED;
  if (wrong[0] == 't')
    return TILETRACE_GRADE_THREW;
  int hash = 0;
  for (char c : wrong.substr(1))
    if (isLetterOrDigit(c))
      hash = (hash * 31 + c) % 1009;
  return 'a' + hash % 26;
}

void addFailure(const Batch &batch) {
  shared->grades[batch.index] = gradeOf(batch.wrong);
  deck[batch.index].wrong = batch.wrong;
  if (firstFailure < 0)
    firstFailure = batch.index;
}

void runTogether(const Stage &stage) {
  if (!unconfirmed.wrong.empty())
    return;
  std::vector<int> indexes;
  for (int index = stage.start; index < stage.end; index++)
    indexes.push_back(index);
  unconfirmed = runBatch(stage, stage.callLimitMs, indexes);
}

// Gives a status if the search must end here, and otherwise nothing.
Text runAlone(const Stage &stage) {
  bool isLarge = stage.kind == TILETRACE_STAGE_ALONE_AND_LARGE;
  for (int index = stage.start; index < stage.end; index++) {
    if (stage.isLate())
      break;
    int group = deck[index].group;
    if (shared->grades[index] != TILETRACE_GRADE_NOT_RUN ||
        stallsInGroup[group] >= TILETRACE_MAX_STALLS_IN_GROUP)
      continue;
    bool hasFailed = firstFailure >= 0;
    bool isHurried = hasFailed && !isLarge;
    int limitMs = isHurried ? TILETRACE_HURRIED_CALL_MS : stage.callLimitMs;
    Batch batch = runBatch(stage, limitMs, {index});
    if (batch.wrong.empty())
      continue;
    // A right program may stall on a large board too.
    bool isSlow = isLarge && isStall(batch.wrong);
    if (isSlow && hasFailed)
      return "wrong";
    addFailure(batch);
    if (isSlow)
      return "slow";
    // A hurried call that timed out keeps its grade, but is not shown.
    if (hasFailed && batch.wrong == "h")
      deck[index].wrong.clear();
    if (isStall(batch.wrong))
      stallsInGroup[group]++;
  }
  return "";
}

// If the unconfirmed board was right alone, looks for one board after which it
// is wrong.
void runPairs(const Stage &stage) {
  if (unconfirmed.wrong.empty())
    return;
  int second = unconfirmed.index;
  for (int offset = stage.start; offset < stage.end; offset++) {
    bool isRightAlone = shared->grades[second] == TILETRACE_GRADE_RIGHT;
    if (firstFailure >= 0 || !isRightAlone || stage.isLate())
      return;
    int first = offset < 0 ? second + offset : offset;
    if (first < 0)
      first = 0;
    Batch pair = runBatch(stage, stage.callLimitMs, {first, second});
    if (!pair.wrong.empty() && pair.index != first) {
      before = first;
      addFailure(pair);
    }
  }
}

// Gives the status for the line of evidence.
Text runStages() {
  const Stage stages[] = TILETRACE_STAGES;
  for (const Stage &stage : stages) {
    if (stage.kind == TILETRACE_STAGE_TOGETHER) {
      runTogether(stage);
    } else if (stage.kind == TILETRACE_STAGE_PAIRS) {
      runPairs(stage);
    } else {
      Text status = runAlone(stage);
      if (!status.empty())
        return status;
    }
  }
  if (firstFailure >= 0)
    return "wrong";
  if (unconfirmed.wrong.empty() || isStall(unconfirmed.wrong))
    return "pass";
  addFailure(unconfirmed);
  return "unsteady";
}

// ---- The report

// Under 2 kB with the closing advice, which leaves the other half of the output
// for the walk. `Harness.java` counts characters, so its limits differ.
const int MAX_REPORT_BYTES = 1600;
// The earlier call of a pair is left out from this length on.
const size_t LONG_CALL_BYTES = 300;

int boardsRun(const Text &grades) {
  int count = 0;
  for (char grade : grades)
    if (grade != TILETRACE_GRADE_NOT_RUN)
      count++;
  return count;
}

Text headline(const Text &status, const Text &grades) {
  if (status == "pass")
    return TILETRACE_SAY_PASS " " + std::to_string(boardsRun(grades));
  if (status == "slow")
    return TILETRACE_SAY_SLOW;
  if (status == "limit")
    return TILETRACE_SAY_LIMIT;
  if (status == "unsteady")
    return TILETRACE_SAY_UNSTEADY;
  return before < 0 ? TILETRACE_SAY_WRONG : TILETRACE_SAY_SECOND_CALL;
}

Text asCall(const Rows &rows) {
  Text list;
  for (const Text &row : rows) {
    if (!list.empty())
      list += ", ";
    list += '"' + row + '"';
  }
  Text height = std::to_string(rows.size());
  Text width = std::to_string(rows[0].size());
  return "solution(" + height + ", " + width + ", [" + list + "])\n";
}

Text displayResult(const Text &result) {
  char letter = result[0];
  Text text = result.substr(1);
  if (letter == 'c')
    return text;
  if (letter == 'h')
    text = TILETRACE_SAY_HUNG;
  if (letter == 't' || letter == 'e')
    text = TILETRACE_SAY_THREW ": " + text;
  return '"' + text + '"';
}

Text earlierCall() {
  if (before < 0)
    return "";
  Text call = asCall(deck[before].rows);
  return call.size() < LONG_CALL_BYTES ? "\n" + call : "";
}

// The first few failures, in under `room` bytes.
Text failedCalls(int room) {
  Text text;
  int count = 0;
  for (const Case &board : deck) {
    if (board.wrong.empty())
      continue;
    if (count == TILETRACE_MAX_SHOWN_FAILURES)
      break;
    count++;
    Text expected = TILETRACE_SAY_EXPECTED ": " + displayResult(board.right);
    Text got = TILETRACE_SAY_GOT ": " + displayResult(board.wrong);
    Text part = "\n" + asCall(board.rows) + expected + ", " + got + "\n";
    if ((int)(text.size() + part.size()) < room)
      text += part;
    else if (count == 1)
      text += TILETRACE_SAY_TOO_LARGE "\n";
  }
  return text;
}

// Turns the grades ...a__ into 3.a2_
Text gradeRuns(const Text &grades) {
  Text runs;
  size_t start = 0;
  while (start < grades.size()) {
    size_t end = start + 1;
    while (end < grades.size() && grades[end] == grades[start])
      end++;
    if (end - start > 1)
      runs += std::to_string(end - start);
    runs += grades[start];
    start = end;
  }
  return runs;
}

Text evidenceLine(const Text &status, const Text &grades) {
  Text line = TILETRACE_EVIDENCE_LABEL ":" TILETRACE_STAMP ":" + status;
  line += ":" + std::to_string(firstFailure) + ":" + std::to_string(before);
  line += ":" + gradeRuns(grades) + ":";
  if (firstFailure >= 0)
    line += deck[firstFailure].wrong;
  return line + ";\n";
}

// Prints the verdict for the user, and the line of evidence for the page.
// Gives the number of bytes printed.
int printReport(const Text &status, const Text &grades) {
  Text evidence = evidenceLine(status, grades);
  Text text = "tiletrace: " + headline(status, grades) + "\n" + earlierCall();
  int usedBytes = text.size() + evidence.size();
  if (status == "wrong")
    text += failedCalls(MAX_REPORT_BYTES - usedBytes);
  text += "\n" TILETRACE_SAY_NEXT "\n" + evidence;
  ::fputs(text.c_str(), stdout);
  ::fflush(nullptr);
  return text.size();
}

// ---- The check as a whole

// `harness-walk.cpp` defines this. In a plain harness it does nothing.
void printWalk(Rows rows, int room);

// A failure is recorded, and so is a pass on a board that the user chose. One
// that needs an earlier call would not show in a recording.
void printWalkIfAny(const Text &status, int room) {
  bool isChosenPass = status == "pass" && deck.size() == 1;
  bool hasBoard = status == "wrong" || isChosenPass;
  if (!hasBoard || before >= 0)
    return;
  try {
    printWalk(deck[isChosenPass ? 0 : firstFailure].rows, room);
  } catch (ForkFailed) {
    // The verdict stands without its walk.
  }
}

bool runCheck() {
  readDeck();
  // A child would otherwise print again what is still in a buffer.
  ::fflush(nullptr);
  Text status = "limit";
  Text grades(deck.size(), TILETRACE_GRADE_NOT_RUN);
  void *memory = ::mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANON, -1, 0);
  if (memory != MAP_FAILED) {
    shared = static_cast<Shared *>(memory);
    ::strcpy(shared->grades, grades.c_str());
    try {
      status = runStages();
    } catch (ForkFailed) {
      firstFailure = -1;
    }
    grades = shared->grades;
  }
  int printedBytes = printReport(status, grades);
  printWalkIfAny(status, TILETRACE_MAX_OUTPUT_BYTES - printedBytes);
  tiletrace_is_over = true;
  return true;
}

// As the initializer of a global, the check runs before the judge's main, and
// after the user's own globals have been made.
const bool isChecked = runCheck();
} // namespace tiletrace
