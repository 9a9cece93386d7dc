// Serves `web/run/cpp/program.js`, as WebAssembly. Globals cannot be reset, so only a new instance is a fresh start.

#include "call.cpp"

// `web/run/cpp/library-names.js` lists these headers too.
#include <new>
#include <stdarg.h>
#include <stdio.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) tiletrace_page_##name
#define TO_PAGE(name) __attribute__((export_name(#name))) tiletrace_page_##name

void FROM_PAGE(reply)(const char* outcome, const char* text);
void FROM_PAGE(write)(const char* events);
int FROM_PAGE(steps)();
// The next character of the board, with a slash between rows, or 0 after its end.
int FROM_PAGE(cell)();

// The program's standard streams are its own here. But a failed `new` would abort with no word of why.
int tiletrace_take_streams() {
    std::set_new_handler([] { std::__libcpp_verbose_abort("bad_alloc"); });
    return 1;
}

void tiletrace_reply(const char* outcome, const std::string& text) {
    fflush(stdout);
    tiletrace_page_reply(outcome, text.c_str());
}

// The standard library calls this where it would throw, and where one of its checks fails.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
    char text[500];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    fflush(stdout);
    tiletrace_page_reply("threw", text);
    __builtin_trap();
}

#ifdef TILETRACE_INSTRUMENTED
int tiletrace_steps() { return tiletrace_page_steps(); }
void tiletrace_write(const std::string& events) { tiletrace_page_write(events.c_str()); }
void tiletrace_stop() { __builtin_trap(); }
int TO_PAGE(mark)() { return tt_Watch::now; }
#endif

void TO_PAGE(solve)() {
    std::vector<std::string> tt_rows(1);
    while (char tt_cell = tiletrace_page_cell()) {
        if (tt_cell == '/') tt_rows.emplace_back();
        else tt_rows.back() += tt_cell;
    }
    tiletrace_call(tt_rows.size(), tt_rows[0].size(), tt_rows);
}
