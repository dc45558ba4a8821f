#include "base/outofmemory.h"

#include <QCoreApplication>

#include <dlfcn.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>
#include <system_error>

namespace claimboard {

namespace {

// Made beforehand, and never destroyed.
std::array<char, 512> lastWords;
int statusWithoutMemory = EXIT_FAILURE;
std::terminate_handler usualTermination = nullptr;

[[noreturn]] void exitWithoutMemory()
{
    // Several threads may run out at once, and one of them speaks.
    static std::mutex speaker;
    speaker.lock();
    std::fputs(lastWords.data(), stderr);
    std::_Exit(statusWithoutMemory);
}

/// Qt's containers throw without asking the new-handler, and so does a thread for whose stack there is no room.
[[noreturn]] void onTermination()
{
    try {
        if (const std::exception_ptr uncaught = std::current_exception())
            std::rethrow_exception(uncaught);
    } catch (const std::bad_alloc&) {
        exitWithoutMemory();
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::resource_unavailable_try_again)
            exitWithoutMemory();
    } catch (...) {
        usualTermination();
    }
    usualTermination();
    std::abort();
}

/// mimalloc, where it is linked, aborts without asking the new-handler either.
void listenToMimalloc()
{
    using Listener = void (*)(int error, void* argument);
    using Register = void (*)(Listener, void* argument);
    if (const auto add = reinterpret_cast<Register>(dlsym(RTLD_DEFAULT, "mi_register_error")))
        add(
            [](int error, void*) {
                if (error == ENOMEM)
                    exitWithoutMemory();
            },
            nullptr);
}

} // namespace

void exitWhenOutOfMemory(int status)
{
    const QString message = QCoreApplication::translate("OutOfMemory", "error: There is not enough memory to go on.");
    qstrncpy(lastWords.data(), message.toUtf8().append('\n').constData(), lastWords.size());
    statusWithoutMemory = status;
    std::set_new_handler(exitWithoutMemory);
    listenToMimalloc();
    usualTermination = std::set_terminate(onTermination);
}

} // namespace claimboard
