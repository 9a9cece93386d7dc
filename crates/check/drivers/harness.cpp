// Added to a C++ solution by `src/harness`, which fills in what stands between backticks. `Harness.java` is its twin,
// and `src/harness/output.rs` reads what both print. It must build as C++17, with the standard library and POSIX alone.
// A result is a letter and a text: c a count, o an order, x another value, t threw, h hung, e out of memory.

`BEFORE_POSIX`
#include <fcntl.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
`AFTER_POSIX`
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

namespace tiletrace {
using Text = std::string;
using Rows = std::vector<Text>;
const int small = `SMALL`, large = `LARGE`;
const char* const data =
`DECK`;

struct Case { Rows rows; Text right; bool isDull; };
// What a child process leaves for its parent.
struct Shared { int at; char wrong[100], marks[2000]; };
std::vector<Case> deck;
Shared* shared;
std::map<int, Text> failures;
const auto started = std::chrono::steady_clock::now();
// The time that went on stalls, which does not count against the boards that are left.
long stalled = 0;
int before = -1;
bool hasHung = false;

long now() { return (std::chrono::steady_clock::now() - started) / std::chrono::milliseconds(1); }

bool isLate(int at) { return now() > 6500 || now() - stalled > (at < large ? 2300 : 3000); }

void readDeck() {
    for (char* at = const_cast<char*>(data); *at; at += *at == ' ') {
        std::size_t width = std::strtol(at, &at, 10);
        Text cells, answer;
        for (at++; *at != ':'; at++) {
            long times = std::strtol(at, &at, 10);
            cells.append(times ? times : 1, *at);
        }
        for (at++; *at && *at != ' '; at++) answer += *at;
        deck.push_back({{}, "`KIND`" + (answer.empty() ? "`DULL`" : answer), answer.empty()});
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

Text safe(Text text) {
    text = text.substr(0, 90);
    for (char& c : text) if (!(c >= '0' && c <= '9') && !((c | 32) >= 'a' && (c | 32) <= 'z') && !(c && std::strchr(" .,()*-_", c))) c = '?';
    return text;
}

Text result(Rows rows) {
    int m = rows.size(), n = rows[0].size();
    try { return resultOf(::solution(m, n, rows)); }
    catch (const std::bad_alloc&) { return "ebad_alloc"; }
    catch (const std::exception& error) { return Text("t") + error.what(); }
    catch (...) { return "texception"; }
}

void flush() { std::cout.flush(); std::fflush(nullptr); }

// Calls solution on each board in turn, in one new process, until one goes wrong. It gives that one's result.
Text play(int limit, const std::vector<int>& order) {
    std::strcpy(shared->wrong, "texit");
    shared->at = order[0];
    long since = now();
    pid_t child = ::fork();
    if (child == 0) {
        FILE* nowhere = std::fopen("/dev/null", "r+");
        for (int stream : {0, 1, 2}) ::dup2(nowhere ? ::fileno(nowhere) : -1, stream);
        // An endless loop may allocate, and a crash need leave no core.
        const struct rlimit memory{2ul << 30, 2ul << 30}, none{0, 0};
        ::setrlimit(RLIMIT_AS, &memory);
        ::setrlimit(RLIMIT_CORE, &none);
        Text wrong;
        for (int at : order) {
            if (order.size() > 2 && isLate(at)) continue;
            long left = 8000 - now(), ms = at < small ? limit : 1500;
            if (left < ms) ms = left > 0 ? left : 1;
            const struct itimerval timer{{0, 0}, {ms / 1000, (int) (ms % 1000 * 1000)}};
            ::setitimer(ITIMER_REAL, &timer, nullptr);
            shared->at = at;
            Text got = result(deck[at].rows);
            if (got != deck[at].right) { wrong = safe(got); break; }
            shared->marks[at] = '.';
        }
        std::strcpy(shared->wrong, wrong.c_str());
        ::_exit(0);
    }
    int status = 0;
    if (child < 0 || ::waitpid(child, &status, 0) < 0) throw child;
    if (!WIFSIGNALED(status)) return shared->wrong;
    if (WTERMSIG(status) != SIGALRM) return (WTERMSIG(status) == SIGKILL ? "e" : "t") + safe(::strsignal(WTERMSIG(status)));
    hasHung = true;
    stalled += order.size() > 2 ? limit : now() - since;
    return "h";
}

bool isStall(const Text& result) { return result[0] == 'h' || result[0] == 'e'; }

void record(int at, const Text& wrong) {
    int sum = 0;
    for (char c : wrong.substr(1)) if (!std::strchr(" .,()*-_?", c)) sum = (sum * 31 + c) % 1009;
    shared->marks[at] = isStall(wrong) ? '~' : wrong[0] == 't' ? '!' : 'a' + sum % 26;
    failures[at] = wrong;
}

Text search() {
    int count = deck.size();
    if (`SHARES`) {
        std::vector<int> all;
        for (int at = 0; at < count; at++) all.push_back(at);
        Text together = play(400, all);
        if (together.empty()) return "pass";
        int at = shared->at;
        Text alone = play(2500, {at});
        bool isSlow = at >= small && isStall(together);
        if (!alone.empty()) {
            record(at, alone);
            if (at >= small && isStall(alone)) return "slow";
        }
        // The smallest earlier boards, and then the latest.
        for (int tried = 0; alone.empty() && !isSlow && tried < 60 && tried < at && now() < 5000; tried++) {
            int first = tried < 30 ? tried : at + 29 - tried;
            Text second = play(2500, {first, at});
            if (second.empty() || shared->at != at) continue;
            before = first;
            record(at, second);
            return "wrong";
        }
        if (alone.empty() && !isStall(together)) { record(at, together); return "unsteady"; }
    }
    // A program that stalls on one kind of board still has to show what it does on the others.
    int stalls[4] = {};
    for (int at = 0; at < count; at++) {
        int kind = 2 * deck[at].isDull + (deck[at].rows.size() == deck[at].rows[0].size());
        if (shared->marks[at] != '_' || isLate(at) || stalls[kind] > 1) continue;
        Text wrong = play(failures.empty() ? 2500 : 250, {at});
        if (wrong.empty()) continue;
        bool isSlow = at >= small && isStall(wrong);
        if (isSlow && !failures.empty()) break;
        // The first failure has had all the time that there is. A later stall is evidence, but no accusation.
        bool isEvidence = wrong == "h" && !failures.empty();
        record(at, wrong);
        if (isEvidence) failures.erase(at);
        if (isSlow) return "slow";
        stalls[kind] += isStall(wrong);
    }
    return failures.empty() ? "pass" : "wrong";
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

void report(const Text& status, const Text& marks) {
    int first = failures.empty() ? -1 : failures.begin()->first, boards = 0, count = 0;
    Text evidence = "tiletrace" "-evidence:`NAME`:" + status + ":" + std::to_string(first) + ":" + std::to_string(before) + ":";
    for (std::size_t at = 0, end = 0; at < marks.size(); at = end) {
        while (end < marks.size() && marks[end] == marks[at]) end++;
        evidence += (end - at > 1 ? std::to_string(end - at) : "") + marks[at];
        if (marks[at] != '_') boards += end - at;
    }
    evidence += ":" + (first < 0 ? "" : failures[first]) + ";\n";
    Text text = "tiletrace: " + (status == "pass" ? "`pass` " + std::to_string(boards) : status == "slow" ? "`slow`"
        : status == "limit" ? "`limit`" : status == "unsteady" ? "`unsteady`" : before < 0 ? "`wrong`" : "`second_call`") + "\n";
    if (before >= 0 && asCall(before).size() < 300) text += "\n" + asCall(before);
    for (const auto& failure : failures) {
        if (count++ == 3 || status != "wrong") break;
        Text part = "\n" + asCall(failure.first) + "`expected`: " + shown(deck[failure.first].right) + ", `got`: " + shown(failure.second) + "\n";
        if (part.size() + text.size() + evidence.size() < 1650) text += part;
        else if (count == 1) text += "`too_large`\n";
    }
    std::fputs((text + "\n`next`\n" + evidence).c_str(), stdout);
    flush();
}

// It runs before main, and after the user's globals have been made.
const int isDone = [] {
    readDeck();
    flush();
    Text status = "limit", marks(deck.size(), '_');
    void* memory = ::mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (memory != MAP_FAILED) {
        shared = static_cast<Shared*>(memory);
        std::strcpy(shared->marks, marks.c_str());
        try { status = search(); } catch (pid_t) { failures.clear(); }
        marks = shared->marks;
    }
    report(status, marks);
    // The judge's example might hang too, and then nothing would be shown.
    if (hasHung) ::_exit(0);
    return 1;
}();
}

// The judge's own call comes next. If it is compiled with this file, its prints are muted too.
auto tiletrace_solution(int m, int n, std::vector<std::string> board) -> decltype(::solution(m, n, board)) {
    tiletrace::flush();
    int kept = ::fcntl(1, F_DUPFD, 3);
    if (FILE* nowhere = std::fopen("/dev/null", "w")) { ::dup2(::fileno(nowhere), 1); std::fclose(nowhere); }
    auto value = ::solution(m, n, board);
    tiletrace::flush();
    ::dup2(kept, 1);
    return value;
}
#define solution tiletrace_solution
