#include "cluster/remote/watch/reflector.h"

#include "api/codec/decode.h"
#include "cluster/remote/http/apipath.h"
#include "cluster/remote/watch/pager.h"
#include "cluster/remote/watch/tablewire.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace claimboard::cluster {

/// Outside the unnamed namespace, where it would crash g++ 14 in the coroutine that returns it.
struct DecodedPage {
    std::vector<api::ObjectPtr> objects;
    std::map<api::ObjectKey, Reflector::Flaw> flaws;
    std::vector<TableColumn> columns;
};

namespace {

constexpr int statusExpired = 410;

std::optional<Reflector::Flaw> flawOf(const WireObject& object)
{
    if (object.hasName() && !object.unreadableField)
        return std::nullopt;
    return Reflector::Flaw{object.unreadableField.value_or("metadata.name"), !object.isSound()};
}

Result<DecodedPage> decodePage(const std::string& text, const ServedKind& kind)
{
    DecodedPage page;
    const Result<> read = readPageItems(text, kind, [&](const WireObject& item) {
        api::ObjectPtr object = api::decode(item.manifest);
        if (const std::optional<Reflector::Flaw> flaw = flawOf(item))
            page.flaws[object->key()] = *flaw;
        if (item.hasName())
            page.objects.push_back(std::move(object));
    });
    if (!read)
        return read.error();
    return page;
}

Result<DecodedPage> decodeTablePage(const std::string& text, const ServedKind& kind)
{
    Result<TablePage> page = readTablePage(text, kind);
    if (!page)
        return page.error();
    return DecodedPage{.objects = std::move(page->rows), .columns = std::move(page->columns)};
}

} // namespace

Reflector::Reflector(ApiClient& api, Store& store, ServedKind kind, Atom ns, std::function<void()> onChanged,
                     std::optional<WatchForm> form)
    : m_api(api)
    , m_store(store)
    , m_kind(std::move(kind))
    , m_ns(ns)
    , m_onChanged(std::move(onChanged))
    , m_form(form)
    , m_run(run())
{
}

std::string Reflector::selector() const
{
    return m_form ? std::string() : standingSelector(m_kind.kind);
}

HttpHeaders Reflector::headers() const
{
    return m_form == WatchForm::Table ? tableHeaders() : HttpHeaders();
}

void Reflector::enter(State state, std::optional<Error> error)
{
    m_state = state;
    m_error = std::move(error);
    if (state != State::Failing)
        m_heldBackSince = {};
    m_onChanged();
}

Task<> Reflector::run()
{
    const Timings& timings = m_api.timings();
    Backoff retries(timings.firstRetry, timings.longestRetry);
    Backoff polls(timings.firstRetry, timings.poll);
    // Each refusal lands in the cluster's audit log, so new rights are looked for less and less often.
    Backoff appeals(timings.firstRetry, timings.longestRetry * 4);
    co_await sleepFor(Milliseconds(0));
    while (true) {
        const Result<> listed = co_await list();
        if (listed)
            enter(State::Current);
        else
            noteListFailure(listed.error());
        if (!m_api.options().watches())
            co_return;

        if (listed) {
            const Clock::time_point began = Clock::now();
            const Error end = co_await watch();
            noteWatchFailure(end);
            if (elapsedSince(began) > timings.longestRetry)
                retries.reset();
        }
        Backoff& backoff = m_state == State::Forbidden ? appeals : m_state == State::Current ? polls : retries;
        const Milliseconds pause = std::max(backoff.next(), std::exchange(m_requestedPause, {}));
        co_await sleepFor(pause);
    }
}

Task<Result<>> Reflector::list()
{
    const bool isSurvey = m_api.options().mode == RemoteOptions::Mode::Survey;
    Pager pager(m_api, m_kind, m_ns, selector(), isSurvey ? 1 : Pager::usualPageSize, headers());
    const Clock::time_point endOfGivingWay = Clock::now() + m_api.timings().givingWay;
    // A kind that only the engine reads does not even begin before the list that the user is waiting for.
    if (const api::ApiKind* known = api::findApiKind(m_kind.kind); known && known->sync == api::ApiKind::Sync::OnDemand)
        co_await m_store.giveWay(m_kind.kind, endOfGivingWay);
    DecodedPage all;
    while (pager.hasMore()) {
        Result<std::string> text = co_await pager.next();
        if (!text)
            co_return text.error();
        if (isSurvey)
            break;
        const Task<Result<DecodedPage>> decoding =
            inBackground(m_form == WatchForm::Table ? &decodeTablePage : &decodePage, std::move(*text), m_kind);
        Result<DecodedPage> page = co_await decoding;
        if (!page)
            co_return page.error();
        std::ranges::move(page->objects, std::back_inserter(all.objects));
        all.flaws.merge(page->flaws);
        m_columns = std::move(page->columns);
        if (pager.hasMore())
            co_await m_store.giveWay(m_kind.kind, endOfGivingWay);
    }
    m_store.replace(scope(), all.objects);
    m_flaws = std::move(all.flaws);
    m_resourceVersion = pager.resourceVersion();
    m_refusedSince.reset();
    m_hasWatchedSinceList = false;
    co_return Result<>();
}

