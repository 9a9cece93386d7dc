// Added to a C++ solution by `src/harness`, which fills in what stands between backticks. `Harness.java` is its twin,
// and `src/harness/output.rs` reads what both print. It must build as C++17, with the standard library and POSIX alone.
// A result is a letter and a text: c a count, o an order, x another value, t threw, h hung, e out of memory.

`BEFORE_HEADERS`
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
`AFTER_HEADERS`
// No other header of C++ is included, since most of them bring in more of the system's names.
#include <string>
#include <vector>

// Once it is set, solution returns a dummy value at once.
bool tiletrace_is_over;

namespace tiletrace {
using Text = std::string;
using Rows = std::vector<Text>;
// The file schedule.rs says what these are.
enum { TOGETHER = 0, ALONE = 1, LARGE = 2, BEFORE_SUSPECT = 3 };
const struct Stage { int kind, from, to, limit, late; } stages[] = `STAGES`;
const char* const data =
`DECK`;

struct Case { Rows rows; int group; Text right, wrong; };
// What a child process leaves for its parent.
struct Shared { int at, taped; char wrong[130], marks[2000], tape[1 << 18]; };
std::vector<Case> deck;
Shared* shared;
// The time that went on stalls, which does not count against the boards that are left.
long stalled = 0;
// Places in the deck: of the first board that failed, and of the one that was solved before it.
int first = -1, before = -1;

long milliseconds() { struct timeval at; ::gettimeofday(&at, nullptr); return at.tv_sec * 1000 + at.tv_usec / 1000; }
const long started = milliseconds();

long now() { return milliseconds() - started; }

bool isLate(const Stage& stage) { return now() > 6500 || now() - stalled > stage.late; }

void readDeck() {
    for (char* at = const_cast<char*>(data); *at; at += *at == ' ') {
        std::size_t width = ::strtol(at, &at, 10);
        int group = *at - 'a';
        Text cells, answer;
        for (at++; *at != ':'; at++) {
            long times = ::strtol(at, &at, 10);
            cells.append(times ? times : 1, *at);
        }
        for (at++; *at && *at != ' '; at++) answer += *at;
        deck.push_back({{}, group, "`KIND`" + (answer.empty() ? "`DULL`" : answer), ""});
        for (std::size_t from = 0; from < cells.size(); from += width) deck.back().rows.push_back(cells.substr(from, width));
    }
}

template <class Value> Text resultOf(const Value& value) {
    if constexpr (std::is_same_v<Value, char>) return Text("x") + value;
    else if constexpr (std::is_arithmetic_v<Value>) return "c" + std::to_string((long long) value);
    else if constexpr (std::is_convertible_v<Value, Text>) return "o" + Text(value);
    else {
        Text text;
        for (const auto& item : value) text += (text.empty() ? "" : ", ") + resultOf(item).substr(1);
        return "x(" + text + ")";
    }
}

// Without the signs that would end a string, a list or the line of evidence.
Text safe(Text text) {
    text = text.substr(0, 120);
    for (char& c : text) c = c == '[' ? '(' : c == ']' ? ')' : (unsigned char) c < ' ' || ::strchr("\";\\", c) ? ' ' : c;
    return text;
}

Text (*solve)(Rows&) = [](Rows& rows) { int m = rows.size(), n = rows[0].size(); return resultOf(::solution(m, n, rows)); };

Text result(Rows rows) {
    try { return solve(rows); }
    catch (const std::bad_alloc&) { return "ebad_alloc"; }
    catch (const std::exception& error) { return Text("t") + error.what(); }
    catch (...) { return "texception"; }
}

// Calls solution on each board in turn, in one new process, until one goes wrong. It gives that one's result.
Text play(const Stage& stage, int limit, const std::vector<int>& order) {
    ::strcpy(shared->wrong, "texit");
    shared->at = order[0];
    long since = now();
    pid_t child = `FORK`;
    if (child == 0) {
        for (FILE* stream : {stdin, stdout, stderr}) if (!::freopen("/dev/null", "r+", stream)) continue;
        // An endless loop may allocate, and a crash need leave no core.
        const struct rlimit memory{2ul << 30, 2ul << 30}, none{0, 0};
        ::setrlimit(RLIMIT_AS, &memory);
        ::setrlimit(RLIMIT_CORE, &none);
        Text wrong;
        for (int at : order) {
            if (stage.kind == TOGETHER && isLate(stage)) break;
            long left = 8000 - now(), ms = left > limit ? limit : left > 0 ? left : 1;
            const struct itimerval timer{{0, 0}, {ms / 1000, (int) (ms % 1000 * 1000)}};
            ::setitimer(ITIMER_REAL, &timer, nullptr);
            shared->at = at;
            Text got = result(deck[at].rows);
            if (got != deck[at].right) { wrong = safe(got); break; }
            shared->marks[at] = '.';
        }
        ::strcpy(shared->wrong, wrong.c_str());
        // Only this copy of the process ends. The judge's own goes on to its example.
        ::_exit(0);
    }
    int status = 0;
    if (child < 0 || ::waitpid(child, &status, 0) < 0) throw child;
    if (!WIFSIGNALED(status)) return shared->wrong;
    if (WTERMSIG(status) != SIGALRM) return (WTERMSIG(status) == SIGKILL ? "e" : "t") + safe(::strsignal(WTERMSIG(status)));
    stalled += stage.kind == TOGETHER ? limit : now() - since;
    return "h";
}

bool isStall(const Text& result) { return result[0] == 'h' || result[0] == 'e'; }

bool isLetterOrDigit(char c) { return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z'); }

void record(int at, const Text& wrong) {
    int sum = 0;
    for (char c : wrong.substr(1)) if (isLetterOrDigit(c)) sum = (sum * 31 + c) % 1009;
    shared->marks[at] = isStall(wrong) ? '~' : wrong[0] == 't' ? '!' : 'a' + sum % 26;
    deck[at].wrong = wrong;
    if (first < 0) first = at;
}

Text search() {
    int suspect = -1, stalls[4] = {};
    Text doubt;
    for (const Stage& stage : stages) {
        if (stage.kind == TOGETHER) {
            if (suspect >= 0) continue;
            std::vector<int> all;
            for (int at = stage.from; at < stage.to; at++) all.push_back(at);
            doubt = play(stage, stage.limit, all);
            if (!doubt.empty()) suspect = shared->at;
        } else if (stage.kind == BEFORE_SUSPECT) {
            for (int at = stage.from; at < stage.to && suspect >= 0 && first < 0 && shared->marks[suspect] == '.' && !isLate(stage); at++) {
                int other = at >= 0 ? at : suspect + at > 0 ? suspect + at : 0;
                Text wrong = play(stage, stage.limit, {other, suspect});
                if (!wrong.empty() && shared->at != other) { before = other; record(suspect, wrong); }
            }
        } else for (int at = stage.from; at < stage.to && !isLate(stage); at++) {
            if (shared->marks[at] != '_' || stalls[deck[at].group] > 1) continue;
            // The first failure has all the time that there is. A later stall is evidence, but no accusation.
            bool isFirst = first < 0;
            Text wrong = play(stage, isFirst || stage.kind == LARGE ? stage.limit : 250, {at});
            if (wrong.empty()) continue;
            bool isSlow = stage.kind == LARGE && isStall(wrong);
            if (isSlow && !isFirst) return "wrong";
            record(at, wrong);
            if (isSlow) return "slow";
            if (wrong == "h" && !isFirst) deck[at].wrong = "";
            stalls[deck[at].group] += isStall(wrong);
        }
    }
    if (first >= 0) return "wrong";
    if (suspect < 0 || isStall(doubt)) return "pass";
    record(suspect, doubt);
    return "unsteady";
}

Text shown(const Text& result) {
    Text text = result.substr(1);
    return result[0] == 'c' ? text : '"' + (result[0] == 'h' ? "`hung`" : result[0] == 't' || result[0] == 'e' ? "`threw`: " + text : text) + '"';
}

Text asCall(int at) {
    Text list;
    for (const Text& row : deck[at].rows) list += (list.empty() ? "\"" : ", \"") + row + '"';
    return "solution(" + std::to_string(deck[at].rows.size()) + ", " + std::to_string(deck[at].rows[0].size()) + ", [" + list + "])\n";
}

// It gives the number of bytes that it printed.
int report(const Text& status, const Text& marks) {
    int boards = 0, count = 0;
    Text evidence = "tiletrace" "-evidence:`NAME`:" + status + ":" + std::to_string(first) + ":" + std::to_string(before) + ":";
    for (std::size_t at = 0, end = 0; at < marks.size(); at = end) {
        while (end < marks.size() && marks[end] == marks[at]) end++;
        evidence += (end - at > 1 ? std::to_string(end - at) : "") + marks[at];
        if (marks[at] != '_') boards += end - at;
    }
    evidence += ":" + (first < 0 ? "" : deck[first].wrong) + ";\n";
    Text text = "tiletrace: " + (status == "pass" ? "`pass` " + std::to_string(boards) : status == "slow" ? "`slow`"
        : status == "limit" ? "`limit`" : status == "unsteady" ? "`unsteady`" : before < 0 ? "`wrong`" : "`second_call`") + "\n";
    if (before >= 0 && asCall(before).size() < 300) text += "\n" + asCall(before);
    for (std::size_t at = 0; at < deck.size() && count < 3 && status == "wrong"; at++) {
        if (deck[at].wrong.empty()) continue;
        count++;
        Text part = "\n" + asCall(at) + "`expected`: " + shown(deck[at].right) + ", `got`: " + shown(deck[at].wrong) + "\n";
        if (part.size() + text.size() + evidence.size() < 1600) text += part;
        else if (count == 1) text += "`too_large`\n";
    }
    text += "\n`next`\n" + evidence;
    ::fputs(text.c_str(), stdout);
    ::fflush(nullptr);
    return text.size();
}

`WALK`

// It runs before main, and after the user's globals have been made.
const int isDone = [] {
    readDeck();
    ::fflush(nullptr);
    Text status = "limit", marks(deck.size(), '_');
    void* memory = ::mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (memory != MAP_FAILED) {
        shared = static_cast<Shared*>(memory);
        ::strcpy(shared->marks, marks.c_str());
        try { status = search(); } catch (pid_t) { first = -1; }
        marks = shared->marks;
    }
    int printed = report(status, marks);
    if (before < 0 && (status == "wrong" || (status == "pass" && deck.size() == 1)))
        try { printWalk(deck[first < 0 ? 0 : first].rows, `MAX_BYTES` - printed); } catch (pid_t) {}
    tiletrace_is_over = true;
    return 1;
}();
}
