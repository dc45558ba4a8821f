#include "targets.h"

#include <QtGlobal>

#include <cstdint>
#include <span>

namespace claimboard::fuzz {

namespace {

const Target* chosenTarget = nullptr;

} // namespace

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

// libFuzzer leaves alone the options that begin with two dashes.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv)
{
    for (const char* argument : std::span(*argv, static_cast<std::size_t>(*argc))) {
        for (const Target& target : targets) {
            if (argument == std::string("--target=") + target.name)
                chosenTarget = &target;
        }
    }
    if (!chosenTarget)
        qFatal("Choose a folder of tests/fuzz/corpus with --target=NAME.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosenTarget->check({reinterpret_cast<const char*>(data), size});
    return 0;
}

} // namespace claimboard::fuzz
