// The driver of a C++ solution on the page, where it is built as WebAssembly.
// `web/run/cpp/program.js` supplies its imports and calls its exports. Globals
// cannot be reset, so only a new instance is a fresh start.

#include "call.cpp"

// `web/run/cpp/library-names.js` lists these headers too.
#include <new>
#include <stdarg.h>
#include <stdio.h>

// Each declares the function `tiletrace_page_NAME`, which is NAME to the page.
#define FROM_PAGE(name)                                                        \
  __attribute__((import_module("page"),                                        \
                 import_name(#name))) tiletrace_page_##name
#define TO_PAGE(name) __attribute__((export_name(#name))) tiletrace_page_##name

// Tells how a call ended.
void FROM_PAGE(reply)(const char *outcome, const char *text);
// Adds to the tape.
void FROM_PAGE(write)(const char *events);
// How many steps to record in full, or -1 for no tape at all.
int FROM_PAGE(steps)();
// The next character of the board, with a slash between rows, or 0 after its
// end.
int FROM_PAGE(cell)();

// The page does not talk through the standard streams, so there are none to
// take. What must be in place this early is a message for a failed `new`, which
// would otherwise abort without one.
int tiletrace_take_streams() {
  std::set_new_handler([] { std::__libcpp_verbose_abort("bad_alloc"); });
  return 1;
}

void tiletrace_reply(const char *outcome, const std::string &text) {
  fflush(stdout);
  tiletrace_page_reply(outcome, text.c_str());
}

// The standard library calls this where it would throw, and where one of its
// checks fails.
void std::__libcpp_verbose_abort(const char *format, ...) noexcept {
  char text[500];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  fflush(stdout);
  tiletrace_page_reply("threw", text);
  __builtin_trap();
}

#ifdef TILETRACE_INSTRUMENTED
// The probes in an instrumented copy call these three.

int tiletrace_steps() { return tiletrace_page_steps(); }

void tiletrace_write(const std::string &events) {
  tiletrace_page_write(events.c_str());
}

void tiletrace_stop() { __builtin_trap(); }

// The last probe that was passed. After a crash, it tells the page the line.
int TO_PAGE(last_probe)() { return tt_Watch::current_probe; }
#endif

// Reads a board from the page, and calls the solution on it.
void TO_PAGE(solve)() {
  std::vector<std::string> tt_rows(1);
  while (char tt_cell = tiletrace_page_cell()) {
    if (tt_cell == '/')
      tt_rows.emplace_back();
    else
      tt_rows.back() += tt_cell;
  }
  tiletrace_call(tt_rows.size(), tt_rows[0].size(), tt_rows);
}
