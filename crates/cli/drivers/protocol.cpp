// Serves the protocol of `src/process.rs` for a C++ solution. Globals cannot be reset, so a process is given a second
// board only when they are meant to be left over.

#include <iostream>
#include <new>
#include <stdio.h>
#include <stdlib.h>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#define COPY(stream) _dup(stream)
#define NOWHERE "NUL"
// There, _IOLBF means full buffering.
#define BUFFERING _IONBF
#else
#include <fcntl.h>
#include <sys/resource.h>
#define COPY(stream) fcntl(stream, F_DUPFD, 3)
#define NOWHERE "/dev/null"
#define BUFFERING _IOLBF
#endif

void tiletrace_call(int height, int width, std::vector<std::string>& rows);

static FILE *requests, *replies, *tape;

// The solution may read, reopen or close the standard streams, so the protocol has its own copies.
int tiletrace_take_streams() {
#ifdef __linux__
    // An endless loop that allocates must not take the machine with it.
    const rlimit memory{2ull << 30, 2ull << 30}, no_core{0, 0};
#ifndef TILETRACE_SANITIZED
    // A sanitizer reserves far more, and is given a limit of its own.
    setrlimit(RLIMIT_AS, &memory);
#endif
    setrlimit(RLIMIT_CORE, &no_core);
#endif
    requests = fdopen(COPY(0), "r");
    replies = fdopen(COPY(1), "w");
    // So that what was printed before a hang is not lost.
    setvbuf(stdout, nullptr, BUFFERING, 1 << 14);
    return freopen(NOWHERE, "r", stdin) != nullptr;
}

void tiletrace_reply(const char* outcome, const std::string& text) {
    std::cout.flush();
    fflush(nullptr);
    fprintf(replies, "\x1e{\"outcome\":\"%s\",\"text\":\"", outcome);
    for (unsigned char byte : text.substr(0, 500)) {
        fprintf(replies, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
    fprintf(replies, "\"}\n");
    fflush(replies);
}

// These three serve a marked solution. Its tape goes to a file, unbuffered, so that a crash loses none of it.
int tiletrace_steps() {
    tape = fopen("tape.txt", "w");
    setvbuf(tape, nullptr, _IONBF, 0);
    return atoi(getenv("TILETRACE_MAX_STEPS"));
}

void tiletrace_write(const std::string& events) { fputs(events.c_str(), tape); }

void tiletrace_stop() { _Exit(0); }

int main() {
    tiletrace_reply("ready", "");
    static char line[1 << 16];
    while (fgets(line, sizeof line, requests)) {
        std::vector<std::string> rows(1);
        for (const char* cell = line; *cell > ' '; cell++) {
            if (*cell == '/') rows.emplace_back();
            else rows.back() += *cell;
        }
#ifdef TILETRACE_SANITIZED
        // With no handler the stack is not unwound, so a sanitizer sees where the exception came from.
        tiletrace_call(rows.size(), rows[0].size(), rows);
#else
        try {
            tiletrace_call(rows.size(), rows[0].size(), rows);
        } catch (const std::bad_alloc& error) {
            tiletrace_reply("exhausted", error.what());
        } catch (const std::exception& error) {
            tiletrace_reply("threw", error.what());
        }
#endif
    }
    _Exit(0);
}
