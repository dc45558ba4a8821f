#include "cluster/sandbox/snapshotloader.h"

#include "api/codec/decode.h"
#include "api/filesource.h"
#include "api/impliednodes.h"
#include "authoring/apiversions.h"
#include "base/files.h"
#include "base/text.h"
#include "cluster/export/snapshotinfo.h"
#include "cluster/sandbox/releaseevidence.h"
#include "manifest/json/json.h"
#include "scheduler/wording.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <mutex>
#include <set>

namespace claimboard::cluster {

namespace {

class SnapshotLoader
{
    Q_DECLARE_TR_FUNCTIONS(SnapshotLoader)

public:
    explicit SnapshotLoader(const LoadOptions& options)
        : m_options(options)
    {
    }

    Result<> read(const QString& path, const StreamControl& control)
    {
        std::vector<Item> items;
        std::mutex mutex;
        const auto collect = [&](std::size_t position, Document&& document) {
            Item item = decodeItem(position, document);
            const std::scoped_lock lock(mutex);
            items.push_back(std::move(item));
        };
        if (Result<> streamed = streamDocuments(path, collect, control); !streamed)
            return streamed;

        if (items.empty()) {
            const Place place{displayNameOfFile(path)};
            // A failed export leaves such a file, which must not pass for a cluster where nothing is wrong.
            if (const QFileInfo file(path); file.isFile() && file.size() == 0)
                m_emptyFile = Error::badInput(tr("The file is empty."), place);
            add({.warnings = {{place, tr("There is no Kubernetes object in it.")}}});
        }
        std::ranges::sort(items, {}, &Item::position);
        if (Result<> whole = checkSnapshots(items); !whole)
            return whole;
        for (Item& item : items)
            add(std::move(item));
        return {};
    }

    Result<LoadedSnapshot> finish() &&
    {
        if (m_emptyFile && !m_hasObjects)
            return *m_emptyFile;
        addImpliedNodes();
        if (m_info)
            m_info->applyTo(m_builder);
        else
            api::markAsDump(m_builder);
        for (const api::GroupKind kind : m_kindsWithLosses)
            m_builder.setCoverage(kind, api::Coverage::Partial);
        m_builder.setRelease(api::withGates(releaseOfFiles(), m_options.gates));
        m_loaded.snapshot = m_builder.build();
        warnOfMissingClaims(m_loaded.snapshot->fileSource()->namespacesLackingClaims);
        if (m_warningCount > maxWarnings) {
            m_loaded.warnings.push_back(
                {{},
                 tr("%n more warning(s) (is|are) not shown.", nullptr, m_warningCount - maxWarnings),
                 Problem::Severity::Warning});
        }
        return std::move(m_loaded);
    }

private:
    static constexpr int maxWarnings = 100;

    struct Item {
        std::size_t position = 0;
        api::ObjectPtr object;   ///< Null for one that cannot be kept.
        api::GroupKind lostKind; ///< The kind of that one.
        std::string json;
        std::vector<Problem> warnings;
        std::unique_ptr<Result<SnapshotInfo>> info; ///< In place of an object.
        bool isEndMarker = false;
        QString file; ///< Of an info or an end marker.
    };

    /// Refuses a saved snapshot of an unknown version, or one whose end is missing.
    static Result<> checkSnapshots(const std::vector<Item>& items)
    {
        const Item* unfinished = nullptr;
        for (const Item& item : items) {
            if (item.info && !*item.info)
                return item.info->error();
            if (item.info && unfinished)
                break;
            if (item.info && (*item.info)->hasEndMarker())
                unfinished = &item;
            else if (item.isEndMarker && unfinished && item.file == unfinished->file)
                unfinished = nullptr;
        }
        if (!unfinished)
            return {};
        return Error{.message = tr("The snapshot has no end marker, so it was cut short and lacks objects."),
                     .nextStep = tr("Copy or save it again."),
                     .place = {.file = unfinished->file}};
    }

    static Result<SnapshotInfo> readInfo(const Document& document)
    {
        Result<SnapshotInfo> info = SnapshotInfo::read(document.value);
        if (info)
            return info;
        Error error = info.error();
        error.place = document.locate(error.place.field.toStdString());
        return error;
    }

