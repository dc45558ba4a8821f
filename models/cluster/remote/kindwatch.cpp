#include "cluster/remote/kindwatch.h"

#include "cluster/remote/async/waiting.h"
#include "cluster/remote/reads.h"
#include "cluster/remote/watch/kindsync.h"

#include <utility>

namespace claimboard::cluster {

Task<Result<>> followKind(Session& session, api::GroupKind kind, WatchForm form,
                          std::function<Task<>(WatchedKind)> consume)
{
    const Result<ServedKind> served = co_await resolveKind(session, kind);
    if (!served)
        co_return served.error();

    Condition changed;
    bool isChanged = false;
    const std::function<void()> noteChange = [&] {
        isChanged = true;
        changed.notify();
    };
    Store store(noteChange);
    KindSync sync(session.api(), store, *served, session.namespaces(), noteChange, form);
    std::set<Atom> namespaces = session.namespaces();
    while (true) {
        // The session may learn of the user's namespaces only later.
        if (!isChanged)
            co_await changed.wait(session.api().timings().firstRetry);
        if (namespaces != session.namespaces()) {
            namespaces = session.namespaces();
            sync.setNamespaces(namespaces);
        }
        if (!std::exchange(isChanged, false) || sync.isListing())
            continue;

        WatchedKind watched{store.snapshot(), sync.columns(), sync.shortfall()};
        const Task<> consuming = consume(std::move(watched));
        co_await consuming;
        co_await sleepFor(session.api().timings().batch);
    }
}

} // namespace claimboard::cluster
