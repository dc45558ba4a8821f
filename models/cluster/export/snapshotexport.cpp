#include "cluster/export/snapshotexport.h"

#include "api/filesource.h"
#include "cluster/export/redaction.h"
#include "cluster/export/snapshotinfo.h"
#include "manifest/json/json.h"
#include "manifest/yaml/yaml.h"
#include "simulation/kindsread.h"

#include <QPointer>

#include <deque>

namespace claimboard::cluster {

namespace {

/// One export under way. It is a child of the caller's context, and the context of its own requests.
class SnapshotExport : public QObject
{
public:
    SnapshotExport(Cluster& cluster, SnapshotFormat format, SnapshotSink sink, QObject* context, Callback<void> done)
        : QObject(context)
        , m_cluster(&cluster)
        , m_format(format)
        , m_sink(std::move(sink))
        , m_done(std::move(done))
    {
        connect(&cluster, &QObject::destroyed, this, &QObject::deleteLater);
        QMetaObject::invokeMethod(
            this, [this] { begin(); }, Qt::QueuedConnection);
    }

private:
    void begin();
    void exportNextKind();
    void writeItems(std::vector<Value> items);
    void write(std::string_view text);
    void finish(const Result<>& result);
    bool isJson() const { return m_format == SnapshotFormat::Json; }

    QPointer<Cluster> m_cluster;
    SnapshotFormat m_format;
    SnapshotSink m_sink;
    Callback<void> m_done;
    SnapshotInfo m_info;
    std::deque<api::GroupKind> m_kinds;
    bool m_hasItems = false;
};

void SnapshotExport::begin()
{
    if (!m_cluster)
        return;
    const api::SnapshotPtr snapshot = m_cluster->snapshot();
    m_info = {.release = snapshot->release(),
              .taken = QDateTime::currentSecsSinceEpoch(),
              .isOfDump = snapshot->fileSource() && snapshot->fileSource()->isDump};
    for (const api::ApiKind& kind : api::apiKinds()) {
        if (!engine::isWatched(kind) && snapshot->table(kind.name).empty())
            continue;
        const api::Coverage coverage = snapshot->coverage(kind.name);
        m_info.coverage[kind.name] = coverage;
        if (coverage != api::Coverage::Forbidden && coverage != api::Coverage::NotServed &&
            m_cluster->served(kind.name))
            m_kinds.push_back(kind.name);
    }
    // As in kubectl's YAML the kind comes last, so that a file cut even inside its first item is no valid List.
    write(isJson() ? R"({"apiVersion":"v1","kind":"List","items":[)" : "apiVersion: v1\nitems:\n");
    writeItems({m_info.toManifest()});
    exportNextKind();
}

void SnapshotExport::exportNextKind()
{
    if (!m_done || !m_cluster)
        return;
    if (m_kinds.empty()) {
        writeItems({SnapshotInfo::endMarker()});
        write(isJson() ? "\n]}\n" : "kind: List\n");
        finish({});
        return;
    }
    const api::GroupKind kind = m_kinds.front();
    m_kinds.pop_front();
    const auto onEnd = [this, kind](const Result<>& listed) {
        // A forbidden kind is no error if the SnapshotInfo already records it as incomplete.
        if (listed ||
            (listed.error().category == Error::Category::Forbidden && m_info.coverage[kind] != api::Coverage::Complete))
            exportNextKind();
        else
            finish(listed);
    };
    const auto onPage = [this, kind, snapshot = m_cluster->snapshot()](std::vector<Value> page) {
        // A node that only slices name would be read back as a real one, without room for any pod.
        const auto isImplied = [&](const Value& item) {
            const auto* node = snapshot->find<api::Node>({}, item["metadata"]["name"].text());
            return node && node->isImplied;
        };
        if (kind == api::kind::Node)
            std::erase_if(page, isImplied);
        std::ranges::for_each(page, redact);
        writeItems(std::move(page));
    };
    m_cluster->fetchAll(kind, this, onPage, onEnd);
}

void SnapshotExport::writeItems(std::vector<Value> items)
{
    if (items.empty())
        return;
    if (!isJson()) {
        write(toYaml(Value(std::move(items))));
        return;
    }
    std::string text;
    for (const Value& item : items)
        text.append(std::exchange(m_hasItems, true) ? ",\n" : "\n").append(toJson(item));
    write(text);
}

void SnapshotExport::write(std::string_view text)
{
    if (!m_done)
        return;
    if (const Result<> written = m_sink(text); !written)
        finish(written);
}

void SnapshotExport::finish(const Result<>& result)
{
    if (!m_done)
        return;
    // Queued, because the callback may destroy the context, and this object with it.
    const auto report = [this, done = std::exchange(m_done, {}), result] {
        deleteLater();
        done(result);
    };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

} // namespace

void exportSnapshot(Cluster& cluster, SnapshotFormat format, SnapshotSink sink, QObject* context, Callback<void> done)
{
    new SnapshotExport(cluster, format, std::move(sink), context, std::move(done));
}

} // namespace claimboard::cluster
