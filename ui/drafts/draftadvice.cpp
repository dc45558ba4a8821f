#include "ui/drafts/draftadvice.h"

#include "authoring/rewrites.h"
#include "base/text.h"
#include "ui/readiness/gatecommands.h"
#include "ui/shell/context.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/layouts.h"
#include "views/drafts/draftsession.h"
#include "views/drafts/manifests.h"
#include "views/forms/workloads.h"
#include "views/kinds/kindtable.h"
#include "views/readiness/gates.h"

#include <QComboBox>
#include <QPushButton>

#include <algorithm>

namespace claimboard::ui {

namespace {

/// The claims and templates that a pod of the draft could name: the draft's own, and then the namespace's.
std::vector<api::ObjectRef> sourcesFor(const views::DraftSession& session, Atom ns)
{
    std::vector<api::ObjectRef> sources;
    for (const views::DraftEntry& entry : session.analysis().entries) {
        const api::GroupKind kind = entry.ref.kind;
        if (entry.ref.ns == ns && (kind == api::kind::ResourceClaim || kind == api::kind::ResourceClaimTemplate))
            sources.push_back(entry.ref);
    }
    for (const api::ObjectRef& source : views::claimSources(*session.target().snapshot, ns)) {
        if (std::ranges::count(sources, source) == 0)
            sources.push_back(source);
    }
    return sources;
}

} // namespace

bool DraftAdvice::Topic::turnsTo(const QStringList& facts)
{
    if (facts.isEmpty())
        banner->hide();
    return std::exchange(shown, facts) != facts && !facts.isEmpty();
}

DraftAdvice::DraftAdvice(Context& context, views::DraftSession& session, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_session(session)
    , m_interruption{new Banner}
    , m_change{new Banner}
    , m_definition{new Banner}
    , m_version{new Banner}
    , m_misplaced{new Banner}
{
    setLayout(
        column({m_interruption.banner, m_change.banner, m_definition.banner, m_version.banner, m_misplaced.banner}));
    connect(&session, &views::DraftSession::analysed, this, &DraftAdvice::refresh);
    connect(&session, &views::DraftSession::outdated, this, &DraftAdvice::refresh);
    hide();
}

void DraftAdvice::setMuted(bool isMuted)
{
    m_isMuted = isMuted;
    refresh();
}

void DraftAdvice::refresh()
{
    // The banners stay while the YAML does not parse, so that the editor does not move as the user types.
    if (!m_isMuted && !m_session.analysis().syntaxError) {
        adviseOnDefinition();
        adviseOnVersion();
        adviseOnMisplacedClaims();
    }
    if (!m_isMuted) {
        adviseOnInterruption();
        adviseOnChange();
    }
    setHidden(m_isMuted || layout()->isEmpty());
}

void DraftAdvice::adviseOnInterruption()
{
    QStringList names;
    for (const Value& old : m_session.draft().replaced)
        names.append(views::describe(views::refOf(old)));
    if (!m_interruption.turnsTo(names))
        return;
    m_interruption.banner->showMessage(
        Tone::Warning, tr("The replacement of %1 was not finished.").arg(names.join(QStringLiteral(", "))),
        tr("The old one may have been deleted, and is kept with this draft. Submit finishes the replacement."));
    m_interruption.banner->addButton(tr("Open the Old One"), [this] {
        std::vector<Value> manifests = m_session.draft().replaced;
        std::ranges::transform(manifests, manifests.begin(), views::creatablePart);
        views::Draft draft = views::draftOf(manifests.front());
        draft.text = views::toYamlDocuments(manifests);
        draft.server = m_session.draft().server;
        emit draftRequested(draft);
    });
}

void DraftAdvice::adviseOnChange()
{
    const QString name = m_session.cluster().name();
    if (m_change.turnsTo(m_session.isOutdated() ? QStringList(name) : QStringList())) {
        m_change.banner->showMessage(
            Tone::Neutral, tr("The object has changed in %1 since this draft began.").arg(name),
            tr("Your draft is as you left it. Submit combines both, and asks where they collide."));
    }
}

void DraftAdvice::adviseOnDefinition()
{
    cluster::Cluster& cluster = m_session.cluster();
    const bool isWanted = views::lacksReadinessDefinition(cluster) &&
                          std::ranges::any_of(m_session.analysis().entries, [](const views::DraftEntry& entry) {
                              return entry.ref.kind == api::kind::PodSchedulingReadiness;
                          });
    if (m_definition.turnsTo(isWanted ? QStringList(cluster.name()) : QStringList()))
        offerDefinition(m_context, cluster, *m_definition.banner);
}

void DraftAdvice::adviseOnVersion()
{
    const std::vector<views::DraftEntry>& entries = m_session.analysis().entries;
    const auto entry = std::ranges::find_if(entries, &views::DraftEntry::isConverted);
    QStringList facts;
    if (entry != entries.end()) {
        facts = {views::kindName(entry->ref.kind), toQString(entry->asWritten["apiVersion"].text()),
                 toQString(entry->document.value["apiVersion"].text())};
    }
    if (!m_version.turnsTo(facts))
        return;
    m_version.banner->showMessage(Tone::Neutral,
                                  tr("%1 does not serve %2 in %3.").arg(m_session.cluster().name(), facts[0], facts[1]),
                                  tr("Submit converts it to %1, and shows the difference first.").arg(facts[2]));
    m_version.banner->addButton(tr("Convert Now"), [this] {
        m_session.whenAnalysed(this, [this] {
            m_session.setText(views::withEntriesConverted(m_session.draft().text, m_session.analysis()));
        });
    });
}

void DraftAdvice::adviseOnMisplacedClaims()
{
    const std::vector<views::DraftEntry>& entries = m_session.analysis().entries;
    const auto entry = std::ranges::find_if(
        entries, [](const views::DraftEntry& each) { return !api::misplacedClaimNames(each.asWritten).empty(); });
    if (entry == entries.end()) {
        m_misplaced.turnsTo({});
        return;
    }
    const auto index = static_cast<std::size_t>(entry - entries.begin());
    const std::vector<api::ObjectRef> sources = sourcesFor(m_session, entry->ref.ns);
    QStringList names;
    for (const std::string& name : api::misplacedClaimNames(entry->asWritten))
        names.append(toQString(name));
    QStringList choices;
    for (const api::ObjectRef& source : sources)
        choices.append(views::describe({source.kind, {}, source.name}));
    if (!m_misplaced.turnsTo(names + choices + QStringList(QString::number(index))))
        return;

    Banner& banner = *m_misplaced.banner;
    banner.showMessage(
        Tone::Warning, tr("A pod names its claims in spec.resourceClaims, not in spec.resources.claims."),
        sources.empty() ? tr("Namespace %1 has no claim or template that it could mean. Create one, or add "
                             "one to this draft.")
                              .arg(toQString(entry->ref.ns))
                        : tr("Which claim or template is meant?"));
    if (sources.empty())
        return;
    std::vector<QComboBox*> boxes;
    for (const QString& name : std::as_const(names)) {
        QComboBox* box = boxes.emplace_back(new QComboBox);
        box->setAccessibleName(tr("%1 means").arg(name));
        box->setPlaceholderText(tr("%1 means…").arg(name));
        box->addItems(choices);
        banner.addWidget(box);
    }
    QPushButton* correct = banner.addButton(tr("Correct the Manifest"), [this, index, sources, boxes] {
        if (index >= m_session.analysis().entries.size())
            return;
        std::vector<api::ObjectRef> meant(boxes.size());
        std::ranges::transform(boxes, meant.begin(),
                               [&](const QComboBox* box) { return sources[box->currentIndex()]; });
        if (const Result<Value> corrected =
                api::correctMisplacedClaims(m_session.analysis().entries[index].asWritten, meant))
            m_session.replaceEntry(index, *corrected);
        else
            m_context.notify(corrected.error());
    });
    correct->setEnabled(false);
    for (QComboBox* box : boxes) {
        connect(box, &QComboBox::currentIndexChanged, correct, [correct, boxes] {
            correct->setEnabled(std::ranges::count(boxes, -1, &QComboBox::currentIndex) == 0);
        });
    }
}

} // namespace claimboard::ui
