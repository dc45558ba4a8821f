#include "cluster/sandbox/sandbox.h"

#include "cluster/sandbox/demolog.h"
#include "cluster/sandbox/demousage.h"
#include "cluster/sandbox/sandboxserver.h"
#include "cluster/sandbox/tableprinter.h"

#include <QDir>
#include <QFileInfo>
#include <QPointer>

#include <atomic>

namespace claimboard::cluster {

Sandbox* Sandbox::demo(QObject* parent)
{
    return new Sandbox(QStringLiteral("demo"), tr("Demo"), &loadDemo, parent);
}

Sandbox* Sandbox::fromFiles(const QStringList& paths, QObject* parent)
{
    QStringList absolutePaths;
    for (const QString& path : paths)
        absolutePaths.append(path == u"-" ? path : QFileInfo(QDir::cleanPath(path)).absoluteFilePath());
    const QString firstName = QFileInfo(absolutePaths.value(0)).fileName();
    const int others = static_cast<int>(paths.size()) - 1;
    return new Sandbox(
        QStringLiteral("file:") + absolutePaths.join(QDir::listSeparator()),
        others > 0 ? tr("%1 and %n more file(s)", nullptr, others).arg(firstName) : firstName,
        [absolutePaths](const LoadOptions& options) { return loadSnapshot(absolutePaths, options); }, parent);
}

Sandbox::Sandbox(QString id, QString name, Loader loader, QObject* parent)
    : Cluster(std::move(id), std::move(name), parent)
    , m_loader(std::move(loader))
{
    m_worker.setMaxThreadCount(1);
    m_wakeTimer.setSingleShot(true);
    connect(&m_wakeTimer, &QTimer::timeout, this, [this] {
        m_worker.start([this, stop = m_stop.get_token()] {
            m_server->catchUp(stop);
            announceChanges();
        });
    });
}

Sandbox::~Sandbox()
{
    m_stop.request_stop();
    m_worker.clear();
    m_worker.waitForDone();
}

void Sandbox::start()
{
    if (std::exchange(m_isStarted, true))
        return;
    setStatus({});
    m_stop = {};

    LoadOptions options = m_options;
    options.keepManifests = true;
    options.control.stop = m_stop.get_token();
    options.control.reportProgress = [this, reported = std::make_shared<std::atomic_int>(-1)](double fraction) {
        const int percent = static_cast<int>(fraction * 100);
        if (reported->exchange(percent) != percent)
            runOnOwnThread([this, fraction] { emit loadProgressed(fraction); });
    };
    m_worker.start([this, options] { load(options); });
}

void Sandbox::cancelLoading()
{
    if (m_isStarted && status().state == Status::State::Syncing)
        m_stop.request_stop();
}

void Sandbox::load(const LoadOptions& options)
{
    Result<LoadedSnapshot> loaded = m_loader(options);
    Status outcome{.state = loaded ? Status::State::Live : Status::State::Failed};
    if (loaded) {
        for (const Problem& warning : loaded->warnings)
            outcome.warnings.append(warning.toString());
        m_server = std::make_unique<SandboxServer>(*std::move(loaded));
    } else {
        m_server.reset();
        outcome.error = loaded.error();
    }

    const api::SnapshotPtr first = m_server ? m_server->snapshot() : nullptr;
    const std::vector<ServedKind> kinds = m_server ? m_server->servedKinds() : std::vector<ServedKind>();
    runOnOwnThread([this, outcome, first, kinds] {
        // The load counts as cancelled even if the reader had already finished.
        if (!first || m_stop.stop_requested()) {
            m_isStarted = false;
            const Error cancelled{.category = Error::Category::Cancelled, .message = tr("Loading was cancelled.")};
            setStatus({.state = Status::State::Failed, .error = outcome.error.value_or(cancelled)});
            return;
        }
        setServedKinds(kinds);
        publish(first);
        setStatus(outcome);
    });
}

void Sandbox::announceChanges()
{
    runOnOwnThread(
        [this, latest = m_server->snapshot(), kinds = m_server->servedKinds(), wait = m_server->timeToNextDuty()] {
            setServedKinds(kinds);
            if (latest != snapshot())
                publish(latest);
            if (wait)
                m_wakeTimer.start(*wait);
        });
}

void Sandbox::runOnOwnThread(std::function<void()> call)
{
    QMetaObject::invokeMethod(this, std::move(call), Qt::QueuedConnection);
}

template <typename T>
void Sandbox::ask(QObject* context, Callback<T> done, std::function<Result<T>(SandboxServer&)> work)
{
    // The callback may own objects of this thread, so it is held by a pointer that only this thread resets.
    const auto box = std::make_shared<Callback<T>>(std::move(done));
    m_worker.start([this, box, receiver = QPointer(context), work = std::move(work)] {
        const api::SnapshotPtr before = m_server ? m_server->snapshot() : nullptr;
        Result<T> result = m_server ? work(*m_server)
                                    : Error{.category = Error::Category::Unreachable,
                                            .message = tr("%1 has not been loaded.").arg(name())};
        if (m_server && m_server->snapshot() != before)
            announceChanges();
        runOnOwnThread([box, receiver, result = std::move(result)]() mutable {
            const Callback<T> callback = std::exchange(*box, {});
            if (receiver)
                callback(std::move(result));
        });
    });
}

void Sandbox::fetch(const api::ObjectRef& ref, QObject* context, Callback<Value> done)
{
    ask<Value>(context, std::move(done), [ref](SandboxServer& server) { return server.get(ref); });
}

void Sandbox::fetchEvents(const api::ObjectRef& subject, QObject* context, Callback<std::vector<api::Event>> done)
{
    std::vector<api::Event> events;
    for (const api::Event* event : snapshot()->eventsAbout(subject))
        events.push_back(*event);
    reply(context, std::move(done), std::move(events));
}

void Sandbox::fetchAll(api::GroupKind kind, QObject* context, std::function<void(std::vector<Value>)> consume,
                       Callback<void> done)
{
    fetchPage(kind, {}, context, consume, done);
}

void Sandbox::fetchPage(api::GroupKind kind, const api::ObjectKey& after, QObject* context,
                        const std::function<void(std::vector<Value>)>& consume, const Callback<void>& done)
{
    using Page = SandboxServer::Page;
    const auto takePage = [this, kind, receiver = QPointer(context), consume, done](Result<Page> page) {
        if (!page) {
            done(page.error());
        } else if (page->objects.empty()) {
            done({});
        } else {
            fetchPage(kind, page->last, receiver, consume, done);
            consume(std::move(page->objects));
        }
    };
    ask<Page>(context, takePage, [kind, after](SandboxServer& server) { return server.list(kind, after); });
}

void Sandbox::watchKind(api::GroupKind kind, WatchForm form, QObject* context, const WatchConsumer& consume)
{
    if (form == WatchForm::Objects)
        return Cluster::watchKind(kind, form, context, consume);

    const auto pass = [consume](Result<WatchedKind> table) {
        consume(table ? *std::move(table)
                      : WatchedKind{.snapshot = api::SnapshotBuilder().build(), .error = table.error()});
    };
    const auto print = [this, context, pass, printer = std::make_shared<TablePrinter>(kind)] {
        ask<WatchedKind>(context, pass, [printer](SandboxServer& server) { return printer->catchUp(server); });
    };
    connect(this, &Cluster::snapshotChanged, context, print);
    print();
}

void Sandbox::fetchOpenApi(const std::string& apiVersion, QObject* context, Callback<std::shared_ptr<const Value>> done)
{
    ask<std::shared_ptr<const Value>>(context, std::move(done),
                                      [apiVersion](SandboxServer& server) { return server.openApi(apiVersion); });
}

void Sandbox::checkAccess(const std::string& /*verb*/, api::GroupKind kind, Atom /*ns*/, QObject* context,
                          Callback<bool> done)
{
    reply(context, std::move(done), served(kind) != nullptr);
}

void Sandbox::streamLog(const LogSource& source, QObject* context, const LogConsumer& consume, Callback<void> done)
{
    if (id() == u"demo")
        streamDemoLog(*this, source, context, consume, std::move(done));
    else
        Cluster::streamLog(source, context, consume, std::move(done));
}

void Sandbox::readUsage(const UsageQuery& query, QObject* context, Callback<UsageAnswer> done)
{
    if (id() == u"demo")
        ask<UsageAnswer>(context, std::move(done),
                         [query](SandboxServer& server) { return demoUsage(server.snapshot(), query); });
    else
        Cluster::readUsage(query, context, std::move(done));
}

void Sandbox::performWrite(Write write, QObject* context, Callback<Written> done)
{
    ask<Written>(context, std::move(done),
                 [write = std::move(write), stop = m_stop.get_token()](SandboxServer& server) {
                     return server.write(write, stop);
                 });
}

} // namespace claimboard::cluster

#include "moc_sandbox.cpp"
