#pragma once

#include "cluster/cluster.h"
#include "views/background/latestjob.h"
#include "views/drafts/analysis.h"
#include "views/drafts/devicecatalog.h"
#include "views/drafts/draftstore.h"
#include "views/drafts/secretvalues.h"

#include <QThreadPool>
#include <QTimer>

namespace claimboard::views {

/// A draft while it is open: it is judged as it changes, and kept on disk until it is submitted or discarded.
///
/// The values of Secrets stay in memory: its bases and its file have placeholders, and so has its text until the user
/// asks or types. Nothing that happens in the cluster changes its text. It must not outlive its cluster. For the GUI
/// thread.
class DraftSession : public QObject
{
    Q_OBJECT

public:
    /// A draft without an id is new, and counts as modified only once its text changes.
    DraftSession(cluster::Cluster& cluster, Draft draft, DraftStore store = DraftStore(), QObject* parent = nullptr);

    /// Leaves on disk what has been neither submitted nor discarded.
    ~DraftSession() override;

    cluster::Cluster& cluster() const { return m_cluster; }
    const Draft& draft() const { return m_draft; }
    const DraftTarget& target() const { return m_target; }
    /// Empty until catalogChanged().
    const DeviceCatalog& catalog() const { return m_catalog; }
    bool hasCatalog() const { return m_hasCatalog; }

    void setText(std::string text);
    /// Puts another manifest in the place of an entry of analysis(), which must be current.
    void replaceEntry(std::size_t index, const Value& manifest);
    bool isModified() const { return m_draft.text != m_openingText; }

    SecretValues& secrets() { return m_secrets; }
    /// Whether the text has a Secret's values, hidden or not.
    bool hasSecrets() const;
    bool showsSecrets() const { return m_showsSecrets; }
    void setShowsSecrets(bool shows);
    /// A text that comes from elsewhere, with its Secrets hidden or revealed as the user has chosen.
    std::string asShown(std::string_view text);
    /// The live object, with a Secret's values hidden.
    void fetch(const api::ObjectRef& ref, QObject* context, cluster::Callback<Value> done);

    /// Of the latest text that has been judged.
    const Analysis& analysis() const { return m_analysis; }
    bool isAnalysisCurrent() const { return m_isAnalysisCurrent; }
    /// Calls back once analysis() is that of the present text, which may be at once.
    void whenAnalysed(QObject* context, const std::function<void()>& then);

    /// The object as the user last saw it, or null for one that the draft would create.
    const Value* baseOf(const api::ObjectRef& ref) const;
    void setBase(const Value& manifest);
    /// Makes an entry that names an existing object into a change of it, which keeps the fields that it leaves out.
    void adopt(const DraftEntry& entry, const Value& live);
    /// Whether someone else has changed or deleted one of the bases since.
    bool isOutdated() const { return m_isOutdated; }

    /// Puts the object on disk with the draft, and reads it back. It may be deleted only if this succeeds.
    Result<> keepReplaced(const Value& manifest);
    void forgetReplaced(const api::ObjectRef& ref);

    Result<> save();
    /// Removes it from the disk, until it next changes.
    void discard();

signals:
    void textChanged();
    void analysed();
    void catalogChanged();
    void outdated();
    void saveFailed(const claimboard::Error& error);

private:
    void autosave();
    Draft storable();
    /// On the disk's thread, or while that is idle.
    Result<> write(const Draft& draft);
    void analyseNow();
    void fetchSchemas();
    void refreshCatalog();
    void noteChanges(const std::vector<api::ObjectChange>& changes);
    void compareWithLive(const api::ObjectRef& ref);

    cluster::Cluster& m_cluster;
    DraftStore m_store;
    std::unique_ptr<QLockFile> m_lock; ///< From when the draft is on disk.
    SecretValues m_secrets;
    bool m_showsSecrets = false;
    Draft m_draft;
    std::optional<std::string> m_openingText;
    DraftTarget m_target;
    Analysis m_analysis;
    DeviceCatalog m_catalog;
    LatestJob m_analysisJob;
    LatestJob m_catalogJob;
    QTimer m_typingPause;
    QTimer m_clusterThrottle;
    QTimer m_autosave;
    bool m_isAnalysisCurrent = false;
    bool m_hasCatalog = false;
    bool m_isCatalogStale = false;
    bool m_isOutdated = false;
    QThreadPool m_disk; ///< One thread, so that the file is written in order.
};

} // namespace claimboard::views
