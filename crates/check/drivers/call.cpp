// Calls a C++ solution, for the command's `protocol.cpp` or for `page.cpp`. Nothing but the solution's own headers is
// included here, since others declare names, such as `time` and `link`, that solutions use for their globals.

// Before any of the solution's globals is made, since one may read or reopen a standard stream.
int tiletrace_take_streams();
static const int tiletrace_has_streams = tiletrace_take_streams();

#define main tiletrace_unused_main
#include "solution.cpp"
#undef main

// Solutions like to define this one as a macro.
#undef int

// A marked solution has another name.
#ifndef TILETRACE_SOLUTION
#define TILETRACE_SOLUTION solution
#endif

#include <string>
#include <vector>

void tiletrace_reply(const char* outcome, const std::string& text);

static std::string tiletrace_text(char tt_letter) { return std::string(1, tt_letter); }
static std::string tiletrace_text(const std::string& tt_text) { return tt_text; }
template <class Number> static std::string tiletrace_text(Number tt_number) { return std::to_string(tt_number); }

static void tiletrace_return(long long tt_count) { tiletrace_reply("count", std::to_string(tt_count)); }
static void tiletrace_return(const std::string& tt_order) { tiletrace_reply("order", tt_order); }
template <class Item> static void tiletrace_return(const std::vector<Item>& tt_items) {
    std::string tt_text;
    for (const Item& tt_item : tt_items) tt_text += (tt_text.empty() ? "" : ", ") + tiletrace_text(tt_item);
    tiletrace_reply("other", "{" + tt_text + "}");
}

void tiletrace_call(int tt_height, int tt_width, std::vector<std::string>& tt_rows) {
    tiletrace_return(TILETRACE_SOLUTION(tt_height, tt_width, tt_rows));
}