void Reflector::noteListFailure(const Error& error)
{
    if (error.category != Error::Category::Forbidden) {
        // A forbidden kind stays forbidden when a retry meets a server error. Other errors make it failing.
        if (m_state != State::Forbidden || error.category != Error::Category::Server)
            enter(State::Failing, error);
        return;
    }
    // A server that has just started refuses everyone until it has read its roles.
    m_refusedSince = m_refusedSince.value_or(Clock::now());
    if (m_store.holds(scope()) && elapsedSince(*m_refusedSince) < m_api.timings().refusalGrace) {
        enter(State::Failing, error);
        return;
    }
    m_store.drop(scope());
    m_flaws.clear();
    m_isPolling = false;
    enter(State::Forbidden, error);
}

void Reflector::noteWatchFailure(const Error& error)
{
    const bool isRefused = error.category == Error::Category::Forbidden || error.httpStatus == 405;
    m_isPolling = isRefused && !m_hasWatchedSinceList;
    if (m_isPolling)
        enter(State::Current);
    else if (isRefused || error.httpStatus == statusExpired)
        enter(State::Listing);
    else
        enter(State::Failing, error);
}

Task<Error> Reflector::watch()
{
    const Timings& timings = m_api.timings();
    Backoff backoff(timings.firstRetry, timings.longestRetry);
    constexpr int mostEmptyWatches = 3;
    for (int emptyWatches = 0; emptyWatches < mostEmptyWatches;) {
        const Clock::time_point began = Clock::now();
        const std::string versionBefore = m_resourceVersion;
        const Result<> ended = co_await watchOnce();
        if (!ended)
            co_return ended.error();
        m_hasWatchedSinceList = true;
        if (m_resourceVersion != versionBefore || elapsedSince(began) >= std::chrono::seconds(1)) {
            emptyWatches = 0;
            backoff.reset();
        } else if (++emptyWatches < mostEmptyWatches) {
            co_await sleepFor(backoff.next());
        }
    }
    // Otherwise watches that end empty at once would look like a cluster without changes.
    co_return Error{.category = Error::Category::Server,
                    .message = QCoreApplication::translate("Reflector", "Each watch ends as soon as it begins."),
                    .nextStep = QCoreApplication::translate("Reflector", "Check for a proxy that cannot stream.")};
}

Task<Result<>> Reflector::watchOnce()
{
    const Timings& timings = m_api.timings();
    const auto lifetime = std::chrono::ceil<std::chrono::seconds>(timings.shortestWatch *
                                                                  (1 + QRandomGenerator::global()->generateDouble()));
    const Result<std::string> collection = collectionPath(m_kind, m_ns);
    std::string path =
        withQuery(*collection + "?watch=true&allowWatchBookmarks=true", "resourceVersion", m_resourceVersion);
    path = withQuery(path, "timeoutSeconds", std::to_string(lifetime.count()));

    LineSplitter lines;
    Result<> streamed;
    QDateTime lastDelivery = timings.wallClock();
    HttpRequest request{.path = withQuery(path, "fieldSelector", selector()),
                        .headers = headers(),
                        .totalLimit = lifetime + timings.probe * 2};
    request.consume = [&](std::string_view bytes) {
        if (!bytes.empty())
            lastDelivery = timings.wallClock();
        if (std::exchange(m_isPolling, false))
            m_onChanged();
        streamed = lines.feed(bytes, [this](std::string_view line) { return apply(line); });
        return static_cast<bool>(streamed);
    };
    const Answer answer = co_await m_api.send(request);
    m_requestedPause = answer.response.retryAfter().value_or(Milliseconds(0));
    // A server that has gone silent as a whole is noticed sooner, by the connection's probe.
    if (answer.response.failure && answer.response.failure->step == HttpFailure::Step::Silence) {
        m_heldBackSince = lastDelivery;
        co_return Error{.category = Error::Category::Server,
                        .message = QCoreApplication::translate(
                            "Reflector", "A watch did not end in time, so it may have been held back."),
                        .nextStep = QCoreApplication::translate("Reflector", "Check for a proxy that cannot stream.")};
    }
    if (answer.error)
        co_return *answer.error;
    co_return streamed;
}

Result<> Reflector::applyToTable(std::string_view line)
{
    const Result<TableEvent> event = readTableEvent(line, m_kind);
    if (!event)
        return event.error();
    if (!event->resourceVersion.empty())
        m_resourceVersion = event->resourceVersion;
    if (event->row && event->isDeleted)
        m_store.remove(event->row->ref());
    else if (event->row)
        m_store.put(event->row);
    return {};
}

Result<> Reflector::apply(std::string_view line)
{
    if (m_form == WatchForm::Table)
        return applyToTable(line);

    const Result<WatchEvent> event = readWatchEvent(line, m_kind);
    if (!event)
        return event.error();
    if (const std::string_view version = event->object.manifest["metadata"]["resourceVersion"].text(); !version.empty())
        m_resourceVersion = version;
    if (event->type == WatchEvent::Type::Bookmark)
        return {};

    const api::ObjectPtr object = api::decode(event->object.manifest);
    const bool isDeleted = event->type == WatchEvent::Type::Deleted;
    if (isDeleted)
        m_store.remove(object->ref());
    else
        m_store.put(object);

    const std::optional<Flaw> flaw = isDeleted ? std::nullopt : flawOf(event->object);
    if (flaw)
        m_flaws[object->key()] = *flaw;
    if (flaw || (!m_flaws.empty() && m_flaws.erase(object->key()) != 0))
        m_onChanged();
    return {};
}

} // namespace claimboard::cluster
