// Calls a C++ solution, and turns what it returns into a reply. The command
// links this with `protocol.cpp`, and the page includes it in `page.cpp`.
//
// The solution is included here, so its globals and macros are in force. Every
// name below has a prefix for that reason. No header is included but the two
// that every solution uses, since others declare names, such as `time` and
// `link`, that solutions give to their globals.

// The driver takes the standard streams before the solution's globals are
// made, since one of those may read or reopen a stream.
int tiletrace_take_streams();
static const int tiletrace_has_streams = tiletrace_take_streams();

#define main tiletrace_unused_main
#include "solution.cpp"
#undef main

// Many solutions have `#define int long long`.
#undef int

// An instrumented copy defines this as the name of its own entry point.
#ifndef TILETRACE_SOLUTION
#define TILETRACE_SOLUTION solution
#endif

#include <string>
#include <vector>

// The driver defines this.
void tiletrace_reply(const char *outcome, const std::string &text);

// The text of one item of a returned list.

static std::string tiletrace_text(char tt_letter) {
  return std::string(1, tt_letter);
}

static std::string tiletrace_text(const std::string &tt_text) {
  return tt_text;
}

template <class Number> static std::string tiletrace_text(Number tt_number) {
  return std::to_string(tt_number);
}

// The type that the solution returns chooses among these three replies.

static void tiletrace_return(long long tt_count) {
  tiletrace_reply("count", std::to_string(tt_count));
}

static void tiletrace_return(const std::string &tt_order) {
  tiletrace_reply("order", tt_order);
}

template <class Item>
static void tiletrace_return(const std::vector<Item> &tt_items) {
  std::string tt_text;
  for (const Item &tt_item : tt_items) {
    if (!tt_text.empty())
      tt_text += ", ";
    tt_text += tiletrace_text(tt_item);
  }
  tiletrace_reply("other", "{" + tt_text + "}");
}

void tiletrace_call(int tt_height, int tt_width,
                    std::vector<std::string> &tt_rows) {
  tiletrace_return(TILETRACE_SOLUTION(tt_height, tt_width, tt_rows));
}
