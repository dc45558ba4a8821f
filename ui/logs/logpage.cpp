#include "ui/logs/logpage.h"

#include "base/files.h"
#include "base/text.h"
#include "ui/logs/logview.h"
#include "ui/shell/actions.h"
#include "ui/shell/context.h"
#include "ui/shell/registry.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/card.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pageheader.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>

namespace claimboard::ui {

namespace {

std::array<Actions::Shortcut, 2> logShortcuts()
{
    return {{{QStringLiteral("log.search"), LogPage::tr("Search the log"), Qt::CTRL | Qt::Key_F},
             {QStringLiteral("log.save"), LogPage::tr("Save the log"), Qt::CTRL | Qt::Key_S}}};
}

QComboBox* logChoiceBox(const QString& name, QWidget* parent)
{
    auto* box = new QComboBox(parent);
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(9 * Theme::controlHeight());
    return box;
}

/// The entry for all has no data. What is chosen stays listed, even if it has gone.
void listLogChoices(QComboBox& box, const QString& all, QStringList names, const std::string& chosen)
{
    if (!chosen.empty() && !names.contains(toQString(chosen)))
        names.append(toQString(chosen));
    if (box.view()->isVisible() || (box.count() > 0 && box.property("names").toStringList() == names))
        return;
    box.setProperty("names", names);
    box.clear();
    if (names.size() != 1 || chosen.empty())
        box.addItem(all);
    for (const QString& name : names)
        box.addItem(name, name);
    box.setCurrentIndex(std::max(box.findData(toQString(chosen)), 0));
}

} // namespace

void LogPage::open(Context& context, cluster::Cluster& cluster, const views::LogQuery& query)
{
    context.beginTask(new LogPage(context, cluster, query), &cluster);
}

LogPage::LogPage(Context& context, cluster::Cluster& cluster, views::LogQuery query)
    : Page(context, tr("Logs of %1").arg(toQString(query.subject.key().toString())))
    , m_cluster(cluster)
    , m_query(std::move(query))
    , m_pod(logChoiceBox(tr("Pod"), this))
    , m_container(logChoiceBox(tr("Container"), this))
    , m_previous(new QCheckBox(tr("Previous run")))
    , m_search(new QLineEdit)
    , m_follow(new QCheckBox(tr("Follow")))
    , m_times(new QCheckBox(tr("Timestamps")))
    , m_wrap(new QCheckBox(tr("Wrap")))
    , m_trouble(new Banner(this))
    , m_view(new LogView)
    , m_count((new Label)->muted()->elided())
{
    if (m_query.container.empty())
        m_query.container = views::firstContainerOf(views::podsWithLogs(*cluster.snapshot(), m_query.subject));
    addWidgets();
    connectControls();
    listChoices();
    subscribe();
}

void LogPage::addWidgets()
{
    header()->setSubtitle(tr("in %1").arg(m_cluster.name()));
    header()->addControl(button(tr("Save…"), ButtonLook::Plain, this, [this] { save(); }));
    header()->addControl(button(tr("Close"), ButtonLook::Plain, this, [this] { context().finishTask(this); }));
    m_pod->setHidden(m_query.subject.kind == api::kind::Pod);
    m_previous->setChecked(m_query.isPrevious);
    m_search->setAccessibleName(tr("Search the log"));
    m_search->setPlaceholderText(m_search->accessibleName());

    auto* card = new Card;
    card->add({m_view, 1});
    card->layout()->setContentsMargins(space::m, space::s, space::s, space::s);
    body()->addLayout(row({m_pod, m_container, m_previous, {m_search, 1}}, space::m));
    body()->addWidget(m_trouble);
    body()->addLayout(column({{card, 1}, row({{m_count, 1}, m_follow, m_times, m_wrap}, space::l)}), 1);
    setFocusProxy(m_view);
}

void LogPage::connectControls()
{
    const auto choose = [this] {
        m_query.pod = m_pod->currentData().toString().toStdString();
        m_query.container = m_container->currentData().toString().toStdString();
        m_query.isPrevious = m_previous->isChecked();
        subscribe();
    };
    connect(m_pod, &QComboBox::activated, this, choose);
    connect(m_container, &QComboBox::activated, this, choose);
    connect(m_previous, &QCheckBox::toggled, this, choose);
    connect(m_search, &QLineEdit::textChanged, this, &LogPage::search);
    connect(m_follow, &QCheckBox::toggled, this, &LogPage::takeLines);
    connect(m_view, &LogView::leftEnd, this, [this] { m_follow->setChecked(false); });
    connect(m_times, &QCheckBox::toggled, m_view, &LogView::setShowsTimes);
    connect(m_wrap, &QCheckBox::toggled, m_view, &LogView::setWraps);
    connect(m_wrap, &QCheckBox::toggled, this, &LogPage::showLines);
    connect(&m_cluster, &cluster::Cluster::snapshotChanged, this, &LogPage::listChoices);

    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (m_isBehind)
            takeLines();
    });
    const auto [find, keep] = logShortcuts();
    context().actions().addTo(this, find.id, find.text, find.keys, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    context().actions().addTo(this, keep.id, keep.text, keep.keys, [this] { save(); });
}

