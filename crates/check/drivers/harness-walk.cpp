// Part of `harness.cpp` where a marked copy of the solution is too. `HarnessWalk.java` is its twin, and
// `src/harness/walk.rs` reads what both print.

int steps = -1;

// The result of the marked copy in a new process, a comma, and its tape.
Text taped(const Rows& rows, int most) {
    deck.push_back({rows, 0, "", ""});
    steps = most;
    solve = [](Rows& rows) { return resultOf(TILETRACE_SOLUTION(rows.size(), rows[0].size(), rows)); };
    shared->taped = 0;
    Text result;
    for (char c : play({ALONE, 0, 0, 0, 0}, 1000, {(int) deck.size() - 1})) if (c == '-' || isLetterOrDigit(c)) result += c;
    return result + "," + Text(shared->tape, shared->taped);
}

// It stops soon after the room is used up.
Text packed(const Text& text, std::size_t room) {
    const char* digits = "`DIGITS`";
    Text out;
    for (std::size_t at = 0; at < text.size() && out.size() <= room;) {
        std::size_t best = 4, back = 0;
        for (std::size_t from = at > 4095 ? at - 4095 : 0; from < at; from++) {
            std::size_t length = 0;
            while (length < 68 && text[from + length] == text[at + length]) length++;
            if (length > best) best = length, back = at - from;
        }
        out += back ? Text{'~', digits[back / 64], digits[back % 64], digits[best - 5]} : Text(1, text[at]);
        at += back ? best : 1;
    }
    return out;
}

Rows split(const Text& text, char sign) {
    Rows parts(1);
    for (char c : text) if (c == sign) parts.emplace_back(); else parts.back() += c;
    return parts;
}

void printWalk(Rows rows, int room) {
    if (rows.size() * rows[0].size() > `MAX_CELLS` || room < 100 || now() > 7000) return;
    Rows companions = split("`COMPANIONS`", ' ');
    Text tapes, text;
    for (std::size_t at = 0; at < companions.size(); at++) {
        Rows parts = split(companions[at], ':'), other = split(parts[0], '/');
        if (parts.size() == 1 && (other.size() != rows.size() || other[0].size() != rows[0].size())) continue;
        Text tape = taped(other, 0);
        tapes += std::to_string(at) + "," + tape + ":";
        if (parts.size() > 1 && tape.rfind(parts[1] + ",", 0) == 0) break;
    }
    // Fewer and fewer steps are told in full. If the rest is long by itself, as in an endless loop, its end goes too.
    for (std::size_t most = 3000; most > 0 && now() < 7500; most = most * 2 / 3) {
        Text tape = taped(rows, most);
        if (most < 100 && tape.size() > 30 * most) tape = tape.substr(0, 30 * most) + "=";
        text = packed(tapes + "," + tape, room);
        if ((int) text.size() <= room) break;
    }
    if ((int) text.size() <= room) ::fputs(("tiletrace" "-walk:" + text + ";\n").c_str(), stdout);
    ::fflush(nullptr);
}
}

// These three serve the marked copy.
int tiletrace_steps() { return tiletrace::steps; }

void tiletrace_stop() { ::_exit(0); }

void tiletrace_write(const std::string& events) {
    tiletrace::Shared& shared = *tiletrace::shared;
    if (shared.taped + events.size() >= sizeof shared.tape) shared.tape[shared.taped++] = '7', tiletrace_stop();
    shared.taped += events.copy(shared.tape + shared.taped, events.size());
}

namespace tiletrace {
