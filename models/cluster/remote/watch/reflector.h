#pragma once

#include "cluster/remote/watch/store.h"
#include "cluster/remote/watch/wire.h"

namespace claimboard::cluster {

/// Keeps the store's copy of one kind, in one namespace or all, equal to the server's: it lists, watches from there,
/// and lists again after any error. It lasts for one connection.
class Reflector
{
public:
    enum class State {
        Listing,
        Current,
        Failing, ///< It keeps trying. What the store has is getting old.
        Forbidden,
    };

    /// An object that could not be read in full.
    struct Flaw {
        std::string field;
        bool matters = false;
    };

    /// `onChanged` follows any change of what the getters return. It is never called from the constructor.
    /// With a `form` it follows every object, and without one those that standingSelector() names.
    Reflector(ApiClient& api, Store& store, ServedKind kind, Atom ns, std::function<void()> onChanged,
              std::optional<WatchForm> form = {});

    State state() const { return m_state; }
    /// Why it is failing or forbidden.
    const std::optional<Error>& error() const { return m_error; }
    /// While it is failing because a watch was held back: when that watch last delivered. Otherwise invalid.
    const QDateTime& heldBackSince() const { return m_heldBackSince; }
    /// Whether the user may list the kind but not watch it.
    bool isPolling() const { return m_isPolling; }
    const std::map<api::ObjectKey, Flaw>& flaws() const { return m_flaws; }
    const std::vector<TableColumn>& columns() const { return m_columns; }

private:
    Task<> run();
    Task<Result<>> list();
    Task<Error> watch();
    Task<Result<>> watchOnce();
    Result<> apply(std::string_view line);
    Result<> applyToTable(std::string_view line);
    std::string selector() const;
    HttpHeaders headers() const;
    void noteListFailure(const Error& error);
    void noteWatchFailure(const Error& error);
    void enter(State state, std::optional<Error> error = {});
    Store::Scope scope() const { return {m_kind.kind, m_ns}; }

    ApiClient& m_api;
    Store& m_store;
    ServedKind m_kind;
    Atom m_ns;
    std::function<void()> m_onChanged;
    std::optional<WatchForm> m_form;
    std::vector<TableColumn> m_columns;
    State m_state = State::Listing;
    std::optional<Error> m_error;
    QDateTime m_heldBackSince;
    bool m_isPolling = false;
    bool m_hasWatchedSinceList = false;
    std::optional<Clock::time_point> m_refusedSince;
    Milliseconds m_requestedPause{};
    std::string m_resourceVersion;
    std::map<api::ObjectKey, Flaw> m_flaws;
    Task<> m_run;
};

} // namespace claimboard::cluster
