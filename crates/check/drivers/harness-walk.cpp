// The part of the C++ harness that records a walk. It runs the instrumented
// copy of the solution, and prints its tapes on one line, which
// `src/harness/walk.rs` describes and reads.
//
// It is a template that follows `harness.cpp`, under the same rules.
// `HarnessWalk.java` does the same for Java, so change the two together.
//
// This code runs while the last global of `harness.cpp` is being initialized.
// So a global here must be a plain constant or number, which needs no code run.

namespace tiletrace {
// By the clock of the check, no walk is begun after the first of these, and no
// recording after the second. The search's deadline ends a recording too.
const int LAST_WALK_START_MS = 7000;
const int LAST_RECORDING_START_MS = 7500;

// How many steps the copy records in full, or -1 for no tape at all.
int stepsToRecord = -1;

// TILETRACE_SOLUTION is no placeholder, but a macro that the copy defines.
Text callCopy(Rows &rows) {
  return resultOfValue(TILETRACE_SOLUTION(rows.size(), rows[0].size(), rows));
}

// Runs the instrumented copy in a new process, with `steps` steps recorded in
// full. Gives its result, a comma and its tape.
Text recordBoard(const Rows &rows, int steps) {
  // A batch reports only a wrong result. With no right one, every result is.
  Case board;
  board.rows = rows;
  deck.push_back(board);
  int index = deck.size() - 1;
  solve = callCopy;
  stepsToRecord = steps;
  shared->tapeLength = 0;
  Stage stage = {};
  stage.kind = TILETRACE_STAGE_ALONE;
  Batch batch = runBatch(stage, TILETRACE_RECORDING_MS, {index});
  Text result;
  for (char c : batch.wrong)
    if (c == '-' || isLetterOrDigit(c))
      result += c;
  return result + "," + Text(shared->tape, shared->tapeLength);
}

// Records the companion of the board's size, and then those that have a right
// result, until the solution gets one of them right.
Text recordCompanions(const Rows &board) {
  std::vector<Text> companions = split(TILETRACE_COMPANIONS, ' ');
  Text sections;
  for (size_t index = 0; index < companions.size(); index++) {
    std::vector<Text> parts = split(companions[index], ':');
    Rows rows = split(parts[0], '/');
    bool hasResult = parts.size() > 1;
    bool isSameSize =
        rows.size() == board.size() && rows[0].size() == board[0].size();
    if (!hasResult && !isSameSize)
      continue;
    Text recording = recordBoard(rows, 0);
    sections += std::to_string(index) + "," + recording + ":";
    if (hasResult && split(recording, ',')[0] == parts[1])
      break;
  }
  return sections;
}

// A tape that is long even with few steps in full, as that of an endless loop
// is, loses its end. The = is a digit that leaves its number unfinished.
Text cutOff(const Text &recording, int steps) {
  size_t length = steps * TILETRACE_TAPE_CHARS_PER_STEP;
  if (steps >= TILETRACE_FEW_WALK_STEPS || recording.size() <= length)
    return recording;
  return recording.substr(0, length) + "=";
}

// How many characters from `index` on repeat those from `start` on.
int repeatLength(const Text &text, int start, int index) {
  int length = 0;
  while (length < TILETRACE_MAX_REPEAT_CHARS &&
         index + length < (int)text.size() &&
         text[start + length] == text[index + length])
    length++;
  return length;
}

// Replaces each repeat of earlier text with ~ and three digits. It gives up
// once the text is longer than `room`.
Text pack(const Text &text, int room) {
  const Text digits = TILETRACE_DIGITS;
  int base = digits.size();
  Text packed;
  int index = 0;
  while (index < (int)text.size() && (int)packed.size() <= room) {
    int longest = 0;
    int distance = 0;
    int earliest = index - TILETRACE_MAX_REPEAT_DISTANCE;
    for (int start = earliest > 0 ? earliest : 0; start < index; start++) {
      int length = repeatLength(text, start, index);
      if (length > longest) {
        longest = length;
        distance = index - start;
      }
    }
    if (longest < TILETRACE_MIN_REPEAT_CHARS) {
      packed += text[index];
      index++;
    } else {
      packed += '~';
      packed += digits[distance / base];
      packed += digits[distance % base];
      packed += digits[longest - TILETRACE_MIN_REPEAT_CHARS];
      index += longest;
    }
  }
  return packed;
}

// Prints the walk of a board, if it fits in `room` bytes. The rows are passed
// by value, since each recording adds to the deck that they come from.
void printWalk(Rows rows, int room) {
  if (rows.size() * rows[0].size() > TILETRACE_MAX_RECORDED_CELLS ||
      room < TILETRACE_MIN_WALK_BYTES || now() > LAST_WALK_START_MS)
    return;
  Text companions = recordCompanions(rows);
  Text line;
  // Each try records fewer steps in full, until the line fits.
  int steps = TILETRACE_MAX_WALK_STEPS;
  while (steps > 0 && now() < LAST_RECORDING_START_MS) {
    Text recording = cutOff(recordBoard(rows, steps), steps);
    line = pack(companions + "," + recording, room);
    if ((int)line.size() <= room)
      break;
    steps = steps * 2 / 3;
  }
  if ((int)line.size() <= room)
    ::fputs((TILETRACE_WALK_LABEL ":" + line + ";\n").c_str(), stdout);
  ::fflush(nullptr);
}
} // namespace tiletrace

// The probes in the instrumented copy call these three.

int tiletrace_steps() { return tiletrace::stepsToRecord; }

void tiletrace_stop() { ::_exit(0); }

void tiletrace_write(const std::string &events) {
  tiletrace::Shared &shared = *tiletrace::shared;
  char *end = shared.tape + shared.tapeLength;
  if (shared.tapeLength + events.size() >= sizeof shared.tape) {
    // On a tape, 7 is the event that says that the call was cut off.
    *end = '7';
    shared.tapeLength++;
    tiletrace_stop();
  }
  shared.tapeLength += events.copy(end, events.size());
}
