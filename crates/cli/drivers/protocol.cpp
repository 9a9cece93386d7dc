// The command's driver for a C++ solution. It serves the protocol of
// `src/process.rs`, and calls the solution through `call.cpp`, which is
// compiled apart. Globals cannot be reset, so a process is given a second board
// only to find out what the first one left behind.

#include <iostream>
#include <new>
#include <stdio.h>
#include <stdlib.h>
#include <string>
#include <vector>

#ifdef _WIN32
#include <io.h>
#define DUPLICATE(descriptor) _dup(descriptor)
#define NULL_DEVICE "NUL"
// On Windows, _IOLBF means full buffering.
#define STDOUT_BUFFERING _IONBF
#else
#include <fcntl.h>
#include <sys/resource.h>
// Not `dup`, since a solution's global of that name would take its place.
#define DUPLICATE(descriptor) fcntl(descriptor, F_DUPFD, 3)
#define NULL_DEVICE "/dev/null"
#define STDOUT_BUFFERING _IOLBF
#endif

// A reply's text is cut off here, since it is only shown to the user.
static const size_t MAX_REPLY_TEXT_BYTES = 500;
// Several times the line of the largest board.
static const size_t MAX_REQUEST_BYTES = 1 << 16;
static const size_t STDOUT_BUFFER_BYTES = 1 << 14;

// `call.cpp` defines this.
void tiletrace_call(int height, int width, std::vector<std::string> &rows);

static FILE *requests;
static FILE *replies;
static FILE *tape;

// An endless loop that allocates must not take the machine with it, and a crash
// need leave no core file.
static void limit_resources() {
#ifdef __linux__
#ifndef TILETRACE_SANITIZED
  // A sanitizer reserves far more, and is given a limit of its own.
  const rlimit two_gigabytes = {2ull << 30, 2ull << 30};
  setrlimit(RLIMIT_AS, &two_gigabytes);
#endif
  const rlimit nothing = {0, 0};
  setrlimit(RLIMIT_CORE, &nothing);
#endif
}

// The solution may read, reopen or close the standard streams, so the protocol
// gets copies of its own. `call.cpp` calls this before any of the user's code
// runs.
int tiletrace_take_streams() {
  limit_resources();
  requests = fdopen(DUPLICATE(0), "r");
  replies = fdopen(DUPLICATE(1), "w");
  // Each line goes out at once, so that what was printed before a hang is not
  // lost.
  setvbuf(stdout, nullptr, STDOUT_BUFFERING, STDOUT_BUFFER_BYTES);
  return freopen(NULL_DEVICE, "r", stdin) != nullptr;
}

void tiletrace_reply(const char *outcome, const std::string &text) {
  // What the solution printed must come before the reply.
  std::cout.flush();
  fflush(nullptr);
  fprintf(replies, "\x1e{\"outcome\":\"%s\",\"text\":\"", outcome);
  for (unsigned char byte : text.substr(0, MAX_REPLY_TEXT_BYTES)) {
    bool needs_escape = byte < ' ' || byte == '"' || byte == '\\';
    fprintf(replies, needs_escape ? "\\u%04x" : "%c", byte);
  }
  fprintf(replies, "\"}\n");
  fflush(replies);
}

// The probes in an instrumented copy call the next three. The tape goes to a
// file, unbuffered, so that a crash loses none of it.

int tiletrace_steps() {
  tape = fopen("tape.txt", "w");
  setvbuf(tape, nullptr, _IONBF, 0);
  return atoi(getenv("TILETRACE_MAX_STEPS"));
}

void tiletrace_write(const std::string &events) { fputs(events.c_str(), tape); }

void tiletrace_stop() { _Exit(0); }

// The board of a request, which ends at the first space or line end.
static std::vector<std::string> read_rows(const char *request) {
  std::vector<std::string> rows(1);
  for (const char *cell = request; *cell > ' '; cell++) {
    if (*cell == '/')
      rows.emplace_back();
    else
      rows.back() += *cell;
  }
  return rows;
}

static void call_solution(std::vector<std::string> rows) {
#ifdef TILETRACE_SANITIZED
  // With no handler the stack is not unwound, so a sanitizer sees where an
  // exception came from.
  tiletrace_call(rows.size(), rows[0].size(), rows);
#else
  try {
    tiletrace_call(rows.size(), rows[0].size(), rows);
  } catch (const std::bad_alloc &error) {
    tiletrace_reply("exhausted", error.what());
  } catch (const std::exception &error) {
    tiletrace_reply("threw", error.what());
  }
#endif
}

int main() {
  tiletrace_reply("ready", "");
  static char request[MAX_REQUEST_BYTES];
  while (fgets(request, sizeof request, requests))
    call_solution(read_rows(request));
  // This skips the destructors of the solution's globals.
  _Exit(0);
}
