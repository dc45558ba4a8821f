#include "views/drafts/draftsession.h"

#include "authoring/conversion.h"
#include "base/text.h"
#include "cluster/secrets.h"
#include "views/cells/wording.h"
#include "views/drafts/manifests.h"
#include "views/drafts/secrettext.h"

#include <QPointer>
#include <QUuid>

#include <algorithm>

namespace claimboard::views {

namespace {

void setUpSingleShot(QTimer& timer, int milliseconds)
{
    timer.setSingleShot(true);
    timer.setInterval(milliseconds);
}

/// `whole` without the members that `pattern` lacks.
Value partNamedBy(const Value& whole, const Value& pattern)
{
    if (!whole.isObject() || !pattern.isObject())
        return whole;
    Value part = Value::object();
    for (const Value::Member& member : whole.members()) {
        if (const Value* named = pattern.find(member.key))
            part.set(member.key, partNamedBy(member.value, *named));
    }
    return part;
}

void eraseManifest(std::vector<Value>& manifests, const api::ObjectRef& ref)
{
    std::erase_if(manifests, [&](const Value& manifest) { return refOf(manifest) == ref; });
}

} // namespace

DraftSession::DraftSession(cluster::Cluster& cluster, Draft draft, DraftStore store, QObject* parent)
    : QObject(parent)
    , m_cluster(cluster)
    , m_store(std::move(store))
    , m_draft(std::move(draft))
{
    m_draft.text = asShown(m_draft.text);
    for (Value& base : m_draft.bases) {
        // The values of a recovered draft can be shown again if the cluster still has them.
        if (!placeholderFieldsOf(base).empty())
            fetch(refOf(base), this, [this](const Result<Value>& /*live*/) { analyseNow(); });
        base = m_secrets.hide(std::move(base));
    }

    if (m_draft.id.isEmpty()) {
        m_draft.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        m_draft.clusterId = cluster.id();
        m_draft.clusterName = cluster.name();
        m_openingText = m_draft.text;
    } else {
        m_lock = m_store.lock(m_draft);
    }
    Q_ASSERT(m_draft.clusterId == cluster.id());
    m_target.ns = m_draft.ns.isEmpty() ? Atom("default") : m_draft.ns;

    setUpSingleShot(m_typingPause, 120);
    setUpSingleShot(m_clusterThrottle, 1000);
    setUpSingleShot(m_autosave, 500);
    connect(&m_typingPause, &QTimer::timeout, this, &DraftSession::analyseNow);
    connect(&m_clusterThrottle, &QTimer::timeout, this, [this] {
        if (std::exchange(m_isCatalogStale, false))
            refreshCatalog();
        analyseNow();
    });
    m_disk.setMaxThreadCount(1);
    connect(&m_autosave, &QTimer::timeout, this, &DraftSession::autosave);
    connect(&cluster, &cluster::Cluster::snapshotChanged, this, &DraftSession::noteChanges);
    connect(&cluster, &cluster::Cluster::servedKindsChanged, this, [this] {
        // A submission must not act on what was judged before the cluster's kinds were known.
        m_isAnalysisCurrent = false;
        m_analysisJob.cancel();
        analyseNow();
    });
    refreshCatalog();
    analyseNow();
}

DraftSession::~DraftSession()
{
    if (m_autosave.isActive())
        autosave();
    m_disk.waitForDone();
}

void DraftSession::autosave()
{
    m_draft.savedAt = currentTime();
    m_disk.start([this, draft = storable(), isWanted = isModified() || !m_draft.replaced.empty()] {
        if (!isWanted)
            m_store.remove(draft);
        else if (const Result<> saved = write(draft); !saved)
            QMetaObject::invokeMethod(this, [this, saved] { emit saveFailed(saved.error()); });
    });
}

Draft DraftSession::storable()
{
    Draft stored = m_draft;
    stored.text = withSecretsHidden(stored.text, m_secrets);
    return stored;
}

Result<> DraftSession::write(const Draft& draft)
{
    Result<> saved = m_store.save(draft);
    if (saved && !m_lock)
        m_lock = m_store.lock(draft);
    return saved;
}

void DraftSession::setText(std::string text)
{
    if (text == m_draft.text)
        return;
    m_draft.text = std::move(text);
    m_isAnalysisCurrent = false;
    m_analysisJob.cancel();
    m_typingPause.start();
    if (!m_autosave.isActive())
        m_autosave.start();
    emit textChanged();
}

void DraftSession::replaceEntry(std::size_t index, const Value& manifest)
{
    if (m_isAnalysisCurrent && index < m_analysis.entries.size())
        setText(asShown(withEntryReplaced(m_draft.text, m_analysis, index, manifest)));
}

bool DraftSession::hasSecrets() const
{
    const auto hasValues = [](const DraftEntry& entry) { return !cluster::secretFieldsOf(entry.asWritten).empty(); };
    return std::ranges::any_of(m_analysis.entries, hasValues) || toQString(m_draft.text).contains(placeholderPattern());
}

void DraftSession::setShowsSecrets(bool shows)
{
    m_showsSecrets = shows;
    std::string text = asShown(m_draft.text);
    if (!isModified())
        m_openingText = text;
    setText(std::move(text));
}

std::string DraftSession::asShown(std::string_view text)
{
    return m_showsSecrets ? withSecretsRevealed(text, m_secrets) : withSecretsHidden(text, m_secrets);
}

void DraftSession::fetch(const api::ObjectRef& ref, QObject* context, cluster::Callback<Value> done)
{
    m_cluster.fetch(ref, context, [session = QPointer(this), ref, done = std::move(done)](Result<Value> live) {
        if (!session)
            return;
        if (const Value* base = session->baseOf(ref); base && live)
            session->m_secrets.relearn(*base, *live);
        if (live)
            *live = session->m_secrets.hide(*live);
        done(std::move(live));
    });
}

void DraftSession::whenAnalysed(QObject* context, const std::function<void()>& then)
{
    if (m_isAnalysisCurrent) {
        then();
        return;
    }
    connect(this, &DraftSession::analysed, context, then, Qt::SingleShotConnection);
    if (m_typingPause.isActive())
        analyseNow();
}

void DraftSession::analyseNow()
{
    m_typingPause.stop();
    m_target.snapshot = m_cluster.snapshot();
    m_target.servedVersions.clear();
    m_target.clusterScopedKinds.clear();
    for (const auto& [kind, served] : m_cluster.servedKinds()) {
        m_target.servedVersions[kind] = served.apiVersions;
        if (!served.isNamespaced)
            m_target.clusterScopedKinds.insert(kind);
    }
    m_target.knownPlaceholders = m_secrets.placeholders();
    for (const Value& base : m_draft.bases) {
        for (const FieldPath& field : placeholderFieldsOf(base))
            m_target.knownPlaceholders.insert(field.find(base)->string());
    }
    m_analysisJob.refresh(
        [text = m_draft.text, target = m_target](const std::stop_token&) { return analyse(text, target); },
        [this](Analysis analysis) {
            m_analysis = std::move(analysis);
            m_isAnalysisCurrent = true;
            fetchSchemas();
            emit analysed();
        });
}

void DraftSession::fetchSchemas()
{
    for (const DraftEntry& entry : m_analysis.entries) {
        const std::string apiVersion = entry.document.value["apiVersion"].string();
        if (entry.obstacle || !m_target.openApi.emplace(apiVersion, nullptr).second)
            continue;
        // Our own schemas serve until it arrives, and in its place if it does not.
        m_cluster.fetchOpenApi(apiVersion, this, [this, apiVersion](Result<std::shared_ptr<const Value>> document) {
            if (document) {
                m_target.openApi[apiVersion] = std::move(*document);
                analyseNow();
            }
        });
    }
}

void DraftSession::refreshCatalog()
{
    m_catalogJob.refresh([snapshot = m_cluster.snapshot()](const std::stop_token&) { return DeviceCatalog(*snapshot); },
                         [this](DeviceCatalog catalog) {
                             m_catalog = std::move(catalog);
                             m_hasCatalog = true;
                             emit catalogChanged();
                         });
}

void DraftSession::noteChanges(const std::vector<api::ObjectChange>& changes)
{
    for (const api::ObjectChange& change : changes) {
        const api::Object& object = change.object();
        if (object.kind == api::kind::ResourceSlice || object.kind == api::kind::DeviceClass)
            m_isCatalogStale = true;
        if (!m_isOutdated && object.kind == m_draft.kind && baseOf(object.ref()))
            compareWithLive(object.ref());
    }
    if (!m_clusterThrottle.isActive())
        m_clusterThrottle.start();
}

void DraftSession::compareWithLive(const api::ObjectRef& ref)
{
    fetch(ref, this, [this, ref](const Result<Value>& live) {
        const bool differs = live ? creatablePart(*live) != creatablePart(*baseOf(ref))
                                  : live.error().category == Error::Category::NotFound;
        if (differs && !std::exchange(m_isOutdated, true))
            emit outdated();
    });
}

const Value* DraftSession::baseOf(const api::ObjectRef& ref) const
{
    const auto found = std::ranges::find(m_draft.bases, ref, [](const Value& base) { return refOf(base); });
    return found != m_draft.bases.end() ? &*found : nullptr;
}

void DraftSession::setBase(const Value& manifest)
{
    eraseManifest(m_draft.bases, refOf(manifest));
    m_draft.bases.push_back(m_secrets.hide(readablePart(manifest)));
    m_isOutdated = false;
    m_autosave.start();
}

void DraftSession::adopt(const DraftEntry& entry, const Value& live)
{
    const Result<Value> comparable = api::convert(live, entry.document.value["apiVersion"].text());
    Value base = partNamedBy(comparable ? *comparable : live, entry.document.value);
    base.edit("metadata").set("uid", live["metadata"]["uid"]);
    setBase(base);
}

Result<> DraftSession::keepReplaced(const Value& manifest)
{
    const std::vector<Value> before = m_draft.replaced;
    eraseManifest(m_draft.replaced, refOf(manifest));
    m_draft.replaced.push_back(readablePart(manifest));
    const Result<> saved = save();
    const Result<> kept = saved ? m_store.verify(storable()) : saved;
    if (!kept)
        m_draft.replaced = before;
    // A file that does not read back has taken the place of one that did.
    if (saved && !kept && !save())
        m_autosave.start();
    return kept;
}

void DraftSession::forgetReplaced(const api::ObjectRef& ref)
{
    eraseManifest(m_draft.replaced, ref);
    m_autosave.start();
}

Result<> DraftSession::save()
{
    m_autosave.stop();
    m_disk.waitForDone();
    m_draft.savedAt = currentTime();
    return write(storable());
}

void DraftSession::discard()
{
    m_autosave.stop();
    m_disk.waitForDone();
    m_store.remove(m_draft);
}

} // namespace claimboard::views