void LogPage::listChoices()
{
    const api::SnapshotPtr snapshot = m_cluster.snapshot();
    const std::vector<const api::Pod*> pods = views::podsWithLogs(*snapshot, m_query.subject);
    QStringList names;
    for (const api::Pod* pod : pods)
        names.append(toQString(pod->name));
    listLogChoices(*m_pod, tr("All pods"), names, m_query.pod);
    listLogChoices(*m_container, tr("All containers"), views::containersOf(pods), m_query.container);
}

void LogPage::subscribe()
{
    m_feed = std::make_unique<views::LogFeed>(m_cluster, m_query);
    connect(m_feed.get(), &views::LogFeed::changed, this, &LogPage::takeLines);
    m_follow->setChecked(true);
    m_rest.stop();
    takeLines();
}

void LogPage::takeLines()
{
    constexpr qsizetype mostTroubles = 3;
    const QStringList troubles = m_feed->troubles().mid(0, mostTroubles);
    m_trouble->showMessage(Tone::Warning, troubles.value(0), troubles.mid(1).join(u'\n'));
    m_isBehind = m_rest.isActive();
    if (m_isBehind || !m_follow->isChecked())
        return;
    // However fast the lines come, showing them takes a bounded share of the window's time.
    QElapsedTimer clock;
    clock.start();
    m_lines = m_feed->lines();
    showLines();
    m_rest.start(static_cast<int>(4 * clock.elapsed()));
}

void LogPage::showLines()
{
    m_view->setLines(m_lines.matching(m_search->text()));
    if (m_follow->isChecked())
        m_view->scrollToEnd();

    const auto held = static_cast<int>(m_lines.lines.size());
    QString count = m_search->text().isEmpty() ? tr("%n line(s).", nullptr, held)
                                               : tr("%1 of %n line(s).", nullptr, held).arg(m_view->lines().size());
    if (m_lines.hasDroppedAny)
        count += u' ' + tr("Older ones were dropped.");
    m_count->setText(held > 0 ? count : m_feed->hasStreams() ? tr("No lines so far.") : tr("No pod has started."));
}

void LogPage::search()
{
    const views::LogLinePtr current = m_view->currentLine();
    m_view->setNeedle(m_search->text());
    showLines();
    // Clearing the search shows what stands around the line that was found.
    if (current && !m_follow->isChecked())
        m_view->goTo(current);
}

void LogPage::save()
{
    const auto write = [this](const QString& path) {
        std::string text;
        for (const views::LogLinePtr& line : m_view->lines())
            text += line->toString(m_times->isChecked()).toStdString() + '\n';
        context().notifySaved(path, writeFileAtomically(path, text));
    };
    chooseFileToSave(this, tr("Save the log"), tr("Logs (*.log)"), toQString(m_query.subject.name + ".log"), write);
}

void registerLogs(Registry& registry)
{
    const auto open = [](Context& context, cluster::Cluster& cluster, const api::ObjectRef& ref) {
        LogPage::open(context, cluster, {ref});
    };
    const auto hasNode = [](const api::Object& object) { return api::objectAs<api::Pod>(&object)->isBound(); };
    registry.objectActions.push_back({api::kind::Pod, LogPage::tr("Logs"), open, {}, hasNode});
    for (const api::WorkloadKind& workload : api::workloadKinds())
        registry.objectActions.push_back({workload.kind, LogPage::tr("Logs"), open});
    registry.services.emplace_back([](Context& context) {
        for (const Actions::Shortcut& shortcut : logShortcuts())
            context.actions().describe(shortcut.id, shortcut.text, shortcut.keys);
    });
}

} // namespace claimboard::ui
