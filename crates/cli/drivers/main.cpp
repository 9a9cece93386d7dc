// Serves the protocol of `src/process.rs` for a C++ solution. Globals cannot be reset, so each
// process answers one board.

// The solution comes first, with the headers that it names itself and no others to clash with.
#define main tiletrace_unused_main
#include "solution.cpp"
#undef main

// Names that solutions like to define as macros.
#undef int
#undef endl
#undef size
#undef first
#undef second

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <vector>
#ifdef __linux__
#include <sys/resource.h>
#endif

static void tiletrace_reply(const char* tt_outcome, const std::string& tt_text) {
    std::cout.flush();
    std::printf("\x1e{\"outcome\":\"%s\",\"text\":\"", tt_outcome);
    for (unsigned char tt_byte : tt_text.substr(0, 500)) std::printf("\\u%04x", tt_byte);
    std::printf("\"}\n");
    std::fflush(stdout);
}

static void tiletrace_return(long long tt_count) { tiletrace_reply("count", std::to_string(tt_count)); }
static void tiletrace_return(const std::string& tt_order) { tiletrace_reply("order", tt_order); }

int main() {
#ifdef __linux__
    // An endless loop that allocates must not take the machine with it.
    const rlimit tt_memory{2ull << 30, 2ull << 30}, tt_no_core{0, 0};
    setrlimit(RLIMIT_AS, &tt_memory);
    setrlimit(RLIMIT_CORE, &tt_no_core);
#endif
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 14);
    tiletrace_reply("ready", "");
    std::vector<std::string> tt_rows(1);
    for (int tt_byte = std::getchar(); tt_byte != '\n'; tt_byte = std::getchar()) {
        if (tt_byte == EOF) return 0;
        if (tt_byte == '/') tt_rows.emplace_back();
        else tt_rows.back() += static_cast<char>(tt_byte);
    }
    try {
        int tt_height = tt_rows.size(), tt_width = tt_rows[0].size();
        tiletrace_return(solution(tt_height, tt_width, tt_rows));
    } catch (const std::bad_alloc& tt_error) {
        tiletrace_reply("exhausted", tt_error.what());
    } catch (const std::exception& tt_error) {
        tiletrace_reply("threw", tt_error.what());
    }
    std::_Exit(0);
}