    /// Runs on the reader's threads.
    Item decodeItem(std::size_t position, Document& document) const
    {
        Item item{.position = position};
        if (SnapshotInfo::describes(document.value))
            item.info = std::make_unique<Result<SnapshotInfo>>(readInfo(document));
        item.isEndMarker = SnapshotInfo::isEndMarker(document.value);
        if (item.info || item.isEndMarker) {
            item.file = document.locate({}).file;
            return item;
        }
        item.object = api::decode(document.value, m_options.defaultNamespace, &item.warnings);
        if (const api::GroupKind meant = api::kindMeantBy(item.object->kind, item.object->apiVersion);
            !meant.isEmpty()) {
            item.warnings.push_back({{.field = QStringLiteral("kind")},
                                     tr("This is left out, because the kind is spelt %1.").arg(toQString(meant))});
            item.lostKind = meant;
            item.object.reset();
        } else if (item.object->name.empty()) {
            item.warnings.push_back({{.field = QStringLiteral("metadata.name")},
                                     tr("This %1 has no name, so it is left out.").arg(toQString(item.object->kind))});
            item.lostKind = item.object->kind;
            item.object.reset();
        }
        for (Problem& warning : item.warnings)
            warning.place = document.locate(warning.place.field.toStdString());
        std::ranges::move(document.warnings, std::back_inserter(item.warnings));

        if (item.object && m_options.keepManifests) {
            document.value.edit("metadata").set("name", item.object->name);
            if (!item.object->ns.isEmpty())
                document.value.edit("metadata").set("namespace", item.object->ns);
            item.json = toJson(document.value);
            item.json.shrink_to_fit();
        }
        return item;
    }

    void add(Item item)
    {
        for (Problem& warning : item.warnings) {
            warning.severity = Problem::Severity::Warning;
            if (++m_warningCount <= maxWarnings)
                m_loaded.warnings.push_back(std::move(warning));
        }
        if (item.info)
            m_info = **item.info;
        if (api::findApiKind(item.lostKind))
            m_kindsWithLosses.insert(item.lostKind);
        if (!item.object)
            return;

        m_hasObjects = true;
        m_evidence.consider(*item.object);
        m_features.observe(*item.object);
        if (m_options.keepManifests)
            m_loaded.manifests[item.object->ref()] = std::move(item.json);
        m_builder.put(std::move(item.object));
    }

    api::Release releaseOfFiles() const
    {
        if (m_info)
            return m_features.appliedTo(m_options.release ? api::movedTo(m_info->release, *m_options.release)
                                                          : m_info->release);
        const api::Release release = m_options.release.value_or(m_evidence.release());
        return api::withUnconfirmedGatesOff(m_features.appliedTo(release.withDefaultGates()));
    }

    void addImpliedNodes()
    {
        for (api::ObjectPtr& node : api::nodesToImply(*m_builder.build())) {
            if (m_options.keepManifests) {
                Value metadata = Value::object({{"name", node->name}});
                for (const api::Label& label : node->labels)
                    metadata.edit("labels").set(label.key, label.value);
                m_loaded.manifests[node->ref()] = toJson(Value::object(
                    {{"apiVersion", node->apiVersion}, {"kind", node->kind.name()}, {"metadata", metadata}}));
            }
            m_builder.put(std::move(node));
        }
    }

    void warnOfMissingClaims(const std::set<Atom>& namespaces)
    {
        if (namespaces.empty())
            return;
        std::vector<std::string> names;
        std::ranges::transform(namespaces, std::back_inserter(names), &Atom::string);
        m_loaded.warnings.push_back(
            {{},
             tr("Pods in %1 have claims that the file lacks, so what looks free is an upper bound. Add the output of "
                "kubectl get resourceclaims -A -o yaml.")
                 .arg(toQString(engine::listOf(names))),
             Problem::Severity::Warning});
    }

    const LoadOptions& m_options;
    LoadedSnapshot m_loaded;
    api::SnapshotBuilder m_builder;
    ReleaseEvidence m_evidence;
    api::FeatureEvidence m_features;
    std::optional<SnapshotInfo> m_info;
    std::optional<Error> m_emptyFile;
    std::set<api::GroupKind> m_kindsWithLosses;
    bool m_hasObjects = false;
    int m_warningCount = 0;
};

} // namespace

Result<LoadedSnapshot> loadSnapshot(const QStringList& paths, const LoadOptions& options)
{
    SnapshotLoader loader(options);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        StreamControl control = options.control;
        if (control.reportProgress) {
            control.reportProgress = [&](double fraction) {
                options.control.reportProgress((static_cast<double>(index) + fraction) /
                                               static_cast<double>(paths.size()));
            };
        }
        if (const Result<> read = loader.read(paths[index], control); !read)
            return read.error();
    }
    return std::move(loader).finish();
}

} // namespace claimboard::cluster
