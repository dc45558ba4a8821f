#include "probe.h"

#include "ui/devicemap/devicemap.h"
#include "ui/drafts/drafting.h"
#include "ui/forms/manifestform.h"
#include "ui/lists/objecttable.h"
#include "ui/shell/page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/cardtable.h"
#include "ui/windowfixture.h"
#include "views/drafts/draftsession.h"
#include "views/forms/startingpoints.h"
#include "views/forms/workloads.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTest>
#include <QTimer>

#include <ctime>
#include <map>

namespace claimboard::bench {

namespace {

using testing::WindowFixture;

template <typename T>
T require(T found)
{
    if (!found)
        qFatal("The window did not do as the benchmark expects.");
    return found;
}

/// VmRSS or VmHWM.
double memoryFigure(const QByteArray& name)
{
    QFile status(QStringLiteral("/proc/self/status"));
    require(status.open(QIODevice::ReadOnly));
    const QByteArray text = status.readAll();
    return text.sliced(text.indexOf(name)).simplified().split(' ').at(1).toDouble() / 1024;
}

double secondsOfThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void runEventLoop(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void runUntil(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer deadline(300'000); !condition(); runEventLoop(5))
        require(!deadline.hasExpired());
}

ui::ObjectTable* showList(WindowFixture& window, const char* plural)
{
    require(window.go(plural));
    return require(window.find<ui::ObjectTable>());
}

/// Notes how long the event loop is kept from turning, under the name of what the user is doing.
class StallWatch
{
public:
    StallWatch()
    {
        m_ticker.setTimerType(Qt::PreciseTimer);
        m_ticker.callOnTimeout([this] { tick(); });
    }

    /// Takes a step at that interval for about two seconds.
    void during(const char* activity, int interval, const std::function<void(int step)>& step)
    {
        constexpr int duration = 2000;
        m_longest = &m_longestByActivity[activity];
        m_sinceTick.start();
        m_workAtTick = secondsOfThisThread();
        m_ticker.start(2);
        for (int index = 0; index < duration / interval; ++index) {
            step(index);
            runEventLoop(interval);
        }
        m_ticker.stop();
    }

    void print() const
    {
        for (const auto& [activity, seconds] : m_longestByActivity)
            report(QStringLiteral("stall ") + QString::fromStdString(activity), seconds);
        report(QStringLiteral("work"), m_longestWork);
        report(QStringLiteral("turns"), m_turns);
        report(QStringLiteral("over"), m_turnsOverThreeFrames);
    }

private:
    void tick()
    {
        const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
        m_sinceTick.start();
        *m_longest = std::max(*m_longest, seconds);
        const double work = secondsOfThisThread();
        m_longestWork = std::max(m_longestWork, work - std::exchange(m_workAtTick, work));
        ++m_turns;
        m_turnsOverThreeFrames += seconds >= 0.05 ? 1 : 0;
    }

    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    std::map<std::string, double> m_longestByActivity;
    double* m_longest = nullptr;
    double m_workAtTick = 0;
    double m_longestWork = 0; ///< In processor time, which other programs do not lengthen.
    int m_turns = 0;
    int m_turnsOverThreeFrames = 0;
};

void scroll(const QAbstractScrollArea& view, int step)
{
    QScrollBar* bar = view.verticalScrollBar();
    bar->setValue((step * bar->pageStep() / 3) % (bar->maximum() + 1));
}

/// Types a word, and then takes it back.
void typeAndErase(QWidget* input, std::string_view word, int step)
{
    const std::size_t position = step % (2 * word.size());
    if (position < word.size())
        QTest::keyClick(input, word[position]);
    else
        QTest::keyClick(input, Qt::Key_Backspace);
}

void useList(WindowFixture& window, const char* plural, StallWatch& watch)
{
    ui::ObjectTable* table = showList(window, plural);
    runUntil([&] { return table->model()->rowCount() > 0; });
    auto* filter = require(window.find<QLineEdit>("Filter"));
    watch.during("scrolling", 16, [&](int step) { scroll(*table, step); });
    watch.during("sorting", 400, [&](int step) {
        table->sortByColumn(step + 1, step % 2 == 0 ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    watch.during("filtering", 125, [&](int step) { typeAndErase(filter, "team", step); });
}

void useMap(WindowFixture& window, StallWatch& watch)
{
    require(window.go("overview"));
    const ui::DeviceMap* map = require(window.find<ui::DeviceMap>());
    watch.during("panning", 16, [&](int step) { scroll(*map, step); });
}

void useForm(WindowFixture& window, cluster::Cluster& cluster, StallWatch& watch)
{
    const Value blank = views::blankManifest(cluster, api::kind::ResourceClaim, Atom("team-0"));
    ui::openDraft(window.context(), cluster, views::draftOf(blank), ui::DraftView::Form);
    auto* form = require(window.find<ui::ManifestForm>());
    runUntil([&] { return form->session().hasCatalog(); });
    require(window.choose("Device class", "gpu.example.com"));
    QWidget* name = require(window.find("Name"));
    watch.during("typing", 125, [&](int step) { typeAndErase(name, "test", step); });
    form->session().discard();
    window.context().finishTask(window.page());
}

/// The figure with which a card's subtitle begins. Nothing before the card has one.
std::optional<int> podsShownBy(const ui::Page& page, const QString& cardTitle)
{
    static const QRegularExpression pods(QStringLiteral("^(\\d+) pod"));
    for (const ui::Card* card : page.findChildren<ui::Card*>()) {
        if (card->title() != cardTitle)
            continue;
        for (const QLabel* label : card->findChildren<QLabel*>()) {
            if (const QRegularExpressionMatch match = pods.match(label->text()); match.hasMatch())
                return match.captured(1).toInt();
        }
    }
    return std::nullopt;
}

/// The total of the model in the Overview's table.
std::optional<int> devicesShownBy(const ui::Page& page, QStringView model)
{
    for (const ui::CardTable* table : page.findChildren<ui::CardTable*>()) {
        for (const views::CellRow& row : table->rows()) {
            if (row.size() > 2 && row.front().text == model)
                return row[2].text.toInt();
        }
    }
    return std::nullopt;
}

/// How old a page's figure is, by the server's latecomers, which are named for the moment at which they are sent.
class LagWatch
{
public:
    /// `others` is the part of the figure that are no latecomers.
    LagWatch(const cluster::Cluster& cluster, api::GroupKind kind, Atom ns, int others)
        : m_cluster(cluster)
        , m_kind(kind)
        , m_ns(ns)
        , m_others(others)
    {
    }

    void note(std::optional<int> shown)
    {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        if (shown > m_others) {
            const api::SnapshotPtr snapshot = m_cluster.snapshot();
            const auto newest = std::next(snapshot->table(m_kind).lowerBound({m_ns, prefix}), *shown - m_others - 1);
            require(newest->first.name.starts_with(prefix));
            m_shownUpTo = std::stoll(newest->first.name.substr(prefix.size()));
        }
        m_longest = std::max(m_longest, now - m_shownUpTo);
    }

    double longestSeconds() const { return static_cast<double>(m_longest) / 1000; }

private:
    static inline const std::string prefix = "late-";

    const cluster::Cluster& m_cluster;
    api::GroupKind m_kind;
    Atom m_ns;
    int m_others;
    qint64 m_shownUpTo = QDateTime::currentMSecsSinceEpoch();
    qint64 m_longest = 0;
};

} // namespace

void showOverview(const QStringList& arguments)
{
    WindowFixture window;
    require(window.openFiles(arguments));
    require(window.go("overview"));
    runUntil([&] { return devicesShownBy(*window.page(), u"gpu.example.com").has_value(); });
    testing::waitForWorkers();
    report(QStringLiteral("peak"), memoryFigure("VmHWM"));
}

void watchWaiting(const QStringList& arguments)
{
    WindowFixture window(arguments.at(1));
    require(window.go("namespaces"));
    const cluster::Cluster& cluster = *require(window.openContext());
    report(QStringLiteral("synced"));

    const api::SnapshotPtr first = cluster.snapshot();
    const auto isEarly = [](const auto& entry) { return !entry.first.name.starts_with("late-"); };
    const auto early =
        static_cast<int>(std::count_if(first->pendingPods().begin(), first->pendingPods().end(), isEarly));
    StallWatch stalls;
    const auto stayOn = [&](const char* route, const std::function<void()>& look) {
        require(window.go(route));
        for (const QDeadlineTimer end(static_cast<qint64>(arguments.at(0).toDouble() * 1000)); !end.hasExpired();)
            stalls.during(route, 20, [&](int) { look(); });
    };

    LagWatch attention(cluster, api::kind::Pod, Atom("team-1"), early);
    LagWatch counts(cluster, api::kind::ResourceSlice, {}, 0);
    stayOn("overview", [&] {
        attention.note(podsShownBy(*window.page(), QStringLiteral("Needs attention")));
        counts.note(devicesShownBy(*window.page(), u"late.example.com"));
    });
    LagWatch queue(cluster, api::kind::Pod, Atom("team-1"), early);
    stayOn("queue", [&] { queue.note(podsShownBy(*window.page(), QStringLiteral("Waiting"))); });

    report(QStringLiteral("lag attention"), attention.longestSeconds());
    report(QStringLiteral("lag counts"), counts.longestSeconds());
    report(QStringLiteral("lag queue"), queue.longestSeconds());
    stalls.print();
    report(QStringLiteral("done"));
}

void browse(const QStringList& arguments)
{
    WindowFixture window(arguments.at(0));
    const cluster::Cluster* cluster = window.catalog().openContext(orStop(window.catalog().kubeconfig().choose()));
    const ui::ObjectTable* claims = showList(window, "resourceclaims");
    bool hasClaims = false;
    bool isSynced = false;
    runUntil([&] {
        if (!hasClaims && (hasClaims = claims->model()->rowCount() == arguments.at(1).toInt())) {
            claims->viewport()->repaint();
            report(QStringLiteral("claims"));
        }
        if (!isSynced && (isSynced = cluster->status().state == cluster::Status::State::Live))
            report(QStringLiteral("synced"));
        return hasClaims && isSynced;
    });

    for (const char* plural : {"resourceslices", "pods", "nodes"}) {
        const ui::ObjectTable* table = showList(window, plural);
        runUntil([&] { return table->model()->rowCount() > 0; });
        runEventLoop(500);
    }
    report(QStringLiteral("peak"), memoryFigure("VmHWM"));

    constexpr int idleSeconds = 5;
    const std::clock_t before = std::clock();
    runEventLoop(idleSeconds * 1000);
    report(QStringLiteral("idle"), static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / idleSeconds);
}

void useWindow(const QStringList& arguments)
{
    const bool isLive = arguments.at(1) == u"--kubeconfig";
    WindowFixture window(isLive ? arguments.at(2) : QString());
    cluster::Cluster* cluster = require(isLive ? window.openContext() : window.openFiles(arguments.sliced(1)));
    report(QStringLiteral("synced"));

    StallWatch watch;
    const QDeadlineTimer end(static_cast<qint64>(arguments.at(0).toDouble() * 1000));
    const bool hasPods = !cluster->snapshot()->table(api::kind::Pod).empty();
    for (int round = 0; round < 3 || !end.hasExpired(); ++round) {
        useList(window, round % 2 == 0 ? "resourceclaims" : hasPods ? "pods" : "resourceslices", watch);
        useMap(window, watch);
        useForm(window, *cluster, watch);
        report(QStringLiteral("memory %1").arg(round), memoryFigure("VmRSS"));
    }
    watch.print();
    report(QStringLiteral("done"));
}

} // namespace claimboard::bench
