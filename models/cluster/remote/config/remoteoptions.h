#pragma once

#include "api/meta/groupkind.h"
#include "base/atom.h"
#include "cluster/remote/async/clock.h"

#include <QDateTime>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace claimboard::cluster {

/// Every wait of a connection. Only tests change them.
struct Timings {
    Milliseconds batch{50};            ///< The least time between two snapshots.
    Milliseconds connect{15'000};      ///< For the address, the proxy and TLS.
    Milliseconds request{75'000};      ///< Without a byte of the answer. The server itself gives up after 60 s.
    Milliseconds silence{25'000};      ///< After this long without a byte, the server is asked if it is there...
    Milliseconds probe{15'000};        ///< ...and has this long to answer.
    Milliseconds firstRetry{800};      ///< Doubles with each failure...
    Milliseconds longestRetry{30'000}; ///< ...up to this.
    Milliseconds refusalGrace{10'000}; ///< How long a restarting server may refuse what it allowed before.
    Milliseconds givingWay{3000};      ///< How long a list may pause for that of the kind that the user is waiting for.
    /// A watch lasts up to twice this, and then has two probes' time to end. Only its end shows that no proxy is
    /// holding it back, so that sum bounds the age of data that is shown as live.
    Milliseconds shortestWatch{40'000};
    Milliseconds poll{20'000}; ///< For a kind that may be listed but not watched.
    Milliseconds rediscovery{30'000};
    Milliseconds signIn{300'000};
    Milliseconds quietSignIn{3000}; ///< How long a plugin may take before the user is told of it.
    Milliseconds tokenFile{60'000};
    Milliseconds lostWrite{45'000}; ///< How long to try to learn what became of a write whose answer was lost.
    std::function<QDateTime()> wallClock = &QDateTime::currentDateTimeUtc;
};

struct RemoteOptions {
    enum class Mode {
        Watch,
        /// Lists each kind once, waits for the feature gates, and ends as Live or Failed without trying again. Like
        /// kubectl, it asks neither the login shell for its PATH nor the desktop for its proxy.
        ListOnce,
        /// Like ListOnce, but it learns only each kind's coverage and holds no object. It is for exportSnapshot().
        Survey,
    };

    /// What a sign-in plugin gets of the program's own standard streams.
    enum class Terminal {
        None,   ///< It runs apart from any terminal, and what it tells the user goes into the status.
        Output, ///< It shares standard error and the controlling terminal, but standard input is not for it.
        InputAndOutput,
    };

    Mode mode = Mode::Watch;
    /// The kinds to hold, or none for all that are watched. The others that are served stay Pending.
    std::vector<api::GroupKind> kinds;
    /// Where to look, besides the context's namespace, when the user may not list across the cluster.
    QStringList namespaces;
    /// Searched for sign-in plugins, and by them, before PATH.
    QStringList extraPath;
    Terminal terminal = Terminal::None;
    /// The most that any one request may take, as kubectl's --request-timeout sets it. Not for Mode::Watch.
    std::optional<Milliseconds> requestTimeout;
    Timings timings;

    bool watches() const { return mode == Mode::Watch; }
};

} // namespace claimboard::cluster
